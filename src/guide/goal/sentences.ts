// Cuts a goal into the texts of its clauses. Its quotations must be masked.
import { pattern } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';
import { speaksOfPassword } from './credential-words.js';
import { goalWords as words } from './goal-words.js';
import { mark, startsWithLabel } from './parts.js';
import { reworded } from './rewordings.js';
import { hasIntent, leadingVerb, verbWords } from './verbs.js';
import { taskWords } from './task-words.js';

const longestPlace = 8;
const capitalised = String.raw`(?:\p{Lu}\p{Ll}+(?: (?:\p{Lu}\p{Ll}+|\d+\b))*|\d{5,})`;
const patterns = once(() => ({
  joint: pattern`(\s*[,;.]?\s+${words.sequence},?\s+|\s*;\s*|,?\s+(?:${words.and}|${words.but})\s+|[,.]\s+|\s[-–—]\s)`,
  // A quotation may have the sentence's full stop in it.
  sentenceEnd: new RegExp(String.raw`([.?] |(?<=${mark}) )(?=\p{Lu})`, 'u'),
  opening: pattern`^(?:${words.articles}|${words.subjects}) `,
  ownField: pattern`^${words.possessives} (${words.labels} ${words.is} .+)$`,
  request: pattern`^${words.requests} `,
  verbAndObject: pattern`^\S+ (?:${words.afterVerb}\b|${mark}|\S+ #?\d)`,
  demand: pattern`^(?:\S+ ){1,7}?${words.modals}(?:n't)? `,
  predicate: pattern` (?:${words.afterSubject}|${words.modals})\b`,
  names: pattern`^((?:(?!${words.with} )[\w-]+ )+)(${mark}(?:, ${mark})*,? ${words.and} ${mark})(.*)$`,
  bareNames: new RegExp(
    String.raw`^(\S+ (?:${words.definite} \p{Ll}+s )?)(${capitalised}(?:, ${capitalised})*,? ${words.and.first} ${capitalised})((?: \p{Ll}.*)?)$`,
    'u',
  ),
}));

export function clauseTextsOf(goal: string, unmask: (text: string) => string): string[] {
  const sentences = stepsOf(goal).flatMap(step => sentencesOf(step, unmask));
  const clauses = sentences.flatMap(sentence => split(withPlaceApart(reworded(sentence, 'sentences'))));
  return clauses.map(withVerb).flatMap(forEachName);
}

/** "1. Add a note. 2. Delete it." Each number must be the next, since a value may look like one. */
function stepsOf(goal: string, count = 1): string[] {
  const start = count === 1 ? String.raw`^()(?:\w+: )?` : '^(.+?)[.,;]? ';
  const [, before, rest] = new RegExp(String.raw`${start}${count}[.)] (?=\p{L})(.+)$`, 'u').exec(goal) ?? [];
  return rest === undefined ? [goal] : [...(before ? [before] : []), ...stepsOf(rest, count + 1)];
}

/** A sentence that only gives fields belongs to the one before it: "Add a contact. Name Kim, phone 555 0100." */
function sentencesOf(text: string, unmask: (text: string) => string): string[] {
  const [first = '', ...others] = text.split(patterns().sentenceEnd);
  const sentences = [first];
  for (let at = 0; at < others.length; at += 2) {
    const [stop = '', next = ''] = others.slice(at, at + 2);
    const last = sentences.pop() ?? '';
    const isOpening = leadingVerb(next) !== undefined || patterns().opening.test(next);
    const isEnd =
      stop === '. '
        ? !words.abbreviations.has(last.split(' ').at(-1))
        : isOpening && /[.?!] $/.test(unmask(last) + stop);
    const [, owned] = patterns().ownField.exec(next) ?? [];
    const isFields = owned !== undefined || (startsWithLabel(next) && !isOpening && !patterns().predicate.test(next));
    if (isFields && stop.trim() && !hasIntent(leadingVerb(last), 'sign-in'))
      sentences.push(`${last} ${words.with.first} ${owned ?? next.charAt(0).toLowerCase() + next.slice(1)}`);
    else sentences.push(...(isEnd ? [last, next] : [last + stop + next]));
  }
  return sentences.map(one => (patterns().request.test(one) ? one.replace(/\?$/, '') : one));
}

/** "In Settings turn it off" lacks its comma. */
function withPlaceApart(sentence: string): string {
  if (leadingVerb(sentence) || !words.beforePlace.openingOf(sentence)) return sentence;
  const all = sentence.split(' ');
  const end = all.findIndex(
    (word, at) => at > 1 && (/[,;:]$/.test(all[at - 1] ?? '') || (/^\p{Ll}/u.test(word) && isOrder(all.slice(at)))),
  );
  const place = all.slice(0, end).join(' ');
  return end < 0 || end > longestPlace || /[,;:]$/.test(place) ? sentence : `${place}, ${all.slice(end).join(' ')}`;
}

