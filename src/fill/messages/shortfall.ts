import { countOf } from '../constraints/characters.js';
import { wordCount } from '../constraints/check.js';
import type { Clause, Rule } from './clauses.js';
import { findQuantities } from './quantities.js';
import type { Subject } from './subject.js';
import { isTerm } from './token.js';

/** "3 more characters", "2 more digits": a count that starts from the refused value. */
export function readShortfall(clause: Clause, { type, refused }: Subject): Rule[] {
  if (!refused || !clause.has('additional') || clause.has('at-most', 'must-not', 'too-long')) return [];
  const [quantity, ...others] = findQuantities(clause, type);
  if (quantity?.token.is !== 'number' || others.length) return [];
  const { at, unit, unitAt, token } = quantity;
  const isBeside = [at - 1, at + 1, unitAt + 1].some(place => isTerm(clause.tokens[place], 'additional'));
  if (!isBeside || !Number.isSafeInteger(token.value)) return [];
  if (unit === 'characters') return [{ reading: { minLength: refused.length + token.value } }];
  if (unit === 'words') return [{ reading: { minWords: wordCount(refused) + token.value } }];
  const name = (['digit', 'letter', 'upper', 'lower', 'symbol'] as const).find(name => name === unit);
  return name ? [{ reading: { needs: { [name]: countOf(refused, name) + token.value } } }] : [];
}
