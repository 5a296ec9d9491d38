import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldTypes } from '../../src/context/kinds.js';
import { dayOf, isoDate } from '../../src/fill/constraints/calendar.js';
import { meets } from '../../src/fill/constraints/check.js';
import { Filler } from '../../src/fill/filler.js';
import { isHarmless } from '../../src/fill/values/harmless.js';
import { Subject } from '../../src/fill/variants/subject.js';
import { varyFields } from '../../src/fill/variants/variants.js';
import { vary } from '../../src/fill/variants/vary.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { Random } from '../../src/support/random.js';
import { fillip } from '../support/cli.js';
import { testDaemon } from '../support/daemon.js';
import { fillWith, form, now } from '../support/screens.js';

const calendar = { today: dayOf(now()), dateFormat: 'DD/MM/YYYY' };
const all = { valid: 20, boundary: 20, invalid: 20 };
const valuesOf = (variants, sort, probes?) =>
  variants.filter(each => each.sort === sort && (!probes || each.probes === probes)).map(({ value }) => value);
const varied = (type, natural, constraints) =>
  vary(new Subject(type, constraints, [natural], calendar, new Random(1)), all, () => false);

/** `learnt` stands in for what sessions have stored of every field. */
async function variantsOf(xml, request = {}, learnt = {}) {
  const filled = await fillWith(new Filler({ now }), readScreen(xml), request, () => new AbortController().signal);
  filled.setting.memory.history = () => ({ constraints: learnt, refused: [], messages: [] });
  return [...(await varyFields(filled, all)).values()];
}

describe('under random constraints', () => {
  const someOf = constraints => fc.subarray(Object.entries(constraints)).map(Object.fromEntries);
  const day = ahead => calendar.today.add(ahead, 'day').format(isoDate);

  function assertLaws(type, natural, drawn) {
    const law = constraints => {
      const variants = varied(type, natural, constraints);
      const { format } = constraints;
      const broken = value =>
        Object.keys(constraints).filter(
          rule => !meets(value, { [rule]: constraints[rule], ...(format && { format }) }, calendar),
        );
      expect(valuesOf(variants, 'valid').length + valuesOf(variants, 'boundary').length).toBeGreaterThan(1);
      expect(new Set(variants.map(({ value }) => value)).size).toBe(variants.length);
      for (const { value, sort, probes } of variants)
        if (sort !== 'invalid') expect(meets(value, constraints, calendar), value).toBe(true);
        else if (probes === 'format') expect(meets(value, { format }, calendar), value).toBe(false);
        else if (value && probes in constraints) expect(broken(value), value).toEqual([probes]);
      for (const rule of ['minLength', 'maxLength', 'min', 'max', 'earliest', 'latest'])
        if (rule in constraints) expect(valuesOf(variants, 'invalid', rule), rule).not.toEqual([]);
    };
    fc.assert(fc.property(drawn, law), { numRuns: 30, seed: 5 });
  }

  test('text', () => {
    const drawn = fc.tuple(fc.integer({ min: 8, max: 20 }), fc.integer({ min: 1, max: 30 })).chain(([least, room]) =>
      someOf({
        minLength: least,
        maxLength: least + room,
        needs: { upper: 1, digit: 2, symbol: 1 },
        forbids: ['space'],
        symbols: '!_',
        firstCharacter: 'letter',
        excludes: ['admin'],
        noRuns: true,
      }),
    );
    assertLaws('password', 'Maple!273Kqf', drawn);
  });

  test('numbers', () => {
    const drawn = fc
      .tuple(fc.integer({ min: -500, max: 5000 }), fc.integer({ min: 20, max: 900 }), fc.constantFrom(0.25, 1, 5))
      .chain(([min, room, step]) => someOf({ min, max: min + room, step, maxDecimals: 2 }));
    assertLaws('number', '12', drawn);
  });

  test('dates', () => {
    const drawn = fc
      .tuple(
        fc.integer({ min: -400, max: 400 }),
        fc.integer({ min: 14, max: 90 }),
        fc.constantFrom(isoDate, 'M/D/YYYY'),
      )
      .chain(([from, room, format]) =>
        someOf({ earliest: day(from), latest: day(from + room), weekdaysOnly: true }).map(some => ({
          ...some,
          format,
        })),
      );
    assertLaws('date', day(0), drawn);
  });
});

