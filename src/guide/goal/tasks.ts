// Reads a goal into tasks. Words that fit no task make one of the kind `unread`, so that nothing is dropped.
import { pattern } from '../../context/language/word-lists.js';
import { clausesOf, type Clause } from './clauses.js';
import { doubted } from './doubts.js';
import { expectationOf } from './expectations.js';
import { goalWords } from './goal-words.js';
import { withReferences } from './references.js';
import { asRefused, refusedClausesOf } from './refusals.js';
import { taskWords as words } from './task-words.js';
import type { Task, Value } from './task.js';
import { hasIntent, verbWords } from './verbs.js';
import { itemOf, anyItem, isLoose, isAny, isSort } from './items.js';
import { join } from './joining.js';
import { acting, adding, appSetting, asTurn, isAccount, marking, withQualities } from './acts.js';
import { setting } from './changes.js';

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
  return readings.map(({ task, clauses }) => {
    if (!task.isRefused) return { task, clauses };
    const attempt = clauses.flatMap(clause => (hasIntent(clause, 'expect') ? [] : clause.says)).join(', ');
    // With no value at fault, any complaint would pass for the refusal.
    const lacksFault = !task.values.length && task.kind === 'add';
    return { task: lacksFault ? { ...task, kind: 'unread' } : { ...task, attempt }, clauses };
  });
}

function take(clause: Clause, readings: Reading[]): void {
  const tasks = readings.map(({ task }) => task);
  const last = readings.at(-1);
  const task = hasIntent(clause, 'expect')
    ? expectationOf(clause, tasks)
    : doubted(withReferences(taskOf(withRating(clause), tasks), tasks), clause, tasks);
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
  if (words.conditions.occursIn(unquoted)) return { ...base, kind: 'unread' };
  if (!intent) return { ...base, kind: 'unread', mayBeRead: true };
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
      // "Enrol Kim in the choir" makes no account.
      if (name !== undefined && !object && (place ?? values.some(({ mayBePlace }) => mayBePlace)))
        return { ...base, kind: 'unread', mayBeRead: true };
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
      return opening(base, clause, earlier);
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

/** "View its rules" opens them by way of what the task before it was about. */
function opening(base: Task, clause: Clause, earlier: readonly Task[]): Task {
  const [, owner, owned] = pattern`^(${goalWords.possessives}) (.+)$`.exec(clause.object) ?? [];
  if (owner && owned && earlier.length) {
    const values = [...base.values, { text: owner, mayBePlace: true, isEarlier: true } as const];
    return { ...base, kind: 'open', thing: owned, item: undefined, values };
  }
  return { ...base, kind: 'open', item: isLoose(base.item) ? undefined : (base.item ?? anyItem(clause)) };
}

function blank({ says, verb }: Clause): Task {
  return { kind: 'act', says, verb, thing: '', values: [], route: [] };
}

function calculating({ rest }: Clause): Partial<Task> {
  const [own] = clausesOf(`${verbWords.get.first} ${rest}`);
  return { thing: own?.object ?? rest, values: own?.values ?? [] };
}
