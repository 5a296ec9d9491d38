import { expect, test } from 'vitest';
import { findAgain, locate, successorOf } from '../../src/device/typing/locate.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { form } from '../support/screens.js';

const screenOf = (packageName, attributes = {}) =>
  readScreen(form({ password: true, focused: true, ...attributes }).replaceAll('com.example.app', packageName));
const [own, other] = [screenOf('com.example.app'), screenOf('com.example.chat')];
const target = { bounds: [40, 400, 1040, 520], resourceId: '', packageName: 'com.example.app' };

test("another app that comes up in a field's place gets none of its text", () => {
  const seen = locate(own, target);
  expect([findAgain(seen, own), successorOf(seen, own)]).toEqual([seen, seen]);
  expect([locate(other, target), findAgain(seen, other), successorOf(seen, other)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a password does not follow the focus into a field that shows it', () => {
  expect(successorOf(locate(own, target), screenOf('com.example.app', { password: false }))).toBeUndefined();
});
