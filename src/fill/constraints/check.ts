import { isoDate, isoTime, isTimeFormat, parseMoment, type Calendar } from './calendar.js';
import { countOf, hasRun, isOfClass } from './characters.js';
import { needsOf, type Constraints } from './constraints.js';
import { isOfScript } from './scripts.js';

const checks = [meetsLength, meetsCharacters, meetsParts, meetsRange, meetsPeriod];

export function meets(value: string, constraints: Constraints, calendar: Calendar): boolean {
  if (!value) return !constraints.required && !constraints.minLength;
  return checks.every(check => check(value, constraints, calendar));
}

/** How many sorts of constraint a value breaks, by which to choose among values that all break some. */
export function faultCount(value: string, constraints: Constraints, calendar: Calendar): number {
  return checks.filter(check => !check(value, constraints, calendar)).length;
}

export function isAllowed(character: string, { forbids = [], symbols, script }: Constraints): boolean {
  if (script && isOfClass(character, 'letter') && !isOfScript(character, script)) return false;
  if (symbols !== undefined && isOfClass(character, 'symbol')) return symbols.includes(character);
  return !forbids.some(name => isOfClass(character, name));
}

export function boundsNumber({ min, max, above, below, step, odd, minDecimals, maxDecimals }: Constraints): boolean {
  return [min, max, above, below, step, odd, minDecimals, maxDecimals].some(bound => bound !== undefined);
}

export function boundsPeriod(constraints: Constraints): boolean {
  const { format, earliest, latest, minDaysAhead, maxDaysAhead, weekdaysOnly } = constraints;
  return [format, earliest, latest, minDaysAhead, maxDaysAhead, weekdaysOnly].some(bound => bound !== undefined);
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** NaN unless the text is a plain number, with a point or a comma for decimals. */
export function numberIn(value: string): number {
  return /^-?\d+(?:[.,]\d+)?$/.test(value) ? Number(value.replace(',', '.')) : NaN;
}

function isBetween<T>(value: T, min: T | undefined, max: T | undefined): boolean {
  return value >= (min ?? value) && value <= (max ?? value);
}

function meetsLength(value: string, { minLength, maxLength, minWords, maxWords }: Constraints): boolean {
  return isBetween(value.length, minLength, maxLength) && isBetween(wordCount(value), minWords, maxWords);
}

function meetsCharacters(value: string, constraints: Constraints): boolean {
  const { maxDigits, noRuns, firstCharacter, lastCharacter, script } = constraints;
  return (
    (!script || countOf(value, 'letter') > 0) &&
    Array.from(value).every(character => isAllowed(character, constraints)) &&
    needsOf(constraints).every(([name, count]) => countOf(value, name) >= count) &&
    (maxDigits === undefined || countOf(value, 'digit') <= maxDigits) &&
    !(noRuns && hasRun(value)) &&
    (!firstCharacter || isOfClass(value.charAt(0), firstCharacter)) &&
    (!lastCharacter || isOfClass(value.slice(-1), lastCharacter))
  );
}

function meetsParts(value: string, constraints: Constraints): boolean {
  const {
    contains = [],
    excludes = [],
    prefixes,
    suffixes,
    notPrefixes = [],
    notSuffixes = [],
    choices,
    mask,
  } = constraints;
  const fits = (slot: string, at: number): boolean =>
    slot === '#'
      ? /\d/.test(value.charAt(at))
      : slot === '?'
        ? /[A-Z]/.test(value.charAt(at))
        : slot === value.charAt(at);
  return (
    contains.every(part => value.includes(part)) &&
    !excludes.some(part => value.toLowerCase().includes(part.toLowerCase())) &&
    (prefixes?.some(part => value.startsWith(part)) ?? true) &&
    (suffixes?.some(part => value.endsWith(part)) ?? true) &&
    !notPrefixes.some(part => value.startsWith(part)) &&
    !notSuffixes.some(part => value.endsWith(part)) &&
    (choices?.includes(value) ?? true) &&
    (!mask || (mask.length === value.length && mask.split('').every(fits)))
  );
}

function meetsRange(value: string, constraints: Constraints): boolean {
  if (!boundsNumber(constraints)) return true;
  const { min, max, above = -Infinity, below = Infinity, step, odd, minDecimals, maxDecimals } = constraints;
  const number = numberIn(value);
  const steps = step ? number / step : 0;
  return (
    isBetween(number, min, max) &&
    number > above &&
    number < below &&
    Math.abs(steps - Math.round(steps)) < 1e-6 &&
    (!odd || Math.abs(number % 2) === 1) &&
    isBetween(value.split(/[.,]/)[1]?.length ?? 0, minDecimals, maxDecimals)
  );
}

function meetsPeriod(value: string, constraints: Constraints, { today, dateFormat }: Calendar): boolean {
  if (!boundsPeriod(constraints)) return true;
  const formats = constraints.format ? [constraints.format] : [dateFormat, isoDate, isoTime, 'MM/YY'];
  return formats.some(format => {
    const moment = parseMoment(value, format);
    if (!moment) return false;
    if (isTimeFormat(format)) return isBetween(moment.format(isoTime), constraints.earliest, constraints.latest);
    return (
      isBetween(moment.format(isoDate), constraints.earliest, constraints.latest) &&
      isBetween(moment.startOf('day').diff(today, 'day'), constraints.minDaysAhead, constraints.maxDaysAhead) &&
      !(constraints.weekdaysOnly && moment.day() % 6 === 0)
    );
  });
}
