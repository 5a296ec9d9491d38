import { categoryOf, kindOf } from '../../context/kinds.js';
import { isoDate, isTemporal, parseMoment } from '../constraints/calendar.js';
import { numberIn } from '../constraints/check.js';
import type { Constraints } from '../constraints/constraints.js';
import { isTerm, type Clause, type Rule, type Subject } from './clauses.js';
import { classTerms, type Term } from './lexicon.js';
import type { Comparison, Quantity } from './quantities.js';

export const negations: Record<Comparison, Comparison> = {
  'at-least': 'less-than',
  'at-most': 'more-than',
  'more-than': 'at-most',
  'less-than': 'at-least',
  exactly: 'exactly',
  'multiple-of': 'multiple-of',
};

/** The lengths, ranges and periods that a clause's numbers set. */
export function readBounds(clause: Clause, quantities: readonly Quantity[], subject: Subject): Rule[] {
  if (clause.has('nearest')) return nearestValues(quantities);
  return quantities.flatMap((quantity): Rule[] => {
    const bound = boundFor(quantity, clause, subject);
    if (!bound) return [];
    const { comparison = implied(clause), inRange } = quantity;
    const isAlone = quantities.length === 1;
    if (!comparison) return bareNumber(quantity, bound, clause, subject, isAlone);
    const isStrict = comparison === 'more-than' || comparison === 'less-than';
    if (!isStrict || inRange) return [{ reading: bound(comparison) }];
    const [stated, negated] = [bound(comparison), bound(negations[comparison])];
    return [
      clause.negates(quantity.at) ? { reading: negated, opposite: stated } : { reading: stated, opposite: negated },
    ];
  });
}

/** The browser's way of stating a step: "The two nearest valid values are 5 and 10." */
function nearestValues(quantities: readonly Quantity[]): Rule[] {
  const choices = quantities.flatMap(({ token }) => (token.is === 'number' ? [String(token.value)] : []));
  return choices.length ? [{ reading: { choices } }] : [];
}

function implied(clause: Clause): Comparison | undefined {
  if (clause.tokens.some(token => isTerm(token, 'at-least', 'at-most', 'more-than', 'less-than'))) return undefined;
  return clause.has('too-short', 'too-small')
    ? 'at-least'
    : clause.has('too-long', 'too-large')
      ? 'at-most'
      : undefined;
}

/** "Must be 10 digits" is exact. Beside a bound, a bare number is mostly the app quoting what it got. */
function bareNumber(
  { unit, token }: Quantity,
  bound: Bound,
  clause: Clause,
  subject: Subject,
  isAlone: boolean,
): Rule[] {
  const counts = unit === 'characters' || unit === 'digit' || unit === 'letter';
  if (token.is !== 'number' || (subject.refused?.length === token.value && counts && !isAlone)) return [];
  if (unit === 'years' || (unit === 'days' && clause.has('future'))) return [{ reading: bound('at-least') }];
  if (unit === 'decimals') return [{ reading: bound(clause.has('only') ? 'at-most' : 'exactly') }];
  if (unit === 'words') return [{ reading: bound('exactly') }];
  if (!counts)
    return clause.has('only') && isAlone && categoryOf(subject.type) === 'numeric'
      ? [{ reading: bound('at-most') }]
      : [];
  return [{ reading: bound(kindOf(subject.type) === 'password' ? 'at-least' : 'exactly') }];
}

type Bound = (comparison: Comparison) => Constraints;

const daysIn: Partial<Record<Term, number>> = { years: 365.25, months: 30.44, weeks: 7, days: 1 };

function boundFor(quantity: Quantity, clause: Clause, subject: Subject): Bound | undefined {
  const { token } = quantity;
  if (token.is === 'moment') return clause.has('example', 'format') ? undefined : momentBound(token.iso);
  const { value } = token;
  const isLength =
    clause.has('characters', 'too-short', 'too-long') && (!quantity.unit || quantity.unit === 'characters');
  const unit = isLength ? 'characters' : quantity.unit;
  if (unit === 'other-unit') return undefined;
  if (unit === 'characters') return countBound(value, 'minLength', 'maxLength');
  if (unit === 'words') return countBound(value, 'minWords', 'maxWords');
  if (unit === 'decimals') return countBound(value, 'minDecimals', 'maxDecimals');
  if (countsWholeValue(quantity, clause, subject))
    return unit === 'digit' ? digitsBound(value) : countBound(value, 'minLength', 'maxLength');
  if (classTerms.some(term => term === unit)) return undefined;
  if (isTemporal(subject.type)) return dateBound(value, unit, clause, subject);

  const isNumeric =
    categoryOf(subject.type) === 'numeric' || subject.type.startsWith('coordinate/') || clause.has('integer');
  const isWords = ['identity', 'geography', 'query'].includes(categoryOf(subject.type)) && subject.type !== 'code';
  const typedNumber = !Number.isNaN(numberIn(subject.refused ?? ''));
  if (!isNumeric && !typedNumber && isWords) return countBound(value, 'minLength', 'maxLength');
  if (!isNumeric && subject.refused === undefined && subject.type !== 'other') return undefined;
  return comparison =>
    ({
      'at-least': { min: value },
      'at-most': { max: value },
      'more-than': { above: value },
      'less-than': { below: value },
      exactly: { min: value, max: value },
      'multiple-of': value > 0 ? { step: value } : {},
    })[comparison];
}

