import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { noWords } from '../../.ci/no-words.js';

const config = { plugins: { fillip: { rules: { 'no-words': noWords } } }, rules: { 'fillip/no-words': 'error' } };

test.each([
  ['/sign in|log in/i.test(caption)', 'sign'],
  [String.raw`/\[done\]/.test(caption)`, 'done'],
  ['new RegExp(`^${prefix} ago$`)', 'ago'],
  [String.raw`/\d[年월]/.test(message)`, '年'],
  ["word === 'bar'", 'bar'],
  [String.raw`/\\[dw]/.test(message)`, undefined],
  ['/date|time/.test(field.type)', undefined],
  ['/^(?:parentPanel|month_view|button1)$/.test(id)', undefined],
  [String.raw`/^https?:\/\/|\.(?:txt|pdf)$|dd\/mm/.test(value)`, undefined],
])('the lint finds in %s the word %s', (code, word) => {
  const messages = new Linter().verify(code, config as Linter.Config).map(({ message }) => message);
  expect(messages).toEqual(word ? [expect.stringContaining(`"${word}" is a word`)] : []);
});
