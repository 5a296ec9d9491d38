// Reads a clause that says what the app is to show.
import { pattern } from '../../context/language/word-lists.js';
import { conceptsOf } from '../lexical/lexical.js';
import type { Clause } from './clause.js';
import { goalWords } from './goal-words.js';
import { contentOf, statementOf, type Statement } from './statements.js';
import { taskWords as words } from './task-words.js';
import { turnOf, type Task, type Value } from './task.js';

type Expected = Partial<Task>;

const unread: Expected = { kind: 'unread' };
const figure = /(?<!\S)[$€£-]?\d[\d.,:/-]*%?(?!\S)/g;

/** `refusal`: the clause only says that the task before it is to be refused. */
export function expectationOf(
  { says, sentence = '', quotes = [] }: Clause,
  earlier: readonly Task[],
): Task | 'refusal' {
  const task: Task = { kind: 'expect', says, verb: '', thing: '', values: [], route: [], expects: 'restated' };
  // With a capital, "Failed" is a value.
  const plain = withoutQuotes(sentence).replace(/ \p{Lu}\S*/gu, '');
  if (pattern`\b${words.blank} \w*\s?${words.refusals}`.test(plain)) return task;
  const hasSentForm = ['add', 'set', 'act', 'sign-in', 'sign-up'].includes(earlier.at(-1)?.kind ?? '');
  const isOwn = (quote: string): boolean => earlier.some(task => task.says.includes(quote));
  const isComplaint = hasSentForm && quotes.some(quote => words.complaints.occursIn(quote) && !isOwn(quote));
  if (
    words.refusals.occursIn(plain) ||
    pattern`${words.nothing} (?:\w+ ){1,4}${words.savable}`.test(plain) ||
    isComplaint
  )
    return 'refusal';
  const [, kept] =
    pattern`^(?:${goalWords.that} )?(?:${goalWords.definite}|${goalWords.possessives}) (.+?)(?: (?:${goalWords.afterSubject}|${words.inVerbGroup}))*? ${words.unchanged}$`.exec(
      sentence,
    ) ?? [];
  if (kept && earlier.length) return { ...task, thing: kept, expects: 'unchanged' };
  // That a screen has an item shows neither where it stands nor that there is no other.
  const sole = soleIn(sentence, earlier);
  if (sole) return { ...task, ...sole };
  const none = noneIn(sentence, earlier);
  if (none !== undefined) return { ...task, thing: none, expects: 'empty' };
  if ([words.cannot, goalWords.only, words.comparing].some(list => list.occursIn(plain))) return { ...task, ...unread };

  const statement = statementOf(sentence);
  const { where, isNegated } = statement;
  // "Two items are left" gives its figure first.
  const whole = { ...statement, subject: `${statement.subject} ${statement.complement}`.trim() };
  const isCount = /^[$€£]?\d[\d.,]*(?: \p{Ll}+)?$/u.test(statement.subject);
  const expected = statement.complement && !isCount ? ofPredicate(statement, earlier) : ofPresence(whole, earlier);
  return { ...task, where, expects: isNegated ? 'gone' : 'shown', ...expected };
}

/** The sort of thing in "no trips are left", after a task that has taken one away. */
function noneIn(sentence: string, earlier: readonly Task[]): string | undefined {
  const { that, afterSubject, be, pastEnding, links } = goalWords;
  const state = pattern`(?: (?:${be}|${words.remaining}|${words.shown}|${words.ongoing}|\w+${pastEnding}))*`.source;
  const [, sort = ''] =
    pattern`^(?:${that} )?${words.nothing} (.+?)(?: ${afterSubject}${state}| ${words.remaining})?$`.exec(sentence) ??
    [];
  const isSortOnly = /^[\p{Ll} -]+$/u.test(sort) && !links.occursIn(sort) && !afterSubject.occursIn(sort);
  const hasRemoved = earlier.some(({ kind, verb }) => kind === 'remove' || words.clearing.has(verb));
  if (hasRemoved && pattern`^(?:${that} )?${words.none} ${afterSubject}${state}$`.test(sentence)) return '';
  return isSortOnly && hasRemoved ? contentOf(sort) : undefined;
}

