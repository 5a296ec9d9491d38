import { expect, it } from 'vitest';
import { signOf, type Reading } from '../../bench/android/forms/verdict.js';

const before: Reading = { texts: ['Add'], stored: ['Groceries', '1', '250'], form: 'open', hasCrashed: false };
const typed = ['Groceries', '25'];

it.each<[string, Partial<Reading>, string | undefined]>([
  ['a form that stays open and stores a text', { stored: [...before.stored, 'GROCERIES'] }, 'stored'],
  ['a number in a column of decimals', { stored: [...before.stored, '25.0'] }, 'stored'],
  ['a short text in the preferences', { stored: [...before.stored, '<int name="n" value="25" />'] }, 'stored'],
  ['a number that is only a part of another', { stored: [...before.stored, '1725000'] }, undefined],
  ['a value that was stored already', {}, undefined],
  ['a crash after storing', { stored: [...before.stored, 'Groceries'], hasCrashed: true }, undefined],
  ['a next screen that shows the value', { form: 'gone', texts: ['Saved Groceries'] }, 'shown'],
  ['a dialog that closes with no trace of it', { form: 'gone', texts: [] }, 'left'],
  ['an error that quotes the value', { texts: ['We have Groceries already'] }, undefined],
  ['an error dialog', { form: 'covered', texts: ['At least 30'] }, undefined],
  ['an echo in place', { texts: ['Groceries: 25'] }, 'answered'],
  ['an answer in place', { texts: ['Add', 'Index: 1,027.50, high'] }, 'answered'],
])('judges %s', (_, change, sign) => {
  expect(signOf(before, { ...before, ...change }, typed, ['*', 'Index: #'])).toBe(sign);
});

it('passes no form that was left with nothing typed', () => {
  expect(signOf(before, { ...before, form: 'gone' }, [], [])).toBeUndefined();
});
