// Reads a goal that expects the app to refuse, and makes up the values that it only describes.
import { pattern } from '../../context/language/word-lists.js';
import { clausesOf, type Clause } from './clauses.js';
import { goalWords } from './goal-words.js';
import { withoutArticles } from './parts.js';
import { taskWords as words } from './task-words.js';
import type { Task, Value } from './task.js';
import { hasIntent, leadingVerb, verbWords } from './verbs.js';

const madeUp = { wrong: 'Not-th3-one', invalid: 'not valid', short: 'a', blank: '', negative: '-5' } as const;

/** "Someone under 18 cannot sign up" is "sign up", with what is said of the subject among its values. */
export function refusedClausesOf(clause: Clause): Clause[] | undefined {
  // "Logging in as Kim must fail."
  const [, attempt] =
    pattern`^(.+?) ${words.mustFail} (?:${goalWords.be} )?${words.refusals}\b`.exec(clause.says) ?? [];
  const [, unable] = pattern`\b${words.nobody} (.+)$`.exec(clause.says) ?? [];
  const stated =
    unable ??
    (hasIntent(clause, 'expect')
      ? attempt?.replace(pattern`^${verbWords.expect} (?:${goalWords.that} )?`, '')
      : attempt);
  const verb = leadingVerb(stated ?? '');
  // In "verify access is denied", nothing is attempted.
  const isAttempt = verb && (unable !== undefined || !verb.isPlain || !hasIntent(clause, 'expect'));
  if (stated && isAttempt && !hasIntent(verb, 'expect')) return clausesOf(stated);
  // "A salary of 5 should be rejected" names only the value.
  if (stated && pattern`^${goalWords.indefinite} .+ ${goalWords.of} \S*\d`.test(stated))
    return clausesOf(`${(/\d\S*$/.test(stated) ? verbWords.change : verbWords.add).first} ${stated}`);
  // "A note with no title must be refused" is about adding one.
  if (stated && pattern`^${goalWords.indefinite} [\w -]+? (?:${goalWords.with}|${goalWords.beforeName}) `.test(stated))
    return clausesOf(`${verbWords.add.first} ${stated}`);
  if (!hasIntent(clause, 'expect', undefined)) return undefined;
  const [, subject = '', act] =
    pattern`^(?:${verbWords.expect} |${goalWords.checking} )?(?:${goalWords.that} )?(.*?) ${words.cannot} (.+)$`.exec(
      clause.says,
    ) ?? [];
  if (act === undefined) return undefined;
  // "A note cannot be saved without a title" is about adding one.
  const [, manner] = pattern`^${goalWords.be} ${words.savable}(.*)$`.exec(act) ?? [];
  const differing = pattern` ${words.when} .*${words.differ}.*`;
  const mismatched = ` ${goalWords.with.first} ${words.mismatched.first} ${words.password.first}`;
  if (manner !== undefined)
    return clausesOf(`${verbWords.add.first} ${subject}${manner.replace(differing, mismatched)}`);
  const [age] = pattern`\b${words.younger} \d+`.exec(subject) ?? [];
  const [, having = ''] = pattern`( (?:${goalWords.with}|${words.blank}) .+)$`.exec(subject) ?? [];
  // Any refusal would pass for that of "a guest" or "a banned user".
  const who = subject
    .replace(age ?? '', '')
    .replace(having, '')
    .split(' ');
  const isAnyone = who.every(word => !word || words.anyone.has(word) || goalWords.articles.has(word));
  const clauses = leadingVerb(act) && isAnyone ? clausesOf(act + having) : [];
  return clauses.length
    ? clauses.map(one => ({ ...one, values: [...one.values, ...(age ? [{ text: age }] : [])] }))
    : undefined;
}

export function asRefused(task: Task): Task {
  const [, flaw, thing] = pattern`^(${words.blank}) (.+)$`.exec(task.thing) ?? [];
  // "An empty note" has no name.
  const own: Value[] = flaw && !task.values.length ? [{ text: '', isName: true, isMadeUp: true }] : [];
  return { ...task, thing: thing ?? task.thing, isRefused: true, values: [...own, ...task.values.map(flawed)] };
}

function flawed(value: Value): Value {
  const { label, text = '' } = value;
  const [, age] = pattern`^${words.younger} (\d+)$`.exec(text) ?? [];
  if (age) return { label: words.birthField.first, text: `${Number(age) - 1} ${words.yearsAgo.first}`, isMadeUp: true };
  if (words.blank.has(label)) return { label: withoutArticles(text), text: '', isMadeUp: true };
  if (words.mismatched.openingOf(text)) return { label: words.confirmField.first, text: madeUp.wrong, isMadeUp: true };
  for (const [flaw, made] of Object.entries(madeUp) as [keyof typeof madeUp, string][]) {
    const opening = label === undefined ? words[flaw].openingOf(text) : undefined;
    if (opening) return { label: text.slice(opening.length + 1), text: made, isMadeUp: true };
    if (label !== undefined && words[flaw].has(text)) return { label, text: made, isMadeUp: true };
  }
  return value;
}
