import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldTypes, type FieldType } from '../../../src/context/kinds.js';
import { dayOf, isoDate } from '../../../src/fill/constraints/calendar.js';
import { countOf, type CharacterClass } from '../../../src/fill/constraints/characters.js';
import { meets } from '../../../src/fill/constraints/check.js';
import { longestValue, type Constraints } from '../../../src/fill/constraints/constraints.js';
import { solve } from '../../../src/fill/constraints/solve.js';
import { Random } from '../../../src/support/random.js';

const calendar = { today: dayOf(new Date(2030, 5, 10)), dateFormat: 'DD/MM/YYYY' };

function solved(type: FieldType, natural: string, constraints: Constraints, refused: string[] = []): string {
  const isRuledOut = (value: string): boolean => refused.includes(value);
  return solve({ type, naturals: [natural], constraints, isRuledOut, calendar, random: new Random(1) });
}

describe('values stay natural', () => {
  test.each<[FieldType, string, Constraints, RegExp]>([
    ['password', 'Maple!273Kqf', { minLength: 8 }, /^Maple!273Kqf$/],
    ['password', 'Maple!273Kqf', { minLength: 16 }, /^Maple!273Kqf[a-z]{4}$/],
    ['username', 'mariaklein4821', { forbids: ['digit'], maxLength: 8 }, /^mariakle$/],
    ['first-name', 'Zoë', { forbids: ['non-ascii'] }, /^Zoe$/],
    ['message', 'See you soon.', { minWords: 6 }, /^See you soon\.( [a-z]+){3}$/],
    ['email', 'maria.klein@example.com', { maxLength: 17 }, /^maria@example\.com$/],
    ['url', 'https://example.com', { prefixes: ['ftp://'] }, /^ftp:\/\/example\.com$/],
    ['phone', '2025550143', { mask: '(###) ###-####' }, /^\(202\) 555-0143$/],
    ['amount', '25', { min: 1000, step: 500 }, /^1[05]00$/],
    ['amount', '25', { below: 1 }, /^0\.\d$/],
    ['amount', '25', { minDecimals: 2 }, /^25\.00$/],
    ['date', '2030-06-10', { format: 'MM-DD-YY' }, /^06-10-30$/],
  ])('%s %s under %j', (type, natural, constraints, expected) => {
    expect(solved(type, natural, constraints)).toMatch(expected);
  });

  test('a refused value is not offered again', () => {
    expect(solved('title', 'Holiday', {}, ['Holiday'])).toMatch(/^Holiday\d+$/);
  });
});

