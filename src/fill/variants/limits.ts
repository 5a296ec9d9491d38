import { isoDate, isoTime, isTimeFormat, parseMoment } from '../constraints/calendar.js';
import { countOf } from '../constraints/characters.js';
import { numberIn, wordCount } from '../constraints/check.js';
import { longestValue, type Constraints } from '../constraints/constraints.js';
import { describeConstraints } from '../constraints/describe.js';
import type { Rule, Subject } from './subject.js';

/** A constraint that is a point on a scale. */
export interface Limit {
  rule: Rule;
  /** Candidates for the last value that it allows (0) or the first that it does not (1), the best first. */
  valuesAt(past: 0 | 1): string[];
}

/** The API takes no longer value from a user either. */
const longestVariant = 10_000;

export function limitsIn(subject: Subject): Limit[] {
  return [...numberLimits(subject), ...momentLimits(subject), ...sizeLimits(subject)];
}

export function describeRule({ rules }: Subject, rule: Rule): string {
  return describeConstraints({ [rule]: rules[rule] }).join(', ');
}

function sizeLimits(subject: Subject): Limit[] {
  const { rules } = subject;
  const lengthOf = (text: string): number => text.length;
  const scales: [Rule, number | undefined, 1 | -1, (text: string) => number, (size: number) => Constraints][] = [
    ['maxLength', rules.maxLength, 1, lengthOf, size => ({ minLength: size, maxLength: size })],
    ['minLength', rules.minLength, -1, lengthOf, size => ({ minLength: size, maxLength: size })],
    ['maxWords', rules.maxWords, 1, wordCount, size => ({ minWords: size, maxWords: size })],
    ['minWords', rules.minWords, -1, wordCount, size => ({ minWords: size, maxWords: size })],
    [
      'maxDigits',
      rules.maxDigits,
      1,
      text => countOf(text, 'digit'),
      size => ({ maxDigits: size, needs: { ...rules.needs, digit: size } }),
    ],
  ];
  return scales.flatMap(([rule, limit, outwards, measure, exactly]) => {
    if (limit === undefined || limit > longestVariant) return [];
    const valuesAt = (past: number): string[] => {
      const size = limit + past * outwards;
      if (size < 1) return [];
      const fitted = seedsOf(subject, size).map(seed =>
        subject.fit({ ...rules, ...exactly(Math.min(size, longestValue)) }, [seed]),
      );
      const padded = measure === lengthOf ? fitted.map(text => text.padEnd(size, text.replace(/\W/g, ''))) : fitted;
      const digits = /\p{L}/u.test(subject.natural) ? [] : ['9'.repeat(size), '0'.repeat(size)];
      return [...padded, ...digits].filter(text => measure(text) === size);
    };
    return { rule, valuesAt };
  });
}

/** What to cut or pad to a size. */
function seedsOf({ type, natural, naturals }: Subject, size: number): string[] {
  // A mailbox may have 64 characters, so the rest goes into the domain.
  if (type === 'email' && size > 70) {
    const labels = 'mail.'.repeat(Math.floor((size - 20) / 5));
    return [`${'a'.repeat(size - labels.length - 12)}@${labels}example.com`];
  }
  if (type === 'url') return [natural, 'https://example.com/a'];
  return [...naturals.filter(({ length }) => length === size).slice(0, 1), ...naturals.slice(0, 1), natural];
}

/** The number with as few decimals as it needs and the rules allow. */
export function writeNumber(number: number, { minDecimals = 0 }: Constraints): string {
  const needed = number.toFixed(8).replace(/0+$/, '').split('.')[1]?.length ?? 0;
  return number.toFixed(Math.min(20, Math.max(minDecimals, needed)));
}

function numberLimits({ rules, natural }: Subject): Limit[] {
  const { min, max, above, below, step, odd, maxDecimals, minDecimals } = rules;
  const decimals = Math.max(...[min, max, above, below].map(bound => String(bound).split('.')[1]?.length ?? 0));
  const grain = step ?? (odd ? 1 : 10 ** -Math.min(8, maxDecimals ?? Math.max(decimals, minDecimals ?? 0)));
  const bounds: [Rule, number | undefined, outwards: 1 | -1, isExcluded: boolean][] = [
    ['min', min, -1, false],
    ['max', max, 1, false],
    ['above', above, -1, true],
    ['below', below, 1, true],
  ];
  const ranges = bounds.flatMap(([rule, bound, outwards, isExcluded]): Limit | [] => {
    if (bound === undefined) return [];
    const grains = Number(((bound * outwards) / grain).toFixed(6));
    const last = isExcluded ? Math.ceil(grains) - 1 : Math.floor(grains);
    const offsetsAt = (past: number): number[] => (past ? [1, 2] : [0, -1]).slice(0, odd ? 2 : 1);
    return { rule, valuesAt: past => offsetsAt(past).map(by => writeNumber((last + by) * grain * outwards, rules)) };
  });
  const withDecimals = (count: number): string[] => {
    if (count < 0 || count > 20) return [];
    const [whole = ''] = natural.split(/[.,]/);
    const near = [whole, String(Number(whole) - 1)].map(part => (count ? `${part}.${'5'.repeat(count)}` : part));
    return [...near, numberIn(natural).toFixed(count)];
  };
  const precisions: Limit[] = [
    { rule: 'maxDecimals', valuesAt: past => (maxDecimals || past ? withDecimals((maxDecimals ?? 0) + past) : []) },
    { rule: 'minDecimals', valuesAt: past => withDecimals((minDecimals ?? 0) - past) },
  ];
  return [...ranges, ...precisions.filter(({ rule }) => rule in rules)];
}

function momentLimits({ rules, calendar: { today } }: Subject): Limit[] {
  const { format, earliest, latest, minDaysAhead, maxDaysAhead } = rules;
  if (!format) return [];
  const isTime = isTimeFormat(format);
  const unit = isTime ? 'minute' : format.includes('D') ? 'day' : 'month';
  const edges = [
    ['earliest', earliest && parseMoment(earliest, isTime ? isoTime : isoDate), -1],
    ['latest', latest && parseMoment(latest, isTime ? isoTime : isoDate), 1],
    ['minDaysAhead', minDaysAhead !== undefined && today.add(minDaysAhead, 'day'), -1],
    ['maxDaysAhead', maxDaysAhead !== undefined && today.add(maxDaysAhead, 'day'), 1],
  ] as const;
  // The edge itself may fall on a weekend.
  const tries = rules.weekdaysOnly ? 3 : 1;
  return edges.flatMap(([rule, edge, outwards]): Limit | [] => {
    if (!edge) return [];
    const offsetsAt = (past: number): number[] => (past ? [1, 2, 3] : [0, -1, -2]).slice(0, tries);
    return { rule, valuesAt: past => offsetsAt(past).map(by => edge.add(by * outwards, unit).format(format)) };
  });
}
