// Reads a goal into tasks. Words that fit no task make one of the kind `unread`, so that nothing is dropped.
import { pattern } from '../../context/language/word-lists.js';
import { clausesOf, type Clause } from './clauses.js';
import { doubted } from './doubts.js';
import { expectationOf } from './expectations.js';
import type { GoalValue } from './goal-values.js';
import { goalWords } from './goal-words.js';
import { withoutArticles } from './parts.js';
import { withReferences } from './references.js';
import { asRefused, refusedClausesOf } from './refusals.js';
import { taskWords as words } from './task-words.js';
import { turnOf, type Task, type Value } from './task.js';
import { hasIntent, verbWords } from './verbs.js';
import { itemOf, anyItem, isLoose, isAny, isSort } from './items.js';
import { join } from './joining.js';

/** A task, and the clauses that it was read from. */
export interface Reading {
  task: Task;
  clauses: Clause[];
}

export function tasksOf(goal: string): Reading[] {
  const readings: Reading[] = [];
  for (const clause of clausesOf(goal)) {
    const refused = refusedClausesOf(clause);
    for (const one of refused ?? [clause]) take(one, readings);
    const last = readings.at(-1);
    if (refused && last) last.task = { ...asRefused(last.task), says: clause.says };
  }
  return readings;
}

function take(clause: Clause, readings: Reading[]): void {
  const tasks = readings.map(({ task }) => task);
  const last = readings.at(-1);
  const task = hasIntent(clause, 'expect')
    ? expectationOf(clause, tasks)
    : doubted(withReferences(taskOf(withRating(clause), tasks), tasks), clause);
  const joined = last && join(last.task, task, clause);
  if (joined) {
    readings[readings.length - 1] = {
      task: { ...joined, says: `${last.task.says}, ${clause.says}` },
      clauses: [...last.clauses, clause],
    };
    // The words of the refusal are a requirement of their own.
    const values = task === 'refusal' ? (clause.quotes ?? []).map(text => ({ text })) : [];
    if (values.length)
      readings.push({ task: { ...blank(clause), kind: 'expect', expects: 'shown', values }, clauses: [] });
  } else if (task === 'refusal') {
    readings.push({ task: { ...blank(clause), kind: 'unread' }, clauses: [clause] });
  } else {
    // "Remove a task" needs one made first.
    const needsItem =
      (task.kind === 'remove' || task.kind === 'set') && isAny(clause) && !task.item && task.thing !== '';
    if (needsItem)
      take({ ...clause, says: `${verbWords.add.first} ${clause.rest}`, intent: 'add', values: [] }, readings);
    readings.push({ task: needsItem ? { ...task, item: { isEarlier: true } } : task, clauses: [clause] });
    // Many apps first save a draft, which does not meet "publish a post".
    if (task.kind === 'add' && words.publishing.has(task.verb))
      readings.push({ task: { ...blank(clause), thing: task.thing, item: { isEarlier: true } }, clauses: [] });
  }
}

/** The stars of "rate it 4 stars" and "leave a two-star review" are a value, and no part of a name. */
function withRating(clause: Clause): Clause {
  const stars = pattern`(?: ${goalWords.with})? (\d+|${goalWords.numbers})(?: ${words.outOf} \w+)?[ -]${words.stars}\b`;
  const [phrase, count] = stars.exec(clause.says) ?? [];
  const gives = hasIntent(clause, 'add') || words.giving.has(clause.verb) || words.making.has(clause.verb);
  if (
    !phrase ||
    !count ||
    !gives ||
    words.filterField.has(clause.verb) ||
    clause.quotes?.some(text => text.includes(phrase.trim()))
  )
    return clause;
  const [rest = clause] = clausesOf(clause.says.replace(phrase, ''));
  return { ...rest, says: clause.says, values: [{ label: words.rating.first, text: count }, ...rest.values] };
}

