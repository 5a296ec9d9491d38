import { expect, test } from 'vitest';
import { field, openForm } from '../simulator/helpers.js';

test.each([
  ['its last character', 'classic', {}, '••••••2'],
  ['the whole of it', 'appium', {}, 'hunter2'],
  ['its last character, outside a TextInputLayout', 'appium', { labelAs: 'caption', hint: 'Password' }, '••••••2'],
])('a password is read as bullets where the dump has %s', async (_, style, options, dumped) => {
  const user = await openForm([field('secret', { label: 'Password', password: true, ...options })]);
  expect((await user.find('secret', style)).text).toBe('Password');
  await user.fill({ secret: 'hunter2' });
  expect(await user.phone.dump(style)).toContain(`text="${dumped}"`);
  expect((await user.find('secret', style)).text).toBe('•••••••');
});

test("Android's own limit for a single line is none of the app's", async () => {
  const user = await openForm([field('free'), field('short', { maxLength: 8 })]);
  expect(await user.phone.dump('appium')).toContain('max-text-length="5000"');
  expect([(await user.find('free', 'appium')).maxLength, (await user.find('short', 'appium')).maxLength]).toEqual([
    undefined,
    8,
  ]);
});

test('set-text obeys the length of a field, but not its input type', async () => {
  const user = await openForm([field('count', { inputType: 'number', maxLength: 4 })]);
  await user.fill({ count: '1a2b3c' });
  expect(user.app.values.count).toBe('1a2b');
});
