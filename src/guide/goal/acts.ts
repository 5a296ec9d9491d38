// Reads a clause that makes something, or does something to an item.
import { pattern } from '../../context/language/word-lists.js';
import type { Clause } from './clauses.js';
import type { GoalValue } from './goal-values.js';
import { goalWords } from './goal-words.js';
import { withoutArticles } from './parts.js';
import { taskWords as words } from './task-words.js';
import type { Task, Value } from './task.js';
import { verbWords } from './verbs.js';
import { itemOf, anyItem, isLoose, isSort } from './items.js';

/** "With the reminder switched on". */
export function asTurn(value: GoalValue, { quotes }: Clause): Value {
  if (quotes?.includes(value.text)) return value;
  const [, lacking] =
    (value.label === undefined && pattern`^${words.lacking} (?:${goalWords.indefinite} )?(.+)$`.exec(value.text)) || [];
  if (lacking) return goalWords.labels.has(lacking) ? { label: lacking, text: '' } : { label: lacking, turn: 'off' };
  const [, label, state] =
    pattern`^(.+?)(?: ${words.switched})? (${words.on}|${words.off})$`.exec(
      [value.label ?? [], value.text].flat().join(' '),
    ) ?? [];
  return label ? { label, turn: words.on.has(state) ? 'on' : 'off' } : value;
}

/** A change that is about no item, and is named by its values alone. */
export function appSetting(base: Task): Task {
  return { ...base, kind: 'set', thing: '', item: undefined };
}