function taskOf(clause: Clause, earlier: readonly Task[]): Task {
  const { intent, verb, rest, object, place, name, values } = clause;
  const base = {
    ...blank(clause),
    thing: object,
    where: place,
    values: values.map(value => asTurn(value, clause)),
    item: itemOf(clause, earlier),
  };
  // "The chat with Kim" is listed under her name.
  const [, other] = pattern`^${goalWords.definite} ${goalWords.sorts} ${goalWords.with} (.+)$`.exec(rest) ?? [];
  if (
    other &&
    /^\p{Lu}/u.test(other) &&
    other === values[0]?.text &&
    !hasIntent(clause, 'add', 'change') &&
    !words.giving.has(verb) &&
    !words.sharing.has(verb)
  )
    Object.assign(base, { item: { text: other, isLoose: true }, values: [] });
  const unquoted = [name, ...values.map(({ text }) => text)].reduce<string>(
    (text, own) => text.replace(own ?? '', ''),
    clause.says,
  );
  if (!intent && !goalWords.unspecific.openingOf(rest) && !values.length && !/ .* .* /.test(rest))
    return { ...base, kind: 'open', thing: name ?? rest, item: undefined };
  if (!intent || words.conditions.occursIn(unquoted)) return { ...base, kind: 'unread' };
  if (words.password.occursIn(object) && words.recovering.occursIn(`${verb} ${object}`))
    return { ...base, kind: 'recover', item: undefined };

  const [, mode, sort] = pattern`^(.+) (${words.modes})$`.exec(object) ?? [];
  const [, only] =
    pattern`\b${goalWords.only} (?:${goalWords.definite} )?(.+?)(?: ${goalWords.afterSubject}\b.*)?$`.exec(rest) ?? [];
  const chosen =
    words.switching.has(verb) && mode
      ? { label: sort, text: mode }
      : only && words.filterField.has(verb) && { label: words.filterField.first, text: only };
  if (chosen) return { ...appSetting(base), values: [chosen] };
  // "Save a height of 170" and "put Oslo as my city" give values, and make nothing.
  const isOfField = goalWords.labels.has(object) && !isSort(object) && values[0] && values[0].label === undefined;
  if (hasIntent(clause, 'save', 'type') && isOfField)
    return {
      ...appSetting(base),
      isDictated: true,
      values: values.map((value, at) => (at ? value : { ...value, label: object })),
    };
  if (hasIntent(clause, 'add', 'use', 'save') && !object && name === undefined && values[0]?.label)
    return { ...base, kind: 'set' };
  const makes =
    words.making.has(verb) && goalWords.indefinite.openingOf(rest) && (isSort(object) || !goalWords.labels.has(object));
  if (
    (makes && (name !== undefined || values.length > 0 || words.sending.has(verb))) ||
    (hasIntent(clause, 'get', 'save') && words.collections.has(place))
  )
    return adding(base, clause);

  switch (intent) {
    case 'sign-in':
    case 'sign-out':
      return { ...base, kind: intent, thing: '', item: undefined };
    case 'sign-up':
      if (goalWords.persons.first === object)
        return {
          ...base,
          kind: intent,
          thing: '',
          item: undefined,
          values: [...(name ? [{ text: name }] : []), ...values],
        };
      return isAccount(clause) || !object
        ? { ...base, kind: intent, thing: '', item: undefined }
        : adding(base, clause);
    case 'open':
      if (isAccount(clause) && isAny(clause)) return { ...base, kind: 'sign-up', thing: '', item: undefined };
      return { ...base, kind: 'open', item: isLoose(base.item) ? undefined : (base.item ?? anyItem(clause)) };
    case 'search':
      return {
        ...base,
        kind: 'search',
        item: undefined,
        values: name === undefined ? values : [{ text: name, isName: true }, ...values],
      };
    case 'add':
      return adding(base, clause);
    case 'remove':
      if (!words.all.openingOf(object)) return withQualities({ ...base, kind: 'remove' });
      // "Delete all" would take more than "all that are done".
      return values.some(({ mayBePlace }) => !mayBePlace)
        ? { ...base, kind: 'unread' }
        : { ...base, verb: verbWords.remove.first, item: undefined };
    case 'change':
    case 'type':
    case 'choose':
      return setting(base, clause);
    case 'sort': {
      const order = words.orders.all.filter(one => pattern`\b${one}`.test(place ?? '')).map(text => ({ text }));
      const by = values.map((value, at) => (at ? value : { ...value, label: words.sortField.first }));
      return { ...appSetting(base), where: object, values: [...by, ...order] };
    }
    case 'turn-on':
    case 'turn-off':
    case 'toggle': {
      const turn = intent === 'toggle' ? 'over' : intent === 'turn-on' ? 'on' : 'off';
      const isOfItem =
        base.item && !isLoose(base.item) && (clause.refersBack || isSort(object)) && !goalWords.widgets.has(object);
      if (isOfItem) return { ...base, kind: 'set', values: [{ label: words.activeField.first, turn }, ...values] };
      const [, owned] = pattern`^${goalWords.possessives} (.+)$`.exec(object) ?? [];
      if (owned && earlier.length)
        return {
          ...base,
          kind: 'set',
          thing: '',
          item: { isEarlier: true },
          values: [{ label: owned, turn }, ...values],
        };
      const own: Value = { label: name ?? object, turn };
      return { ...appSetting(base), values: [own, ...values] };
    }
    case 'mark':
      return marking(base, clause, earlier);
    case 'complete':
      // "Check the version" only looks.
      if (words.check.has(verb) && (!base.item || isLoose(base.item)))
        return { ...base, kind: 'open', item: undefined };
      return { ...base, verb: verbWords.complete.first };
    case 'tell':
      return { ...base, verb: verbWords.send.first, thing: '', item: undefined, where: name ?? object };
    case 'calculate':
      return /^[\d.\s-]+\D{1,12}\d/.test(rest)
        ? { ...base, kind: 'steps' }
        : { ...base, item: undefined, ...calculating(clause) };
    case 'tap':
    case 'long-press':
    case 'swipe':
    case 'scroll':
    case 'back':
      return { ...base, kind: 'steps' };
    default:
      return acting(base, clause);
  }
}

