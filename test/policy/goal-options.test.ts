import { expect, it } from 'vitest';
import { isSameOption, optionFor } from '../../src/policy/goal/options.js';

it.each([
  ['an hour', ['30 min', '1 hr', '2 hrs'], '1 hr'],
  ['8 pm', ['08:00', '20:00'], '20:00'],
  ['2 PM to 4 PM', ['12 PM – 2 PM', '2 PM – 4 PM'], '2 PM – 4 PM'],
  ['km', ['Miles', 'Kilometres'], 'Kilometres'],
  ['SMS', ['Email', 'Text message'], 'Text message'],
  ['indoor swim', ['Swim (outdoor)', 'Swim (indoor)'], 'Swim (indoor)'],
  ['Oslo', ['(UTC+01:00) Oslo', '(UTC+09:00) Seoul'], '(UTC+01:00) Oslo'],
  ['Harbour', ['Harbour North', 'Harbour'], 'Harbour'],
  ['15 minutes before the lesson', ['5 minutes', '15 minutes'], '15 minutes'],
  ['Harbour', ['Harbour North', 'Harbour South'], undefined],
  ['Harbour North', ['Harbour', 'Old Town'], undefined],
  ['price high to low', ['Price (high to low)', 'Price (low to high)'], 'Price (high to low)'],
  ['Product', ['Product', 'Production'], 'Product'],
  ['5 km', ['2.5 km', '10 km'], undefined],
  ['30 minutes', ['1 hour 30 minutes'], undefined],
  ['smoking', ['Non-smoking'], undefined],
  ['hot yoga', ['Yoga', 'Spin'], undefined],
  ['8 pm', ['8:00 AM', '9:00 PM'], undefined],
])('takes "%s" among %j for %s', (wanted, texts, expected) => {
  const options = texts.map(text => ({ text }));
  expect(optionFor(wanted, options, 'Remind me before a lesson')?.text).toBe(expected);
});

it('tells options apart that differ only in a sign', () => {
  expect([isSameOption('O+', 'O-'), isSameOption('O−', 'O-'), isSameOption('C#', 'C')]).toEqual([false, true, false]);
});