test.each([
  ['quantity', '2', { min: 1, max: 99, maxDecimals: 0 }, 'max', '99', '100'],
  ['amount', '25', { above: 0, maxDecimals: 2 }, 'above', '0.01', '0'],
  ['amount', '25', { min: 12, step: 5 }, 'min', '15', '10'],
  ['percent', '15', { max: 500 }, 'max', '500', '501'],
  ['port', '8080', {}, 'max', '65535', '65536'],
  ['date', '2031-03-14', { minDaysAhead: 1 }, 'minDaysAhead', '15/03/2031', '14/03/2031'],
  ['time', '10:30', { latest: '17:00' }, 'latest', '17:00', '17:01'],
  ['title', 'Summer trip', { maxLength: 4 }, 'maxLength', 'Summ', 'Summe'],
])('%s %s under %j: the two sides of %s', (type, natural, constraints, rule, on, past) => {
  const variants = varied(type, natural, constraints);
  expect([valuesOf(variants, 'boundary', rule), valuesOf(variants, 'invalid', rule)]).toEqual([[on], [past]]);
});

test('reaches a limit that is longer than any ordinary value', () => {
  const variants = varied('message', 'See you soon.', { maxLength: 5000 });
  expect(variants.filter(({ probes }) => probes === 'maxLength').map(({ value }) => value.length)).toEqual([
    5000, 5001,
  ]);
});

test('every type has a valid variant and an invalid one', async () => {
  for (const type of fieldTypes) {
    const [variants] = await variantsOf(form('Value'), {}, { type });
    expect(valuesOf(variants, 'valid'), type).not.toEqual([]);
    expect(valuesOf(variants, 'invalid'), type).not.toEqual([]);
  }
});

test('common fields get twenty different valid values, which follow the seed', async () => {
  const xml = form('Full name', 'Email', 'Phone', 'Date of birth', 'Title', 'Message', 'Amount', 'Website');
  const fields = await variantsOf(xml, { seed: 1 });
  expect(fields.map(variants => valuesOf(variants, 'valid').length)).toEqual(Array(8).fill(20));
  expect(await variantsOf(xml, { seed: 1 })).toEqual(fields);
  expect((await variantsOf(xml, { seed: 2 }))[1]).not.toEqual(fields[1]);
});

test.each([{}, { maxLength: 7 }, { maxLength: 16 }, { minLength: 12 }, { forbids: ['symbol'] }])(
  'no variant reaches anybody under %j',
  async learnt => {
    const fields = await variantsOf(form('Email', 'Website', 'Phone', 'Card number', 'Username'), {}, learnt);
    const [email, url, phone, card, username] = fields.map(variants => variants.map(({ value }) => value));
    expect([...email, ...url].filter(value => !isHarmless(value))).toEqual([]);
    for (const value of phone)
      expect(value.replace(/\D/g, '')).toMatch(/^0*$|^0{4,}\d{0,3}$|^493023125\d{3}$|^(?:[12]0000|90300)\d{6}$/);
    for (const value of card)
      expect(value.replace(/\D/g, '')).toMatch(/^(0*|4242.*|41{15}|5{12}4444|378282246310005)$/);
    for (const value of username.filter(value => value.trim())) expect(value).toMatch(/\d/);
  },
);

describe("the user's values", () => {
  const values = { email: 'pat@corp.test', password: 'Tr0ub4dor&horse' };
  const secret = hint => ({ text: hint, password: true });
  const signUp = form('Email', secret('Password'), secret('Confirm password'), { button: 'Sign up' });

  test('shape no variant, even where an app has quoted them', async () => {
    const fields = await variantsOf(signUp, { values }, { excludes: [values.password] });
    expect(fields.every(variants => variants.length > 20)).toBe(true);
    expect(JSON.stringify(fields)).not.toMatch(/ub4dor|corp\.test/i);
  });

  test('are not locked out by wrong passwords', async () => {
    const signIn = form('Email', secret('Password'), { button: 'Sign in' });
    expect((await variantsOf(signIn, { values }))[1]).toEqual([]);
    expect((await variantsOf(signIn))[1]).not.toEqual([]);
  });

  test('a confirmation pairs with its original, but for one mismatch', async () => {
    const [, password, confirmation] = await variantsOf(signUp);
    expect(confirmation.slice(0, -1)).toEqual(password);
    expect(confirmation.at(-1)).toMatchObject({ sort: 'invalid', probes: 'relations' });
  });
});

test('the API gives variants only on request, and at most twenty of a sort', async () => {
  const { call } = await testDaemon();
  const fill = variants => call('POST', '/v1/fill', { screen: form('Age'), variants });
  expect((await fill(undefined)).body.fields[0]).not.toHaveProperty('variants');
  const { variants } = (await fill({ valid: 2, invalid: 1 })).body.fields[0];
  expect(variants.map(({ sort }) => sort)).toEqual(['valid', 'valid', 'invalid']);
  expect((await fill({ valid: 21 })).body.code).toBe('invalid-request');
});

test('fillip fill --variants lists them, and refuses other counts', async () => {
  const run = counts => fillip(['fill', '-', '--variants', counts], { input: form('Age') });
  const [listed, refused] = await Promise.all([run('boundary=2'), run('valid=21')]);
  expect(listed.stdout).toMatch(/boundary +"120" +max +on the limit: at most 120/);
  expect(refused.stderr).toContain('from 0 to 20');
});
