// Gives a task what it leaves to the tasks before it: its item, a name or a password.
import { pattern } from '../../context/language/word-lists.js';
import { goalWords } from './goal-words.js';
import { isLoose } from './items.js';
import { taskWords as words } from './task-words.js';
import type { Task, Value } from './task.js';

export function withReferences(written: Task, earlier: readonly Task[]): Task {
  const task = asRemark(withAuthor(withCollection(written, earlier)), earlier);
  const given = earlier.flatMap(({ item, values }): Value[] =>
    item && 'text' in item ? [{ text: item.text, isName: true }, ...values] : values,
  );
  const name = given.findLast(({ isName, label }) => isName ?? words.nameField.has(label))?.text;
  const password = given.findLast(({ label = '' }) => words.password.occursIn(label))?.text;
  if (task.values.some(({ isEarlier }) => isEarlier) && name === undefined) return { ...task, kind: 'unread' };
  const values = task.values.map(({ isEarlier, ...value }): Value => {
    // "Sign in with the new one".
    const isPassword = [words.password, goalWords.placeholders, goalWords.objectPronouns].some(list =>
      list.has(value.text),
    );
    if (task.kind === 'sign-in' && isPassword && password) return { label: words.password.first, text: password };
    const isIt = isEarlier ?? (task.kind === 'search' && goalWords.objectPronouns.has(value.text));
    return isIt && name ? { ...value, text: name } : value;
  });
  // "Delete that comment" is not about what was commented on.
  const remark = earlier.findLast(({ verb }) => words.writing.has(verb))?.values.at(-1)?.text;
  if (remark && words.writing.has(task.thing) && task.item && 'isEarlier' in task.item)
    return { ...task, values, item: { text: remark } };
  if (task.item ?? !goesOnWithItem(task, earlier)) return { ...task, values };
  const where = earlier.at(-1)?.where;
  return { ...task, values, item: { isEarlier: true }, where: words.collections.has(where) ? where : undefined };
}

/** In "add Tea to the wishlist, and take Milk off it", that is the wishlist. */
function withCollection(task: Task, earlier: readonly Task[]): Task {
  const where = earlier.findLast(({ kind }) => kind !== 'expect')?.where;
  const values = task.values.filter(({ isEarlier }) => !isEarlier);
  const isMeant = task.kind === 'remove' && values.length < task.values.length && words.collections.has(where);
  return isMeant ? { ...task, where, values } : task;
}

/** After a task on an item, "add a comment" comments on that one. */
function asRemark(task: Task, earlier: readonly Task[]): Task {
  const { kind, thing, values } = task;
  const [text, ...others] = values;
  if (kind !== 'add' || !words.posting.has(thing) || !words.writing.has(thing) || !text?.isName) return task;
  const remark: Task = {
    ...task,
    kind: 'act',
    verb: thing,
    thing: '',
    values: [{ label: thing, text: text.text }, ...others],
  };
  return goesOnWithItem(remark, earlier) ? remark : task;
}

/** "The comment from Kim" is listed under her name. */
function withAuthor(task: Task): Task {
  const { kind, thing, item, values } = task;
  const author = values.find(({ label }) => goalWords.by.has(label) || goalWords.from.has(label));
  const isWritten = words.bodies.has(thing.split(' ').at(-1)) && (kind === 'act' || kind === 'remove');
  if (!author?.text || !isWritten || (item && !isLoose(item))) return task;
  return { ...task, item: { text: author.text, isLoose: true }, values: values.filter(value => value !== author) };
}

/** After "add a note", "change the title" and "comment" are about that note, and about no other thing with a title. */
function goesOnWithItem(
  { kind, verb, thing, where, values, says, isDictated }: Task,
  earlier: readonly Task[],
): boolean {
  const last = earlier.findLast(task => task.kind !== 'expect');
  const hasItem = last && last.kind !== 'remove' && (last.kind === 'add' || last.item !== undefined);
  if (!hasItem || thing || where !== undefined || isDictated || values.some(({ mayBePlace }) => mayBePlace))
    return false;
  if (kind === 'act') return words.writing.has(verb);
  const isOfItem = ({ label }: Value): boolean => words.itemFields.has(label) || words.bodies.has(label);
  return kind === 'set' && values.some(isOfItem) && !pattern`\b${words.own} `.test(says);
}