/** 'Only "Tea" is left'. */
function soleIn(sentence: string, earlier: readonly Task[]): Expected | undefined {
  if (!goalWords.only.occursIn(withoutQuotes(sentence))) return undefined;
  const { subject, complement, where, isNegated } = statementOf(sentence.replace(pattern`\b${goalWords.only} `, ''));
  const [name = nameIn(subject), ...others] = quotesIn(subject);
  const isListed =
    !complement || words.remaining.has(complement) || earlier.some(({ verb }) => verb && complement.startsWith(verb));
  if (!isListed || isNegated || others.length) return undefined;
  if (name !== undefined) return { expects: 'alone', item: { text: name }, where };
  const isEarlier = hasItem(earlier) && goalWords.demonstratives.openingOf(subject) !== undefined;
  return isEarlier ? { expects: 'alone', item: { isEarlier: true }, where } : undefined;
}

/** "The total is 30", "it is overdue", "the cart is empty". */
function ofPredicate({ subject, complement, isNegated, where }: Statement, earlier: readonly Task[]): Expected {
  const thing = contentOf(withoutQuotes(subject));
  if (words.blank.has(complement)) return isNegated ? unread : { thing, expects: 'empty' };
  // That no screen says "open" does not show that the status is not open.
  if (isNegated) return unread;
  const last = earlier.at(-1);
  // The figure of "18 May" is no value of its own.
  const literals = /\p{Lu}\p{Ll}/u.test(withoutQuotes(complement))
    ? []
    : literalsOf(complement, thing || withoutQuotes(complement));
  const [name] = quotesIn(subject);
  // "The price of Tea" is not the price of whichever item is open.
  const [, field, holder = ''] =
    pattern`^(?:${goalWords.that} )?${goalWords.definite} (.+?) ${goalWords.of} (.+)$`.exec(subject) ?? [];
  const held = field === undefined || turnOf(complement) ? undefined : (name ?? nameIn(holder));
  if (held !== undefined) {
    const states = literals.length ? literals : [{ text: complement }];
    return { values: [{ text: held }, ...states.map(({ text }) => ({ text, of: held, label: field }))] };
  }
  if (literals.length) return { thing, values: [...quotesIn(subject).map(text => ({ text })), ...literals] };
  if (last && where === undefined && isKnown(thing, [last]) && isRestated(complement, last))
    return { expects: 'restated' };
  const turn = turnOf(complement);
  const state: Value = turn ? { turn } : { text: complement };

  const [, owner, owned] =
    pattern`^(?:${goalWords.that} )?(?:${goalWords.possessives}|(.+?)['’]s) (.+)$`.exec(subject) ?? [];
  const own = name ?? owner ?? (/^\p{Lu}/u.test(thing) && !goalWords.labels.occursIn(thing) ? thing : undefined);
  const label = turn ? undefined : owned;
  if (own !== undefined) return { values: [{ text: own }, { ...state, of: own, label }] };
  if (hasItem(earlier) && (owned !== undefined || isEarlierItem(thing, earlier)))
    return { item: { isEarlier: true }, values: [{ ...state, of: '', label }] };
  // A title has no label beside it.
  return { thing, values: [{ ...state, label: (!words.nameField.occursIn(thing) && thing) || undefined }] };
}

/** '"Tea" is listed', "it is gone", "the welcome page is shown". */
function ofPresence({ subject, isNegated, isSaved, where }: Statement, earlier: readonly Task[]): Expected {
  const thing = contentOf(withoutQuotes(subject));
  const added = earlier.findLast(({ kind }) => kind === 'add');
  if (added && words.ownValues.has(subject.replace(/^\S+ /, '')) && !isNegated)
    return { values: added.values.flatMap(({ text, turn }) => (text && !turn ? { text } : [])) };
  // "The text is shown" is about the value that was given as the text.
  const given = earlier.at(-1)?.values.find(({ label, text, turn }) => label === thing && text && !turn)?.text;
  if (given && !isNegated && !isSaved && thing === contentOf(subject)) return { values: [{ text: given }] };
  const literals = literalsOf(subject, thing);
  if (literals.length) return { thing: thing.replace(figure, '').trim(), values: literals };
  const names = subject.split(pattern`,? ${goalWords.and} |, `).flatMap(one => nameIn(one) ?? []);
  if (names.length) return { values: names.map(text => ({ text })) };

  const last = earlier.at(-1);
  if (words.theOther.has(subject)) {
    const [other, more] = earlier.flatMap(own => (nameOfOwn(own) === nameOfOwn(last) ? [] : (nameOfOwn(own) ?? [])));
    return other === undefined || more !== undefined ? unread : { values: [{ text: other }] };
  }
  if (last && isSaved && !isNegated && (words.sendable.has(thing) || words.ownValues.has(thing)))
    return { expects: 'restated' };
  if (!last || !isKnown(thing, earlier)) return thing && !isSaved ? { values: [{ text: thing }] } : unread;
  if (isNegated && last.kind === 'search' && words.anywhere.occursIn(subject)) return { thing: '', expects: 'empty' };
  const isPronoun = goalWords.pronouns.has(subject) && where !== undefined;
  const gives =
    (last.kind === 'set' && !(isPronoun && last.item)) ||
    (last.kind === 'act' && ((!last.item && where === undefined) || words.writing.has(last.verb)));
  const entered = gives
    ? last.values.findLast(({ text, turn, mayBePlace }) => text && !turn && !mayBePlace)?.text
    : undefined;
  const isShownAlready = words.notices.occursIn(subject) || (isSaved && where === undefined);
  if (isShownAlready && !isNegated) return { expects: 'restated' };
  if (entered && !isNegated) return { values: [{ text: entered }] };
  if (hasItem(earlier) && (last.kind !== 'set' || where !== undefined || !isNegated))
    return { item: { isEarlier: true } };
  if (isNegated) return thing ? { values: [{ text: thing }] } : unread;
  return where === undefined ? { expects: 'restated' } : unread;
}