/** "With the reminder switched on". */
function asTurn(value: GoalValue, { quotes }: Clause): Value {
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

function blank({ says, verb }: Clause): Task {
  return { kind: 'act', says, verb, thing: '', values: [], route: [] };
}

/** A change that is about no item, and is named by its values alone. */
function appSetting(base: Task): Task {
  return { ...base, kind: 'set', thing: '', item: undefined };
}

function adding(base: Task, clause: Clause): Task {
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
  if (words.make.has(verb) && (exists || /^\S+['’]s /.test(rest)) && !isSort(object))
    return { ...base, kind: 'unread' };
  // "An account for Kim" is not one's own.
  const [holder, ...details] = values;
  if (isAccount(clause) && holder?.mayBePlace && name === undefined && !isOfBank(values)) {
    const role =
      holder.label && !goalWords.persons.has(holder.label) ? [{ text: holder.label, isDescribed: true as const }] : [];
    const own = [{ text: holder.text, isName: true as const }, ...role, ...details];
    return { ...base, kind: 'add', thing: goalWords.persons.first, item: undefined, values: own };
  }
  if (isAccount(clause) && !place && name === undefined && verb !== verbWords.add.first && !isOfBank(values))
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
  // With no article, the object is the item itself: "add milk to the list".
  const isOwnName =
    name === undefined &&
    object === rest.slice(0, object.length) &&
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

function setting(base: Task, clause: Clause): Task {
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

/** "Mark it as done" completes it, and "mark it as read" presses what says so. */
function marking(base: Task, clause: Clause, earlier: readonly Task[]): Task {
  const given = clause.values.find(({ label }) => label === undefined) ?? clause.values[0];
  const others = clause.values.filter(value => value !== given);
  const [, object = '', last] = /^(?:(.*) )?(\S+)$/.exec(clause.object) ?? [];
  const state = given?.text ?? last ?? clause.verb;
  const own = given ? clause : { ...clause, object, refersBack: goalWords.pronouns.has(object) };
  const verb = words.done.has(state) ? verbWords.complete.first : state;
  return { ...base, verb, thing: own.refersBack ? '' : own.object, item: itemOf(own, earlier), values: others };
}

function calculating({ rest }: Clause): Partial<Task> {
  const [own] = clausesOf(`${verbWords.get.first} ${rest}`);
  return { thing: own?.object ?? rest, values: own?.values ?? [] };
}

function acting(base: Task, clause: Clause): Task {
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
function withQualities(task: Task): Task {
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

function isAccount({ object, values }: Clause): boolean {
  return words.accounts.has(object) || (!object && values.length > 0);
}
