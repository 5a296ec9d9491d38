import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserValues } from '../../src/fill/user-values.js';

const secret = fc
  .string({ unit: fc.constantFrom(...'aZ19 +\\"&;%#<é😀ß', '%41', '&amp;', '\\u0041') })
  .map(rest => `Zqx${rest}vxz`);
const spellings = [
  String,
  text => text.toUpperCase(),
  text => JSON.stringify(text).slice(1, -1),
  encodeURIComponent,
  text => text.replace(/\W/gu, one => `&#${one.codePointAt(0)};`),
  text => text.replace(/ +/g, ' '),
];

test('any value is found in any spelling, and the text around it stays', () => {
  const around = fc.constantFrom('', 'Not 100%', 'C++ &', 'İß  é ');
  fc.assert(
    fc.property(secret, fc.constantFrom(...spellings), around, (password, spell, other) => {
      expect(new UserValues({ password }).redact(other + spell(password) + other)).toBe(`${other}‹password›${other}`);
    }),
    { numRuns: 500 },
  );
});

test('a value is found in Base64, wherever in the encoded text it starts', () => {
  fc.assert(
    fc.property(secret, fc.string(), fc.constantFrom('base64', 'base64url'), (password, user, encoding) => {
      const header = `Basic ${Buffer.from(`${user}:${password}`).toString(encoding)}`;
      expect(new UserValues({ password }).redact(header)).toMatch(/^Basic \S*‹password›\S?=*$/);
    }),
  );
});

test.each([
  ['+1 202 555 0143', 'Call +1 202 555 0143'],
  [' padded ', 'It is  padded .'],
  ['password', 'A password'],
  ['testuser', 'Test user'],
  ['cafes', 'Two cafés'],
])('with the value %j, %j comes back from the store as it was', (password, text) => {
  const values = new UserValues({ password });
  expect(values.parse(values.stringify(values.redact(text)))).toBe(text);
});
