import type { LiteralRule } from './affixes.js';
import type { Clause } from './clauses.js';
import type { Subject } from './subject.js';
import { classTerms, inequalities, units, verbs, type Term } from './terms.js';
import { isTerm, type Place, type Token } from './token.js';

/** Where a list of choices begins or ends. */
const edges: Term[] = [...verbs, 'one-of', 'only', 'filler', 'contain', 'valid', 'invalid', 'between'];

/** "Must be one of red, green, blue", "choose S, M or L". */
export function readChoices(clause: Clause, { refused }: Subject): LiteralRule[] {
  if (clause.has('start', 'end', 'example', 'nearest', 'multiple-of')) return [];
  const quotes = clause.tokens.filter(({ is, text }) => is === 'quote' && /[\p{L}\d]/u.test(text));
  const isAnnounced = clause.has('one-of');
  if (!isAnnounced && (refused === undefined || clause.has(...inequalities, 'same', 'different'))) return [];
  if (!isAnnounced && clause.has('contain') && !clause.has('only') && !clause.holds('aside')) return [];
  if (!isAnnounced && clause.has(...classTerms)) return [];
  // "Must be 'DELETE'" leaves one choice.
  const isDictated =
    isTerm(
      clause.tokens.findLast(token => token.is === 'term' && !isTerm(token, 'filler')),
      'must',
      'enter',
    ) && quotes[0] === clause.tokens.at(-1);
  const places = quotes.length > 1 || isDictated ? quotes : listIn(clause, isAnnounced);
  if (!places.length) return [];
  const choices = places.map(({ text }) => text);
  const isBanned = clause.isNegated && clause.isDemand && !clause.has('other-than');
  return [{ reading: isBanned ? { excludes: choices } : { choices }, places }];
}

function listIn(clause: Clause, isAnnounced: boolean): Place[] {
  const lists = stretchesOf(clause)
    .map(itemsOf)
    .filter(items => items.length > 1);
  const items = lists.findLast(list => list.length === Math.max(...lists.map(({ length }) => length))) ?? [];
  const tokens = items.flat();
  const places = items.map(item => placeOf(item, clause.message));
  if (tokens.some(token => isTerm(token, ...classTerms, ...units, 'positive', 'negative') || token.is === 'format'))
    return [];
  if (isAnnounced) return places.every(({ text }) => text.length <= 30) ? places : [];
  // With no "one of", a list must be short words, and not the "email or phone" that names a field.
  const namesFields = items.every(item => item.some(token => token.is === 'name' && !token.isWeak));
  const isList = (clause.has('or') || items.length > 2) && (clause.isDemand || clause.has('only', 'contain', 'valid'));
  return isList && !namesFields && places.every(({ text }) => /^\S{1,14}$/.test(text)) ? places : [];
}

/** The runs of tokens between the words and the punctuation that frame a list. */
function stretchesOf({ tokens }: Clause): Token[][] {
  const stretches: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    // In "A, B or C" the A is no article.
    const isItem = token.text.length === 1 && /[A-Z]/.test(token.text) && isSeparator(tokens[at + 1] ?? tokens[at - 1]);
    const isEdge = (token.is === 'aside' && token.text !== '|') || (isTerm(token, ...edges) && !isItem);
    if (isEdge) stretches.push([]);
    else stretches.at(-1)?.push(token);
  }
  return stretches;
}

function isSeparator(token: Token | undefined): boolean {
  return token?.is === 'comma' || token?.text === '|' || token?.text === '/' || isTerm(token, 'or', 'and');
}

function itemsOf(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [[]];
  for (const token of tokens) {
    if (isSeparator(token) && !/^[A-Z]$/.test(token.text)) items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter(item => item.length);
}

function placeOf(item: readonly Token[], message: string): Place {
  const [start, end] = [item[0]?.start ?? 0, item.at(-1)?.end ?? 0];
  return { text: item.length === 1 ? (item[0]?.text ?? '') : message.slice(start, end), start, end };
}
