import { expect, test } from 'vitest';
import { merge, type Constraints } from '../../../src/fill/constraints/constraints.js';
import { describeConstraints } from '../../../src/fill/constraints/describe.js';

test.each<[string, Constraints, Constraints, Constraints]>([
  ['keeps the tighter bound', { minLength: 10, max: 5 }, { minLength: 8, max: 9 }, { minLength: 10, max: 5 }],
  ['joins lists', { excludes: ['a'] }, { excludes: ['a', 'b'] }, { excludes: ['a', 'b'] }],
  [
    'keeps the higher count',
    { needs: { digit: 2 } },
    { needs: { digit: 1, upper: 1 } },
    { needs: { digit: 2, upper: 1 } },
  ],
  ['believes the newer of two bounds that clash', { minLength: 18 }, { maxLength: 14 }, { maxLength: 14 }],
  [
    'lifts a ban on what is now needed',
    { forbids: ['letter', 'space'] },
    { needs: { upper: 1 } },
    { forbids: ['space'], needs: { upper: 1 } },
  ],
])('merge %s', (_, older, newer, merged) => {
  expect(merge(older, newer)).toEqual(merged);
});

test('constraints are described in plain English', () => {
  expect(
    describeConstraints({ minLength: 8, maxLength: 20, needs: { digit: 2 }, notSuffixes: ['.'], maxDaysAhead: -6575 }),
  ).toEqual(['8 to 20 characters', 'at least 2 digits', 'does not end with "."', 'not after 18 years ago']);
});