/** A verb before another is a noun: "in the shopping list add tea". */
function isOrder(all: readonly string[]): boolean {
  const [verb, next] = [all, all.slice(1)].map(own => leadingVerb(own.join(' ')));
  return verb?.isPlain === true && verb.rest !== '' && !words.weakVerbs.has(verb.words) && next?.isPlain !== true;
}

/** "Then" always separates two clauses. A comma or "and" does so only before a verb: "salt and pepper" is one thing. */
function split(goal: string): string[] {
  const [first = '', ...others] = goal.split(patterns().joint);
  const clauses = [first];
  const places: string[] = [];
  for (let at = 0; at < others.length; at += 2) {
    const [link = '', text = ''] = others.slice(at, at + 2);
    const last = clauses.at(-1) ?? '';
    // Inside a sentence, a capital starts a name: "Wash car, Call mum".
    const isName =
      /^\p{Lu}/u.test(text) &&
      !/[.;]/.test(link) &&
      !words.sequence.occursIn(link) &&
      / \p{Lu}/u.test(last) &&
      !patterns().verbAndObject.test(text);
    const isVerb = !isName && startsWithVerb(text, first) && !lacksPredicate(last, text);
    const hasFields = pattern` (?:${words.with}|${words.beforeName}|${words.to}) `.test(last);
    // In a list of fields after a colon, "place Pram" is one more.
    const isListed = link === ', ' && /: .+, /.test(last) && pattern`^${words.sorts} `.test(text);
    const isField =
      ((hasFields && startsWithLabel(text)) || isListed) && !pattern`^\S+ ${words.afterVerb}\b`.test(text);
    const isDemand = leadingVerb(last) !== undefined && patterns().demand.test(text) && !lacksPredicate(last, text);
    // A password may have a semicolon in it.
    const isBreak = words.sequence.occursIn(link) || /;\s|\s;/.test(link) || isDemand;
    // "In the settings, turn it off" is "turn it off in the settings".
    if (isVerb && !leadingVerb(last) && words.beforePlace.openingOf(last)) {
      places[clauses.length - 1] = ` ${last.charAt(0).toLowerCase()}${last.slice(1)}`;
      clauses.splice(-1, 1, text);
    } else if (isBreak || (isVerb && (!isField || link === ';'))) clauses.push(text);
    else clauses.splice(-1, 1, `${last}${link}${text}`);
  }
  return clauses.map((clause, at) => clause + (places[at] ?? '')).filter(Boolean);
}

function startsWithVerb(text: string, first: string): boolean {
  const verb = leadingVerb(text);
  if (!verb) return pattern`^[a-z]+ ${words.objectPronouns}\b`.test(text);
  return (
    (verb.isPlain || leadingVerb(first)?.isPlain === false) &&
    (!words.weakVerbs.has(verb.words) || patterns().verbAndObject.test(text))
  );
}

/** In "verify that Kim and Mark are listed", Mark is no verb. */
function lacksPredicate(last: string, next: string): boolean {
  const { predicate } = patterns();
  const isChecking = hasIntent(leadingVerb(last), 'expect') || words.checking.has(leadingVerb(last)?.words);
  return isChecking && !predicate.test(last) && predicate.test(next) && !hasIntent(leadingVerb(next), 'expect');
}

/** After an act, "the total should be 5" is an expectation, and "then a note" adds one more thing. */
function withVerb(text: string, at: number, all: readonly string[]): string {
  const verb = leadingVerb(text);
  const isDemand = patterns().demand.test(text) && !hasIntent(verb, 'expect') && !words.checking.has(verb?.words);
  const isAttempt = verb?.isPlain === false && pattern`^\S+${words.gerundEnding} `.test(text);
  const isStatement = !verb && patterns().opening.test(text) && patterns().predicate.test(text);
  const isKept = !verb && pattern` ${taskWords.staying}$`.test(text);
  if (at && ((isDemand && !isAttempt) || isKept || (isStatement && !speaksOfPassword(text))))
    return `${verbWords.expect.first} ${text}`;
  const isAnother = !verb && words.indefinite.openingOf(text) && hasIntent(leadingVerb(all[at - 1] ?? ''), 'add');
  return isAnother ? `${verbWords.add.first} ${text}` : text;
}

/** 'Add "Tea" and "Milk"' adds each, and so does "Add Tea and Milk". */
function forEachName(clause: string): string[] {
  const [, before = '', names, after = ''] = patterns().names.exec(clause) ?? patterns().bareNames.exec(clause) ?? [];
  const verb = leadingVerb(before.trim());
  const isObject =
    names &&
    (hasIntent(verb, 'add', 'remove', 'complete', 'mark', 'favorite', 'book') || taskWords.changing.has(verb?.words));
  return isObject
    ? (names.match(new RegExp(`${mark}|${capitalised}`, 'gu')) ?? []).map(name => before + name + after)
    : [clause];
}
