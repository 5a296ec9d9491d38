import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { drive } from '../../bench/support/phone-driver.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { parseTests } from '../../src/testcase/read-tests.js';
import { outline, run } from '../replay/rig.js';
import { fillip } from '../support/cli.js';
import { pursue } from '../support/goals.js';
import { scratchFolder } from '../support/scratch.js';
import { testRuntime } from '../support/sessions.js';

describe('a session with a goal', () => {
  it('types what the goal names, once, and asserts that it shows', async () => {
    const todo = loadApp('todo');
    const { last, test } = await pursue(todo, 'add a task called "Buy milk"');
    expect([last.isReached, todo.state.lists.get('tasks')]).toEqual([true, ['Buy milk']]);
    expect(outline(test).at(-1)).toBe('expect text "Buy milk" to be present');
  });

  it('changes the field that the goal names, and leaves the others empty', async () => {
    const field = (id, label) => ({ type: 'field', id, label });
    const widgets = [field('city', 'City'), field('site', 'Website'), { type: 'button', text: 'Save', go: 'saved' }];
    const screens = { start: { title: 'Profile', widgets }, saved: { title: 'Profile saved' } };
    const app = createApp({ version: 1, package: 'com.example.a', name: 'A', screens });
    const { test } = await pursue(app, 'set the city to "Bergen"');
    expect(test.steps.filter(({ type }) => type === 'type').map(({ text }) => text)).toEqual(['Bergen']);
  });

  it.each([
    ['sign up', true],
    ['open the settings', false],
  ])('submits a form once that stays behind its welcome, to %s', async (goal, isReached) => {
    const fields = ['Email', 'Password'].map(label => ({ type: 'field', id: label.toLowerCase(), label }));
    const screens = {
      start: { widgets: [...fields, { type: 'button', text: 'Create account', submit: true, go: 'welcome' }] },
      welcome: { window: 'dialog', title: 'Welcome', widgets: [{ type: 'button', text: 'OK', back: true }] },
    };
    const app = createApp({ version: 1, package: 'com.example.a', name: 'A', screens });
    const { sessions } = testRuntime();
    const phone = new Phone({ apps: [app] });
    await phone.launch(app.packageName);
    const id = sessions.create({ goal });
    const last = (await drive(sessions, id, phone, { until: ({ action }) => action.type === 'done' })).at(-1);
    const test = (await sessions.tests(id, {})).drafts.find(({ isGoal }) => isGoal)?.test;
    expect([app.state.submissions.length, Boolean(last.isReached)]).toEqual([1, isReached]);
    expect(test && outline(test).at(-1)).toEqual(isReached ? expect.stringContaining('Welcome') : undefined);
  });

  it('passes the forms in its way, and fills fields that no step names', async () => {
    const shop = loadApp('shop');
    const { test } = await pursue(shop, "search for 'lamp' and add the first result to the cart");
    expect(shop.state.lists.get('cart')).toEqual([expect.stringMatching(/× Brass desk lamp$/)]);
    expect((await run(test, loadApp('shop'))).failure).toBeUndefined();
  });

  it('looks behind other screens, and leaves the dead ends out of the test', async () => {
    const link = (text, go) => ({ type: 'button', text, go });
    const app = createApp({
      version: 1,
      package: 'com.example.a',
      name: 'A',
      screens: {
        start: { title: 'Start', widgets: [link('Menu', 'empty'), link('Extras', 'extras')] },
        empty: { title: 'Nothing here' },
        extras: { title: 'More to see', widgets: [link('Licences', 'licences')] },
        licences: { title: 'Open source' },
      },
    });
    const { test } = await pursue(app, 'tap "Licences"');
    expect(app.state.pressed).toEqual(['Menu', 'Extras', 'Licences']);
    expect(outline(test).slice(1)).toEqual(['tap "Extras"', 'tap "Licences"', 'expect "Open source" to be present']);
  });

  it('says at which task it gave up, presses nothing destructive meanwhile, and has no test', async () => {
    const todo = loadApp('todo');
    const { last, test } = await pursue(todo, 'book a flight');
    expect([last.isReached, test]).toEqual([false, undefined]);
    expect(last.reason).toMatch(/given up at "book a flight": no control/);
    expect(todo.state.pressed).not.toContain('Delete all tasks');
  });

  it('logs out where the goal says so, unless that is denied', async () => {
    expect((await pursue(loadApp('shop'), 'sign out')).last.isReached).toBe(true);
    expect((await pursue(loadApp('shop'), 'sign out', { deny: ['Log out'] })).last.reason).toContain('denied');
  });

  it('stores no password that the goal gives', async () => {
    const shop = loadApp('shop');
    const { stored } = await pursue(shop, 'sign up with the password "fourteen and 1 more"');
    expect([...shop.state.accounts.values()]).toEqual(['fourteen and 1 more']);
    expect(stored).not.toContain('fourteen and');
  });
});

describe('fillip generate', () => {
  it("prints the logic of another app's test", async () => {
    const file = join(scratchFolder(), 'add.yaml');
    writeFileSync(
      file,
      'version: 1\nname: Add a chore\napp: com.other\nsteps:\n  - launch\n  - tap: New chore\n  - tap: Keep\n',
    );
    const { code, stdout } = await fillip(['generate', '--app', 'com.example.todo', '--print-logic', '--from', file]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/New chore[^]*Keep/)]);
  });

  it('writes a test whose assertion holds only after the deed', async () => {
    const device = await VirtualDevice.start(new Phone({ apps: [loadApp('todo')] }));
    onTestFinished(() => device.close());
    const flags = ['--app', 'com.example.todo', '--device', `tcp://${device.serial}`, '--backend', 'shell'];
    const { code, stdout } = await fillip(['generate', 'add a to-do and remove it', ...flags]);
    const [{ test }] = parseTests(stdout, 'stdout');
    expect([code, test.name, test.steps.at(-1).type]).toEqual([0, 'Add a to-do and remove it', 'absent']);
    const kept = { ...test, steps: test.steps.toSpliced(-2, 1) };
    expect((await run(kept, loadApp('todo'))).failure.message).toContain('is still there');
  }, 90_000);
});
