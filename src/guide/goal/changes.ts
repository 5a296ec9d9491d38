// Reads a clause that gives something a new value.
import { pattern } from '../../context/language/word-lists.js';
import type { Clause } from './clauses.js';
import { goalWords } from './goal-words.js';
import { taskWords as words } from './task-words.js';
import { turnOf, type Task, type Value } from './task.js';
import { verbWords } from './verbs.js';
import { isLoose, isAny, isSort } from './items.js';
import { appSetting } from './acts.js';

export function setting(base: Task, clause: Clause): Task {
  const { intent, verb, object, name, nth, values, refersBack } = clause;
  if (intent !== 'change') {
    const dictated: Task = { ...appSetting(base), isDictated: true };
    if (values.length) return dictated;
    if (intent === 'choose')
      return nth === undefined ? { ...dictated, values: [{ text: name ?? object }] } : { ...base, kind: 'open' };
    const value = name === undefined ? { label: words.sendable.has(object) ? undefined : object } : { text: name };
    return { ...dictated, values: [value] };
  }
  // "Lower it by 50" gives no new value.
  if (pattern` ${goalWords.by} [$€£]?\d`.test(clause.rest)) return { ...base, kind: 'unread' };
  const [first = {}, ...others]: Value[] = values;
  // "An empty name" is not to be typed.
  const isDescribed = pattern`^${goalWords.indefinite} .*\b${goalWords.labels}$`.test(first.text ?? '');
  if (isDescribed && !clause.quotes?.includes(first.text ?? '')) return { ...base, kind: 'unread' };
  // "Set a budget of 500" is about no item.
  if (isAny(clause) && first.text !== undefined && !first.label)
    return { ...appSetting(base), values: [{ ...first, label: object }, ...others] };
  const isOfItem = name !== undefined || nth !== undefined || refersBack || isAny(clause);
  if (words.giving.has(verb) && first.label !== undefined) return { ...base, kind: 'set' };
  if (first.label !== undefined && (isOfItem || isSort(object) || !object))
    return { ...base, kind: 'set', item: isLoose(base.item) ? undefined : base.item };
  if (isOfItem || words.giving.has(verb))
    return { ...base, kind: 'set', values: [isNewName(first, clause) ? { ...first, isName: true } : first, ...others] };
  if (first.label !== undefined) return { ...base, kind: 'set', item: undefined };
  // "Edit the profile" names a form, and "change the password" a field.
  const isForm = first.text === undefined && !goalWords.labels.has(object);
  const turn = turnOf(first.text);
  const own: Value = isForm ? { isName: true } : { ...first, label: object, turn };
  return { ...base, kind: 'set', thing: isForm ? object : '', item: undefined, values: [own, ...others] };
}

/** "Set the task Tea to done" gives it a state, and must not rename it. */
function isNewName({ text }: Value, { verb, quotes }: Clause): boolean {
  if (text === undefined || words.renaming.has(verb)) return true;
  const isState = verb === verbWords.change.first || words.qualities.has(text) || words.done.has(text);
  return !isState && (quotes?.includes(text) === true || /^\p{Lu}/u.test(text));
}
