import { expect, test } from 'vitest';
import { pattern, WordList, wordLists } from '../../src/context/language/word-lists.js';

const list = new WordList(() => ['log', 'Log in', 'c++']);

test('a list matches a whole text, its start, its words or any part, whatever the case', () => {
  expect([list.has('LOG IN'), list.has('log in now'), list.has(undefined)]).toEqual([true, false, false]);
  expect(['log in now', 'log inside', 'logo here'].map(text => list.openingOf(text))).toEqual([
    'log in',
    'log',
    undefined,
  ]);
  expect([list.occursIn('the Log, too'), list.occursIn('catalogue'), list.isPartOf('catalogue')]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a phrase is plain text in a pattern', () => {
  expect(['learn C++', 'learn cc'].map(text => pattern`^\w+ ${list}$`.test(text))).toEqual([true, false]);
});

test('a file is read when a list is first used, and must have just the lists that are named', () => {
  const { common } = wordLists('masking', ['common', 'absent']);
  expect(() => common.has('admin')).toThrow(/masking\.yaml.*absent/);
});
