import { expect, test } from 'vitest';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { explore, submitsOf, summary } from '../support/sessions.js';

test.each(['classic', 'appium'])(
  'shop, from a %s dump: gets past onboarding, signs up after a rejection, and later signs in',
  async style => {
    const shop = loadApp('shop');
    const { follow, tap } = await explore(shop, { style });
    await follow();
    expect(submitsOf(shop).slice(0, 2)).toEqual([false, true]);
    expect(shop.state.visited).toContain('home');

    await tap('Account');
    expect((await follow()).map(summary)).toEqual(['none']);
    await tap('Log out');
    await follow();
    expect(shop.state.submissions.filter(({ screen }) => screen === 'sign-in')).toMatchObject([{ accepted: true }]);
  },
);

test('shop: fills a long checkout, and pays only if allowed', async () => {
  for (const allow of [[], ['pay']]) {
    const shop = loadApp('shop');
    const { follow, tap } = await explore(shop, { session: { allow } });
    await follow();
    await tap('Canvas backpack');
    await follow();
    if (shop.screen !== 'cart') await tap('Cart');
    await tap('Go to checkout');
    const answers = await follow();
    expect(answers.map(summary)).toContain('swipe up');
    expect(shop.state.submissions.some(({ screen, accepted }) => screen === 'checkout' && accepted)).toBe(
      allow.length > 0,
    );
    const typedInto = answers.filter(({ action }) => action.type === 'type').map(({ action }) => action.target.label);
    expect(typedInto.some(label => /card number/i.test(label))).toBe(allow.length > 0);
    if (!allow.length) expect(answers.at(-1).reason).toContain('allow: [pay]');
  }
});

test('to-do: adds one task by Enter, and one in a dialog with a date', async () => {
  const todo = loadApp('todo');
  const { follow, tap } = await explore(todo);
  expect((await follow()).map(summary)).toEqual(['type Add a task', 'enter', 'none']);
  await tap('New task');
  await follow();
  expect(todo.state.lists.get('tasks')).toHaveLength(2);
});

test('travel, in German: takes suggestions, confirms pickers, chooses from a list and comes back from an error page', async () => {
  const travel = loadApp('travel');
  const { follow, tap } = await explore(travel);
  await follow();
  expect(travel.screen).toBe('results');
  await tap('06:34 – 10:58, direkt, 39,90 €');
  await follow();
  expect(travel.screen).toBe('overview');
  expect(travel.state.pressed).not.toContain('Jetzt kaufen');
});

test('bank: takes a code from a notification, mends a PIN, ticks each box once, and learns limits from dialogs and toasts', async () => {
  const bank = loadApp('bank');
  const { follow, tap } = await explore(bank, { session: { allow: ['pay'] } });
  const steps = (await follow()).map(summary);
  expect(bank.screen).toBe('overview');
  expect(steps.filter(step => step.startsWith('tap I '))).toHaveLength(4);

  await tap('Card limits');
  await follow();
  expect(bank.state.submissions.at(-1)).toMatchObject({ screen: 'limits', accepted: true });
  await tap('New transfer');
  await follow();
  expect(bank.screen).toBe('review');
});
