import { describe, expect, it } from 'vitest';
import { drive } from '../../bench/support/phone-driver.js';
import { fromTestCase } from '../../src/guide/library/readers/own-tests.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { testRuntime } from '../support/sessions.js';
import { outline, run, testOf } from './rig.js';

const switches = [
  { type: 'switch', id: 'sounds', label: 'Sounds', checked: true },
  { type: 'checkbox', id: 'backups', label: 'Backups' },
];
const settings = () =>
  createApp({
    version: 1,
    package: 'com.example.a',
    name: 'A',
    screens: { start: { title: 'Options', widgets: [...switches, { type: 'text', text: 'Note' }] } },
  });

describe('checked and unchecked', () => {
  it.each([
    [['checked: Sounds', 'unchecked: { id: backups }', 'tap: Sounds', 'unchecked: Sounds'], undefined],
    [['unchecked: Sounds'], 'It is on.'],
    [['checked: Backups'], 'It is off.'],
    [['unchecked: Note'], expect.stringContaining('It is no switch')],
    [['unchecked: Colours'], 'Nothing matches "Colours".'],
  ])('replays %j', async (steps, message) => {
    const app = settings();
    expect((await run(testOf(app, steps), app)).failure?.message).toEqual(message);
  });

  it('becomes the state of the click on that switch in the library', () => {
    const row = caption => `{ id: switch_widget, rightOf: ${caption} }`;
    const steps = ['tap: Sounds', `tap: ${row('Backups')}`, `unchecked: ${row('Sounds')}`, `checked: ${row('Sync')}`];
    const [{ steps: logic }] = fromTestCase(testOf(settings(), steps), String).tests;
    expect(logic.map(({ ways: [{ action, checked }] }) => [action, checked])).toEqual([
      ['click', false],
      ['click', undefined],
      ['present', undefined],
    ]);
  });
});

describe('the test of a goal about a switch', () => {
  async function testFor(app, goal) {
    const { sessions } = testRuntime();
    const phone = new Phone({ apps: [app] });
    await phone.launch(app.packageName);
    const id = sessions.create({ goal });
    await drive(sessions, id, phone, { until: ({ action }) => action.type === 'done' });
    return (await sessions.tests(id, {})).drafts.find(({ isGoal }) => isGoal).test;
  }

  it('ends in its state, and fails without the tap', async () => {
    const test = await testFor(loadApp('todo'), 'turn on dark mode');
    expect(outline(test).at(-1)).toBe('expect id "dark_theme" to be checked');
    expect((await run(test, loadApp('todo'))).failure).toBeUndefined();
    const untouched = { ...test, steps: test.steps.toSpliced(-2, 1) };
    expect((await run(untouched, loadApp('todo'))).failure.message).toBe('It is off.');
  });

  it('asserts each state where it was seen', async () => {
    expect(outline(await testFor(settings(), 'turn off sounds, then turn on backups')).slice(1)).toEqual([
      'tap id "sounds"',
      'expect id "sounds" to be unchecked',
      'tap id "backups"',
      'expect id "backups" to be checked',
    ]);
  });

  it('only asserts a state that the switch had already', async () => {
    const test = await testFor(settings(), 'turn on sounds');
    expect(outline(test).slice(1)).toEqual(['expect id "sounds" to be checked']);
  });
});
