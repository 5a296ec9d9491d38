import { categoryOf, kindOf, type FieldType } from '../../context/kinds.js';
import type { Random } from '../../support/random.js';
import { holdsReference } from '../../support/references.js';
import { defaultFormat, isoTime, isTemporal, type Calendar } from './calendar.js';
import { boundsNumber, boundsPeriod, faultCount, meets } from './check.js';
import { longestValue, type Constraints } from './constraints.js';
import { fitMoment } from './fit-moment.js';
import { fitNumber } from './fit-number.js';
import { fitText } from './fit-text.js';
import { scriptWords } from './scripts.js';

export interface Problem {
  type: FieldType;
  /** What a person would type, the likeliest first. Dates and times are in ISO form. */
  naturals: readonly string[];
  constraints: Constraints;
  /** True of a value that must not be used, such as one that the app has refused. */
  isRuledOut: (value: string) => boolean;
  calendar: Calendar;
  random: Random;
}

/** The most natural value that meets all that is known. If none can, the one that comes closest. */
export function solve(problem: Problem): string {
  const { constraints, calendar, naturals, isRuledOut } = problem;
  let closest = { value: naturals[0] ?? '', faults: Infinity };
  for (const value of candidates({ ...problem, naturals: inScript(problem) })) {
    if (!value || value.length > longestValue || holdsReference(value) || isRuledOut(value)) continue;
    const faults = faultCount(value, constraints, calendar);
    if (!faults) return value;
    if (faults < closest.faults) closest = { value, faults };
  }
  return closest.value.slice(0, Math.min(constraints.maxLength ?? Infinity, longestValue));
}

/** A name is not turned into another script letter by letter, but swapped for one that is at home there. */
function inScript({ type, naturals, constraints: { script }, calendar }: Problem): readonly string[] {
  if (!script) return naturals;
  return [...naturals.filter(natural => meets(natural, { script }, calendar)), ...scriptWords(script, type)];
}

function* candidates({ type, naturals, constraints, calendar, random }: Problem): Generator<string> {
  const { choices } = constraints;
  if (choices) yield* [...naturals.filter(natural => choices.includes(natural)), ...choices];
  if (isTemporal(type) || boundsPeriod(constraints)) {
    for (const format of formatsFor(type, constraints, calendar))
      for (const natural of naturals.slice(0, 1)) yield* fitMoment(natural, format, constraints, calendar);
    return;
  }
  const [likeliest = ''] = naturals;
  yield likeliest;
  if (boundsNumber(constraints) && !meets(likeliest, constraints, calendar)) yield* fitNumber(likeliest, constraints);
  // An account's details are better cut or padded than swapped for others, which would break the persona.
  if (!isElastic(type)) yield* naturals;
  if (boundsNumber(constraints) || categoryOf(type) === 'numeric') yield* fitNumber(likeliest, constraints);
  for (const natural of naturals) yield fitValue(type, natural, constraints, random);
  for (let attempt = 0; attempt < 12; attempt++) {
    const natural = naturals[attempt % naturals.length] ?? '';
    // Digits at the end look natural. Failing that, the change goes in front, where no trimming can undo it.
    if (attempt < 3 && !natural.includes('@')) yield fitValue(type, natural + random.digits(2), constraints, random);
    const salt = /^\D/.test(natural)
      ? random.characters('bdfgklmnprstv', 1) + random.characters('aeiou', 1)
      : random.digits(2);
    yield fitValue(type, salt + natural.slice(attempt > 5 ? 2 : 0), constraints, random);
  }
}

function isElastic(type: FieldType): boolean {
  return ['password', 'username', 'email'].includes(kindOf(type));
}

function formatsFor(type: FieldType, { format, earliest, latest }: Constraints, calendar: Calendar): string[] {
  if (format) return [format];
  if ((earliest ?? latest)?.includes(':')) return [isoTime, 'HHmm'];
  const usual = defaultFormat(type, calendar);
  // For a field too short for the usual form, or one that takes only digits.
  return [usual, usual.replace(/[^a-z]/gi, ''), usual.replace('YYYY', 'YY'), usual.replace('YY', 'YYYY')];
}

/** The part that makes an address an address stays whole. */
function fitValue(type: FieldType, natural: string, constraints: Constraints, random: Random): string {
  const fixedEnd = (pattern: RegExp): string[] => [pattern.exec(natural)?.[0] ?? ''];
  if (type === 'email') {
    const [suffix] = constraints.suffixes ?? [];
    if (!suffix) return fitText(natural, { ...constraints, suffixes: fixedEnd(/@.*/) }, random);
    const domain = suffix.includes('@') ? suffix : suffix.startsWith('.') ? `@example${suffix}` : `@${suffix}`;
    // The app insists on a domain that may be real, so the mailbox is one that nobody has.
    return fitText(natural.replace(/@.*/, `.test${random.digits(6)}`), { ...constraints, suffixes: [domain] }, random);
  }
  const [prefix = ''] = constraints.prefixes ?? [];
  // The app insists on a site that is real, so the page is one that nobody has.
  if (type === 'url' && /\w\.[a-z]{2}/i.test(prefix))
    return fitText(`${prefix}${/\w$/.test(prefix) ? '/' : ''}example-${random.digits(12)}`, constraints, random);
  if (type === 'url' && prefix.includes('://')) return fitText(natural.replace(/^\w+:\/\//, ''), constraints, random);
  return fitText(natural, constraints, random);
}
