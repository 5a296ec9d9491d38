import type { CharacterClass } from './characters.js';
import { needsOf, type Constraints } from './constraints.js';

const nouns: Record<CharacterClass, string> = {
  lower: 'lower-case letter',
  upper: 'capital letter',
  letter: 'letter',
  digit: 'digit',
  symbol: 'symbol',
  space: 'space',
  'non-ascii': 'non-ASCII character',
};

/** In plain English, for people and for models. */
export function describeConstraints(constraints: Constraints): string[] {
  const say = <Key extends keyof Constraints>(
    key: Key,
    phrase: (value: NonNullable<Constraints[Key]>) => string | string[],
  ): string[] => {
    const value = constraints[key];
    return value === undefined || value === false ? [] : [phrase(value)].flat();
  };
  const quoted = (parts: string[]): string => parts.map(part => JSON.stringify(part)).join(' or ');
  return [
    say('type', type => `a valid ${type.replace(/.*\//, '')}`),
    span(constraints.minLength, constraints.maxLength, ' characters'),
    span(constraints.minWords, constraints.maxWords, ' words'),
    needsOf(constraints).map(([name, count]) => `at least ${count} ${nouns[name]}${count > 1 ? 's' : ''}`),
    say('maxDigits', count => `at most ${count} digits`),
    say('forbids', names => names.map(name => `no ${nouns[name]}s`)),
    say('symbols', symbols => `no symbols but ${symbols}`),
    say('script', script => `written in ${script} script`),
    say('noRuns', () => 'no repeated or consecutive characters'),
    say('contains', parts => parts.map(part => `contains ${quoted([part])}`)),
    say('excludes', parts => `does not contain ${quoted(parts)}`),
    say('prefixes', parts => `starts with ${quoted(parts)}`),
    say('notPrefixes', parts => `does not start with ${quoted(parts)}`),
    say('suffixes', parts => `ends with ${quoted(parts)}`),
    say('notSuffixes', parts => `does not end with ${quoted(parts)}`),
    say('firstCharacter', name => `starts with a ${nouns[name]}`),
    say('lastCharacter', name => `ends with a ${nouns[name]}`),
    say('mask', mask => `written as ${mask.replaceAll('?', 'A')}`),
    say('example', example => `like ${quoted([example])}`),
    say('choices', choices => `one of ${quoted(choices)}`),
    span(constraints.min, constraints.max, ''),
    say('above', limit => `more than ${limit}`),
    say('below', limit => `less than ${limit}`),
    say('step', step => `a multiple of ${step}`),
    say('odd', () => 'an odd number'),
    constraints.maxDecimals === 0
      ? ['a whole number']
      : span(constraints.minDecimals, constraints.maxDecimals, ' decimals'),
    say('format', format => `written as ${format}`),
    say('earliest', moment => `not before ${moment}`),
    say('latest', moment => `not after ${moment}`),
    say('minDaysAhead', days => `not before ${relativeDay(days)}`),
    say('maxDaysAhead', days => `not after ${relativeDay(days)}`),
    say('weekdaysOnly', () => 'a weekday'),
    say('relations', relations =>
      relations.map(
        ({ is }) =>
          `${{ same: 'same as', different: 'different from', greater: 'greater than', less: 'less than' }[is]} another field`,
      ),
    ),
  ].flat();
}

function span(min: number | undefined, max: number | undefined, unit: string): string[] {
  if (min === undefined) return max === undefined ? [] : [`at most ${max}${unit}`];
  if (max === undefined) return [`at least ${min}${unit}`];
  return [min === max ? `exactly ${min}${unit}` : `${min} to ${max}${unit}`];
}

function relativeDay(days: number): string {
  const size = Math.abs(days);
  if (size <= 1) return ['yesterday', 'today', 'tomorrow'][days + 1] ?? 'today';
  const length = size > 730 ? `${Math.round(size / 365.25)} years` : `${size} days`;
  return days > 0 ? `${length} from now` : `${length} ago`;
}
