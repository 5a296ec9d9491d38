import { isSecret, kindOf } from '../../context/kinds.js';
import { isTemporal } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import { scripts } from '../constraints/scripts.js';
import type { Clause, Rule } from './clauses.js';
import { holdsCode, holdsNumber, type Subject } from './subject.js';
import { symbolTerms } from './terms.js';
import { isTerm } from './token.js';

/** "In katakana", "Cyrillic letters only". A script that is ruled out, or allowed beside Latin, is only a class. */
export function readScript(clause: Clause, { type, refused }: Subject): Rule[] {
  const { tokens } = clause;
  const at = clause.indexOf(...scripts);
  const script = scripts.find(name => isTerm(tokens[at], name));
  const takesWords = !holdsCode(type) && !holdsNumber(type) && !isTemporal(type) && !isSecret(type);
  if (!script || !takesWords || ['email', 'url', 'host'].includes(kindOf(type))) return [];
  if (refused === undefined && !kindOf(type).endsWith('-name') && !clause.has('must', 'only')) return [];
  const allowsLatin = tokens.some(
    (token, place) =>
      isTerm(token, 'ascii', 'alphanumeric') ||
      (isTerm(token, 'letter') &&
        tokens
          .slice(Math.min(at, place), Math.max(at, place))
          .some(link => link.is === 'comma' || link.text === '/' || isTerm(link, 'and', 'or'))),
  );
  if (allowsLatin || (clause.negates(at) && !clause.has('other-than'))) return [];
  const forbids: Constraints['forbids'] = [
    ...(clause.has('digit') ? [] : (['digit'] as const)),
    ...(clause.has('symbol', ...symbolTerms) ? [] : (['symbol'] as const)),
  ];
  const isRule = clause.isDemand || clause.has('only', 'other-than');
  return [{ reading: { script, forbids }, opposite: isRule ? undefined : { forbids: ['non-ascii'] } }];
}