/** "6 digits" is the whole of a PIN, but "2 digits" only part of a password. */
export function countsWholeValue(
  { unit, token, comparison, inRange }: Quantity,
  clause: Clause,
  { type }: Subject,
): boolean {
  if (token.is !== 'number' || (unit !== 'digit' && unit !== 'letter' && unit !== 'alphanumeric')) return false;
  if (unit === 'alphanumeric' || inRange || comparison === 'at-most' || comparison === 'more-than')
    return token.value > 2 || kindOf(type) !== 'password';
  const hasOtherClasses = clause.tokens.some(
    other => isTerm(other, 'digit', 'letter', 'upper', 'lower', 'symbol') && !isTerm(other, unit),
  );
  if (hasOtherClasses || token.value < 2) return false;
  return kindOf(type) === 'password'
    ? !comparison && token.value >= 4
    : !['username', 'title', 'message', 'street'].includes(kindOf(type)) || unit === 'letter';
}

function countBound(
  count: number,
  low: 'minLength' | 'minWords' | 'minDecimals',
  high: 'maxLength' | 'maxWords' | 'maxDecimals',
): Bound | undefined {
  if (!Number.isInteger(count) || count < 0) return undefined;
  return comparison =>
    ({
      'at-least': { [low]: count },
      'at-most': { [high]: count },
      'more-than': { [low]: count + 1 },
      'less-than': { [high]: Math.max(0, count - 1) },
      exactly: { [low]: count, [high]: count },
      'multiple-of': {},
    })[comparison];
}

function digitsBound(count: number): Bound {
  return comparison => {
    const { minLength, maxLength } = countBound(count, 'minLength', 'maxLength')?.(comparison) ?? {};
    const isExact = minLength !== undefined && maxLength !== undefined;
    return {
      ...(minLength !== undefined && { needs: { digit: minLength } }),
      ...(maxLength !== undefined && { maxDigits: maxLength }),
      ...(isExact && { forbids: ['letter'] }),
    };
  };
}

function momentBound(iso: string): Bound {
  const isTime = iso.includes(':');
  const format = isTime ? 'HH:mm' : isoDate;
  const shifted = (by: number): string =>
    parseMoment(iso, format)
      ?.add(by, isTime ? 'minute' : 'day')
      .format(format) ?? iso;
  return comparison =>
    ({
      'at-least': { earliest: iso },
      'at-most': { latest: iso },
      'more-than': { earliest: shifted(1) },
      'less-than': { latest: shifted(-1) },
      exactly: {},
      'multiple-of': {},
    })[comparison];
}

/** "At least 18 years old", "within 30 days", "after 1990". */
function dateBound(count: number, unit: Term | undefined, clause: Clause, { type }: Subject): Bound | undefined {
  const isLower = (comparison: Comparison): boolean => comparison === 'at-least' || comparison === 'more-than';
  if (count >= 1800 && count <= 2200) {
    const year = (comparison: Comparison): number =>
      count + ({ 'more-than': 1, 'less-than': -1 }[comparison as string] ?? 0);
    return comparison =>
      isLower(comparison) ? { earliest: `${year(comparison)}-01-01` } : { latest: `${year(comparison)}-12-31` };
  }
  const perUnit = daysIn[unit ?? (type === 'birth-date' ? 'years' : 'other-unit')];
  if (!perUnit || count > 50_000 / perUnit) return undefined;
  const looksBack = type === 'birth-date' || clause.has('past');
  return comparison => {
    const days = isLower(comparison)
      ? Math.ceil((count + Number(comparison === 'more-than')) * perUnit)
      : Math.floor(count * perUnit) - Number(comparison === 'less-than');
    if (isLower(comparison)) return looksBack ? { maxDaysAhead: -days } : { minDaysAhead: days };
    return looksBack ? { minDaysAhead: -days } : { maxDaysAhead: days };
  };
}