// Each set of constraints is drawn around a witness, which proves that it can be met.
describe('satisfiable constraints are met', () => {
  const slack = fc.nat(6);
  const someOf = (all: Constraints): fc.Arbitrary<Constraints> =>
    fc.subarray(Object.entries(all)).map(entries => Object.fromEntries(entries));

  function assertSolved(type: FieldType, naturals: string[], drawn: fc.Arbitrary<Constraints>): void {
    fc.assert(
      fc.property(fc.constantFrom(...naturals), drawn, (natural, constraints) => {
        const value = solved(type, natural, constraints);
        expect(meets(value, constraints, calendar), value).toBe(true);
      }),
      { numRuns: 400 },
    );
  }

  test('lengths and classes', () => {
    const classes: CharacterClass[] = ['lower', 'upper', 'digit', 'symbol'];
    const witnesses = fc.string({ unit: fc.constantFrom(...'abkXQZ379_-'), minLength: 1, maxLength: 30 });
    const drawn = fc.tuple(witnesses, slack, slack).chain(([witness, below, above]) =>
      someOf({
        minLength: Math.max(0, witness.length - below),
        maxLength: witness.length + above,
        needs: Object.fromEntries(classes.map(name => [name, Math.max(0, countOf(witness, name) - (below % 2))])),
        forbids: [...classes.filter(name => !countOf(witness, name)), 'space', 'non-ascii'],
        maxDigits: countOf(witness, 'digit'),
        ...(countOf(witness, 'symbol') > 0 && { symbols: '_-' }),
      }),
    );
    assertSolved('password', ['Maple!273Kqf', 'Zoë van Dijk', '4821'], drawn);
  });

  test('ends, parts and runs', () => {
    const drawn = fc
      .constantFrom<Constraints>(
        { prefixes: ['INV-', 'X'], suffixes: ['.pdf'] },
        { firstCharacter: 'upper', lastCharacter: 'digit' },
        { notPrefixes: ['m', '0'], notSuffixes: ['1', 'e'] },
      )
      .chain(ends =>
        someOf({ ...ends, contains: ['_q'], excludes: ['klein', 'aa'], noRuns: true, minLength: 14, maxLength: 18 }),
      );
    assertSolved('username', ['mariaklein4821', '0012345', 'aaa Rome'], drawn);
  });

  test('words, masks and choices', () => {
    const drawn = fc.oneof(
      fc
        .tuple(fc.integer({ min: 1, max: 60 }), slack)
        .chain(([count, more]) => someOf({ minWords: count, maxWords: count + more })),
      fc.string({ unit: fc.constantFrom(...'#?-/ '), minLength: 1, maxLength: 20 }).map(mask => ({ mask })),
      fc.array(fc.string({ minLength: 1 }), { minLength: 1 }).map(choices => ({ choices })),
    );
    assertSolved('other', ['garden', 'A walk in the park', '12'], drawn);
  });

  test('ranges, steps and decimals', () => {
    const steps = fc.constantFrom(0.01, 0.25, 1, 7, 500);
    const drawn = fc
      .tuple(fc.integer({ min: -500, max: 5000 }), steps, slack, slack)
      .chain(([count, step, below, above]) => {
        const at = (offset: number): number => Number(((count + offset) * step).toFixed(2));
        return someOf({
          step,
          min: at(-below),
          max: at(above),
          above: at(-below - 1),
          below: at(above + 1),
          maxDecimals: step < 1 ? 2 : 0,
        });
      });
    const odd = fc.nat(999).chain(half => someOf({ odd: true, min: half * 2, max: half * 2 + 1 }));
    assertSolved('amount', ['25', '1.72', 'garden'], fc.oneof(drawn, odd));
  });

  test('periods and formats', () => {
    const formats = fc.constantFrom(isoDate, 'MM/DD/YYYY', 'DD.MM.YYYY', 'YYYYMMDD');
    const drawn = fc
      .tuple(fc.integer({ min: -20_000, max: 9000 }), formats, slack, slack)
      .chain(([days, format, before, after]) => {
        const day = (offset: number): string => calendar.today.add(days + offset, 'day').format(isoDate);
        const isWeekday = calendar.today.add(days, 'day').day() % 6 > 0;
        return someOf({
          format,
          earliest: day(-before),
          latest: day(after),
          minDaysAhead: days - after,
          maxDaysAhead: days + before,
          ...(isWeekday && { weekdaysOnly: true }),
        });
      });
    assertSolved('date', ['2030-06-10', '1988-03-04'], drawn);
  });

  test('times of day', () => {
    const clock = (minutes: number): string => calendar.today.add(Math.min(minutes, 1439), 'minute').format('HH:mm');
    const drawn = fc
      .tuple(fc.nat(1439), fc.nat(200))
      .chain(([from, span]) => someOf({ earliest: clock(from), latest: clock(from + span), format: 'hh:mm A' }));
    assertSolved('time', ['10:30'], drawn);
  });
});

test('contradictory and absurd constraints still give a value of bounded length', () => {
  const count = fc.oneof(fc.nat(30), fc.maxSafeNat());
  const size = fc.double({ noNaN: true, noDefaultInfinity: true });
  const parts = fc.array(fc.oneof(fc.string(), fc.constant('x'.repeat(3000))), { maxLength: 3 });
  const characterClass = fc.constantFrom<CharacterClass>(
    'lower',
    'upper',
    'letter',
    'digit',
    'symbol',
    'space',
    'non-ascii',
  );
  const absurd: fc.Arbitrary<Constraints> = fc.record(
    {
      minLength: count,
      maxLength: count,
      minWords: count,
      maxWords: count,
      maxDigits: count,
      minDecimals: count,
      maxDecimals: count,
      needs: fc.dictionary(characterClass, count),
      forbids: fc.array(characterClass),
      firstCharacter: characterClass,
      symbols: fc.string(),
      noRuns: fc.boolean(),
      contains: parts,
      excludes: parts,
      prefixes: parts,
      suffixes: parts,
      notPrefixes: parts,
      notSuffixes: parts,
      choices: parts,
      mask: fc.string(),
      min: size,
      max: size,
      step: size,
      format: fc.string(),
      earliest: fc.string(),
      minDaysAhead: fc.maxSafeInteger(),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  // With every key at hand, nearly all sets would be about dates.
  const sparse = absurd.chain(all =>
    fc.subarray(Object.entries(all), { maxLength: Math.min(5, Object.keys(all).length) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...fieldTypes), fc.string(), sparse, (type, natural, entries) => {
      expect(solved(type, natural, Object.fromEntries(entries)).length).toBeLessThanOrEqual(longestValue);
    }),
    { numRuns: 400 },
  );
}, 60_000);
