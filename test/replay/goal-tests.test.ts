// The test of a goal must hold on another day, and must fail without its last action.
import { expect, it, onTestFinished } from 'vitest';
import { withoutLastAction } from '../../bench/goals/attempt.js';
import { replayOptions } from '../../bench/replay/bench-device.js';
import { skippingClock } from '../../bench/support/skipping-clock.js';
import { generate } from '../../src/replay/generate.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { pursue } from '../support/goals.js';
import { testRuntime } from '../support/sessions.js';
import { appOf, outline, run } from './rig.js';

const link = (text, go, more = {}) => ({ type: 'button', text, go, ...more });

const marina = () =>
  appOf({
    home: {
      title: 'Marina',
      widgets: [link('Book a berth', 'berth'), link('Loan', 'loan'), { type: 'list', from: 'berths' }],
    },
    berth: {
      title: 'Book a berth',
      widgets: [
        { type: 'date', id: 'day', label: 'Date', format: 'DD/MM/YYYY' },
        { type: 'dropdown', id: 'time', label: 'Time', options: ['09:00', '13:00'] },
        { type: 'button', text: 'Book', submit: true, add: { to: 'berths', text: 'Berth {day} {time}' }, back: true },
      ],
    },
    loan: {
      title: 'Loan',
      widgets: [
        { type: 'text', text: 'Oars, due in 3 days', unless: 'longer' },
        { type: 'text', text: 'Oars, renewed and due in 21 days', when: 'longer' },
        { type: 'button', text: 'Renew', set: { longer: 'yes' } },
      ],
    },
  });

it('sets a date that the goal gives from today, and asserts the row that has it', async () => {
  const { test } = await pursue(marina(), 'Book a berth tomorrow at 13:00');
  expect(test.steps.map(({ type }) => type)).toEqual(['launch', 'tap', 'set', 'choose', 'tap', 'present']);
  const later = Date.now() + 45 * 86_400_000;
  const clock = { ...replayOptions.clock, now: () => later };
  const app = marina();
  expect((await run(test, app, { clock }, { clock: clock.now })).failure).toBeUndefined();
  const tomorrow = new Date(later + 86_400_000).toLocaleDateString('en-GB');
  expect(app.state.lists.get('berths')).toEqual([`Berth ${tomorrow} 13:00`]);
});

it('asserts the new words of a text whose figure may change', async () => {
  const { test } = await pursue(marina(), 'Open the loan and renew it');
  expect(outline(test).at(-1)).toContain('Oars, renewed and due in');
  expect((await run(withoutLastAction(test), marina())).failure).toBeDefined();
});

it('asserts the toast where nothing else shows the goal', async () => {
  const backup = toast => appOf({ home: { title: 'Backup', widgets: [{ type: 'button', text: 'Sync', toast }] } });
  const { test } = await pursue(backup('Synced successfully'), 'sync');
  expect(test.steps.at(-1)).toEqual({ type: 'toast', text: 'Synced successfully' });
});

it('writes no test that would pass without its last action', async () => {
  const widgets = [
    { type: 'text', text: 'Backup is idle' },
    { type: 'text', text: '12:30', when: 'at' },
    { type: 'button', text: 'Poke', set: { at: 'yes' } },
  ];
  const app = appOf({ home: { title: 'Backup', widgets } });
  const { last, test } = await pursue(app, 'tap Poke and check that "Backup is idle" is shown');
  expect([last.isReached, test]).toEqual([true, undefined]);
});

it("replays with a new one-time code, and not with the session's", async () => {
  const sendCode = { text: 'Your verification code is {sentCode}' };
  const app = appOf({
    start: {
      title: 'Sign up',
      widgets: [
        { type: 'field', id: 'email', label: 'Email' },
        { type: 'field', id: 'password', label: 'Password', inputType: 'password' },
        link('Create account', 'verify', { submit: true, sendCode }),
      ],
    },
    verify: {
      title: 'Verify',
      widgets: [
        { type: 'code', id: 'otp', label: 'Enter the code we texted you', wrong: 'That code is wrong' },
        link('Verify', 'home', { submit: true, clearHistory: true }),
      ],
    },
    home: { title: 'Welcome', widgets: [link('Log out', 'start')] },
  });
  const clock = skippingClock();
  const phone = await VirtualDevice.start(new Phone({ apps: [app], clock: clock.now }));
  onTestFinished(() => phone.close());
  const runtime = testRuntime({ backend: 'shell', clock });
  const device = `tcp://${phone.serial}`;
  const result = await generate(runtime.sessions, await runtime.openDevice(device), {
    session: { goal: 'sign up', app: { package: app.packageName }, device },
    deadlineMs: 60_000,
    replay: { ...replayOptions, clock, timeoutMs: 2000 },
    onStep: () => undefined,
  });
  expect(result).toMatchObject({ verdict: 'reached', test: { name: 'Sign up' } });
});