export function adding(base: Task, clause: Clause): Task {
  const { verb, rest, object, place, name, values } = clause;
  const [, owner = '', state] = pattern`^(.+) (${words.qualities}|${words.blank})$`.exec(rest) ?? [];
  if (state && words.leave.has(verb))
    return { ...appSetting(base), isDictated: true, values: [{ label: withoutArticles(owner), text: '' }] };
  const exists = clause.refersBack || goalWords.definite.openingOf(rest) !== undefined;
  if (exists && (words.leave.has(verb) || words.publishing.has(verb))) return acting(base, clause);
  // "Post it" and "schedule it" make nothing new.
  if (clause.refersBack && base.item && !values.length && !place && !words.make.has(verb)) return acting(base, clause);
  // "Make it private" makes nothing.
  if (state && words.make.has(verb) && !goalWords.indefinite.openingOf(rest)) {
    const thing = object.replace(pattern` ?\b${state}$`, '');
    const isEarlier = goalWords.pronouns.has(thing);
    const item = name === undefined ? (isEarlier ? { isEarlier: true as const } : undefined) : { text: name };
    return { ...base, kind: 'set', thing: isEarlier ? '' : thing, item, values: [{ text: state }] };
  }
  if (words.make.has(verb) && (exists || /^\S+['’]s |^\p{Lu}.* \p{Ll}/u.test(rest)) && !isSort(object))
    return { ...base, kind: 'unread', mayBeRead: true };
  // "An account for Kim" is not one's own.
  const [holder, ...details] = values;
  if (words.accounts.has(object) && holder?.mayBePlace && name === undefined && !isOfBank(values)) {
    const role =
      holder.label && !goalWords.persons.has(holder.label) ? [{ text: holder.label, isDescribed: true as const }] : [];
    const own = [{ text: holder.text, isName: true as const }, ...role, ...details];
    return { ...base, kind: 'add', thing: goalWords.persons.first, item: undefined, values: own };
  }
  if (words.accounts.has(object) && !place && name === undefined && verb !== verbWords.add.first && !isOfBank(values))
    return { ...base, kind: 'sign-up', thing: '', item: undefined };
  if (words.collections.has(place)) {
    const item = base.item ?? anyItem(clause) ?? { text: object, isLoose: true };
    return withQualities({ ...base, verb: verbWords.add.first, item });
  }
  // "Put it in the group Friends" makes nothing.
  if (clause.refersBack && base.item && values.length)
    return {
      ...base,
      kind: 'set',
      values: values.map(({ label, text }) => ({ label: goalWords.links.has(label) ? undefined : label, text })),
    };
  const isCounted = goalWords.quantity.has(values[0]?.label) && !rest.includes(`${object} ${goalWords.of.first} `);
  // With no article, the object is the item itself: "add milk to the list".
  const isOwnName =
    name === undefined &&
    (object === rest.slice(0, object.length) || isCounted) &&
    !isSort(object) &&
    (Boolean(place) || values.some(({ label }) => goalWords.to.has(label))) &&
    !pattern`^\S+ ${goalWords.of} [$€£]?\d`.test(rest) &&
    !words.all.openingOf(object);
  const given = isOwnName ? object : name;
  const own: Value[] = given === undefined ? [] : [{ text: given, isName: true }];
  // With no other name, that is the first text that has no field: 'an expense of 25 for "Lunch"'.
  const isText = ({ label, text, mayBePlace }: GoalValue): boolean =>
    clause.quotes?.includes(text) === true &&
    (label === undefined || (isSort(label) && !mayBePlace && !goalWords.labels.has(label)));
  const hasName = given !== undefined || values.some(({ label }) => words.headings.has(label));
  const named = hasName ? undefined : values.find(isText);
  if (named) own.push({ text: named.text, isName: true });
  const isDraft = words.drafting.has(verb) && !values.some(({ text }) => words.drafting.has(text));
  const draft = isDraft ? [{ text: words.drafting.first }] : [];
  const thing = isOwnName || goalWords.placeholders.has(object) ? '' : object;
  return withQualities({
    ...base,
    kind: 'add',
    thing,
    item: undefined,
    values: [...own, ...values.filter(value => value !== named).map(value => asTurn(value, clause)), ...draft],
  });
}

/** "Mark it as done" completes it, and "mark it as read" presses what says so. */
export function marking(base: Task, clause: Clause, earlier: readonly Task[]): Task {
  const given = clause.values.find(({ label }) => label === undefined) ?? clause.values[0];
  const others = clause.values.filter(value => value !== given);
  const [, object = '', last] = /^(?:(.*) )?(\S+)$/.exec(clause.object) ?? [];
  const state = given?.text ?? last ?? clause.verb;
  const own = given ? clause : { ...clause, object, refersBack: goalWords.pronouns.has(object) };
  const verb = words.done.has(state) ? verbWords.complete.first : state;
  return { ...base, verb, thing: own.refersBack ? '' : own.object, item: itemOf(own, earlier), values: others };
}

export function acting(base: Task, clause: Clause): Task {
  const { verb, object, place, name, values } = clause;
  // "Subscribe to the newsletter" has its object after a preposition.
  if (!object && !base.item && place) return { ...base, thing: place, where: undefined };
  if (words.writing.has(verb) && name !== undefined && !object)
    return { ...base, item: undefined, values: [{ label: verb, text: name }, ...values] };
  // "Assign it to kim" has a value with no capital.
  if (words.giving.has(verb) && !values.length && place)
    return { ...base, kind: 'set', where: undefined, values: [{ label: verb, text: place }] };
  // In "publish the draft post Tea", the word only tells which.
  if (!words.giving.has(verb) || !values.length)
    return goalWords.definite.openingOf(clause.rest) && name ? base : withQualities(base);
  // Where it comes from is how it is now.
  const news = values.filter(({ label }) => !goalWords.from.has(label));
  const own = news.map(({ label, text, isEarlier }) => ({
    label: label && !goalWords.links.has(label) ? label : verb,
    text,
    isEarlier,
  }));
  return { ...base, kind: 'set', values: own };
}

/** "A private repository", "a high priority task": a word before the noun that chooses an option is a value. */
export function withQualities(task: Task): Task {
  const [, quality, label, thing = ''] =
    pattern`^(${words.qualities})(?:[ -](${goalWords.labels})(?= ))?(?: (.+))?$`.exec(task.thing) ?? [];
  if (!quality || task.kind === 'remove') return task;
  const item = isLoose(task.item) ? { text: thing, isLoose: true as const } : task.item;
  return { ...task, thing, item, values: [...task.values, { label, text: quality }] };
}

/** An account with a number and a balance is an item, and nobody signs in to it. */
function isOfBank(values: readonly GoalValue[]): boolean {
  return values.some(({ label = '' }) => words.ledger.occursIn(label));
}

export function isAccount({ object, values }: Clause): boolean {
  return words.accounts.has(object) || (!object && values.length > 0);
}