function nameOfOwn(task: Task | undefined): string | undefined {
  return task?.item && 'text' in task.item ? task.item.text : task?.values.find(({ isName }) => isName)?.text;
}

/** Its quotations and figures. A figure with words around it is a wording: "1 item left". */
function literalsOf(phrase: string, thing: string): Value[] {
  const rest = withoutQuotes(phrase).trim();
  const figures = rest.match(figure) ?? [];
  const label = thing.replace(figure, '').trim() || undefined;
  const isWording = figures.length === 1 && /^\d\S* \S+ \S+$/.test(rest);
  return [
    ...quotesIn(phrase).map(text => ({ text })),
    ...(isWording ? [{ text: rest }] : figures.map(text => ({ label, text }))),
  ];
}

/** "The Salary entry" is called Salary. */
function nameIn(phrase: string): string | undefined {
  const bare = phrase.replace(pattern`^(?:${goalWords.articles} |${words.both} )+`, '');
  const nouns = [goalWords.sorts, goalWords.placeholders, goalWords.widgets].join('|');
  const name = bare.replace(new RegExp(`^(?:${nouns}) (?=[^a-z])| (?:${nouns})$`, 'g'), '');
  return /^[\p{Lu}#]|@/u.test(name) && contentOf(name) ? name : undefined;
}

/** "Mark it as done and check that it is completed": the task's own evidence has shown that. */
function isRestated(complement: string, { kind, verb, values }: Task): boolean {
  const states = values.flatMap(({ text, turn }) =>
    turn === 'on' || turn === 'off' ? words[turn].all : kind === 'set' ? (text ?? []) : [],
  );
  const said = conceptsOf([...states, kind === 'act' ? verb : ''].join(' | '));
  const concepts = conceptsOf(complement);
  return states.includes(complement) || (concepts.length > 0 && concepts.every(concept => said.includes(concept)));
}

function isEarlierItem(thing: string, earlier: readonly Task[]): boolean {
  const known = conceptsOf(earlier.map(task => task.thing).join(' | '));
  const isItem = (concept: string): boolean => known.includes(concept) || goalWords.placeholders.has(concept);
  return conceptsOf(thing).every(isItem);
}

/** Whether it has only words of the tasks before it: "add a note and check that the note is listed". */
function isKnown(thing: string, earlier: readonly Task[]): boolean {
  const known = conceptsOf(earlier.map(({ says }) => says).join(' '));
  return conceptsOf(thing).every(concept => known.includes(concept)) || goalWords.placeholders.has(thing);
}

function hasItem(earlier: readonly Task[]): boolean {
  // What an act with values makes is an item too: "place a hold on Emma".
  return earlier.some(
    ({ kind, item, values, mayBeRead }) =>
      kind === 'add' || item !== undefined || mayBeRead === true || (kind === 'act' && values.length > 0),
  );
}

function quotesIn(phrase: string): string[] {
  return [...phrase.matchAll(/"([^"]*)"/g)].map(([, text = '']) => text);
}

function withoutQuotes(phrase: string): string {
  return phrase.replace(/"[^"]*"/g, ' ');
}
