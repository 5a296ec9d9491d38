import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { drive } from '../../bench/support/phone-driver.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { parseTests } from '../../src/testcase/read-tests.js';
import { outline, run } from '../replay/rig.js';
import { fillip } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { testRuntime } from '../support/sessions.js';

async function pursue(app, goal, runtime = testRuntime()) {
  const phone = new Phone({ apps: [app] });
  await phone.launch(app.packageName);
  const id = runtime.sessions.create({ goal });
  const last = (await drive(runtime.sessions, id, phone, { until: ({ action }) => action.type === 'done' })).at(-1);
  const test = (await runtime.sessions.tests(id, {})).drafts.find(({ isGoal }) => isGoal)?.test;
  return { id, last, test };
}

const link = (text, go) => ({ type: 'button', text, go });
const appOf = (name, screens) => createApp({ version: 1, package: `com.example.${name}`, name, screens });
const reader = () =>
  appOf('reader', {
    start: { title: 'Home', widgets: [link('Weather', 'weather'), link('Settings', 'settings'), link('Menu', 'menu')] },
    weather: { title: 'Sunny' },
    menu: { title: 'Menu', widgets: [link('About us', 'about')] },
    settings: { title: 'Settings', widgets: [link('About this app', 'about')] },
    about: { title: 'About' },
  });

describe('a goal that names a usage', () => {
  it('is guided through the forms in its way to an end state, and its test replays', async () => {
    const shop = loadApp('shop');
    const { last, test } = await pursue(shop, 'add-cart');
    expect([last.reason, shop.state.lists.get('cart')?.length]).toEqual(['the goal is reached', 1]);
    expect((await run(test, loadApp('shop'))).failure).toBeUndefined();
  });

  it('is given up in an app that lacks it', async () => {
    const { last, test } = await pursue(reader(), 'add-cart');
    expect([last.isReached, test]).toEqual([false, undefined]);
  });

  it.each(['add-cart', 'add to cart'])('is not reached if the app refuses its last press: %s', async goal => {
    const widgets = [{ type: 'text', text: '$12.00' }, link('Add to cart', 'refusal')];
    const refusal = {
      title: 'Brass lamp',
      widgets: [...widgets, { type: 'text', text: 'Error: this item could not be added' }],
    };
    const { last } = await pursue(appOf('lamps', { start: { title: 'Brass lamp', widgets }, refusal }), goal);
    expect([last.isReached, last.reason]).toEqual([false, expect.stringContaining('could not be added')]);
  });

  it("goes on where a list's button only opens the item", async () => {
    const price = { type: 'text', text: '$12.00' };
    const lamps = appOf('lamps', {
      start: { title: 'Lamps', widgets: [price, link('Add to cart', 'item'), price, link('Add to cart', 'item')] },
      item: { title: 'Brass lamp', widgets: [price, link('Add to cart', 'added')] },
      added: { title: 'Added to your cart' },
    });
    const { last } = await pursue(lamps, 'add-cart');
    expect([last.isReached, lamps.state.visited.has('added')]).toEqual([true, true]);
  });

  it('deletes nothing on a screen that is not its own', async () => {
    const notes = appOf('notes', {
      start: { title: 'Notes', widgets: [link('Delete all', 'gone')] },
      gone: { title: 'Empty' },
    });
    const { last } = await pursue(notes, 'remove-cart');
    expect([last.isReached ?? false, notes.state.pressed]).toEqual([false, []]);
  });

  it("follows a new usage, taught by another app's session", async () => {
    const dataDir = scratchFolder();
    const florist = (name, first, second) =>
      appOf(name, {
        start: { title: 'Start', widgets: [link('Roses', 'roses'), link(first, 'gifts')] },
        roses: { title: 'Red ones' },
        gifts: { title: 'For someone', widgets: [link('Cards', 'roses'), link(second, 'wrapped')] },
        wrapped: { title: 'All wrapped up' },
      });
    const runtime = testRuntime({ dataDir });
    const { id } = await pursue(florist('a', 'Gifts', 'Gift wrap'), 'tap "Gifts", then tap "Gift wrap"', runtime);
    const added = await fillip(['library', 'add', id, '--usage', 'Gift Wrap', '--data-dir', dataDir, '--json']);
    expect(readFileSync(JSON.parse(added.stdout).entries[0].file, 'utf8')).toMatch(/usage: gift-wrap[^]*screen: /);
    const diagram = await fillip(['library', 'usages', 'gift-wrap', '--data-dir', dataDir]);
    expect(diagram.stdout).toMatch(/-->.*gift/i);

    const other = florist('b', 'Gift ideas', 'Add gift wrapping');
    const { last } = await pursue(other, 'gift wrap', runtime);
    expect([last.isReached, other.state.pressed]).toEqual([true, ['Gift ideas', 'Add gift wrapping']]);
  }, 60_000);
});

describe('fillip generate', () => {
  async function generate(flags, input = undefined) {
    const device = await VirtualDevice.start(new Phone({ apps: [reader()] }));
    onTestFinished(() => device.close());
    const target = ['--app', 'com.example.reader', '--device', `tcp://${device.serial}`, '--backend', 'shell'];
    const { stdout, stderr } = await fillip(['generate', 'about', ...target, ...flags], { input });
    return { stderr, ways: parseTests(stdout, 'stdout').map(({ test }) => outline(test)[1]) };
  }

  it('writes several different tests of one usage', async () => {
    expect((await generate(['--count', '2'])).ways.toSorted()).toEqual(['tap "Menu"', 'tap "Settings"']);
  }, 90_000);

  it("takes a person's pick, and asks again after a wrong answer", async () => {
    const { ways, stderr } = await generate(['--interactive'], '9\n2\n');
    expect(stderr).toContain('There are suggestions 1 to');
    expect(ways).toEqual([`tap "${/^2 +(\w+)/m.exec(stderr)[1]}"`]);
  }, 90_000);
});

it('refuses a usage that has no name or no model', async () => {
  const file = join(scratchFolder(), 'test.yaml');
  writeFileSync(file, 'version: 1\nname: Open\napp: com.other\nsteps:\n  - tap: Open\n');
  const runs = await Promise.all([
    fillip(['library', 'add', file, '--usage', '!']),
    fillip(['library', 'usages', 'fly']),
  ]);
  expect(runs.map(({ code }) => code)).toEqual([2, 2]);
  expect(runs[1].stderr).toContain('add-cart');
}, 60_000);
