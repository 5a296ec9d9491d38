import { describe, expect, it, onTestFinished } from 'vitest';
import { carryOut } from '../../bench/support/phone-driver.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { scratchFolder } from '../support/scratch.js';
import { dump, text } from '../support/screens.js';
import { explore, summary, testRuntime } from '../support/sessions.js';

const never = new AbortController().signal;

async function beside(app, session = {}) {
  const runtime = testRuntime();
  const run = await explore(app, { runtime, session });
  return {
    ...run,
    next: async (request = {}) =>
      runtime.sessions.next(run.id, { screen: readScreen(await run.phone.dump()), ...request }, never),
    report: event => runtime.sessions.report(run.id, [event]),
    summary: () => runtime.sessions.summary(run.id),
  };
}

const appOf = widgets =>
  createApp({ version: 1, package: 'com.example.a', name: 'A', screens: { start: { title: 'Start', widgets } } });
const labelsOf = ({ candidates }) => candidates.map(({ action }) => action.target?.label ?? action.type);

describe('a place', () => {
  it('is the same as a form fills, fails and scrolls, and another after it', async () => {
    const { follow } = await beside(loadApp('shop'));
    const answers = await follow();
    const onForm = answers.filter(({ action, submits }) => action.type === 'type' || submits);
    expect(onForm.length).toBeGreaterThan(7);
    expect(new Set(onForm.map(({ place }) => place)).size).toBe(1);
    expect(answers.at(-1).place).not.toBe(onForm[0].place);
  });
});

describe('candidates', () => {
  const buttons = ['Orders', 'Help', 'Log out'].map(text => ({ type: 'button', text }));

  it('put the untried first, and leave out what is risky', async () => {
    const { next, report } = await beside(appOf(buttons));
    const first = await next({ candidates: 10 });
    expect(labelsOf(first)).toEqual(['Orders', 'Help', 'back']);
    await report({
      type: 'action',
      action: { type: 'tap', target: { bounds: first.candidates[0].action.target.bounds } },
    });
    expect(labelsOf(await next({ candidates: 2 }))).toEqual(['Help', 'Orders']);
  });

  it('offer to wait on a screen that is loading, though not for ever', async () => {
    const { next, report } = await beside(
      createApp({
        version: 1,
        package: 'com.example.a',
        name: 'A',
        screens: { start: { loading: 9, widgets: buttons } },
      }),
    );
    expect(labelsOf(await next({ candidates: 5 }))).toEqual(['wait', 'back']);
    for (let time = 0; time < 2; time++) await report({ type: 'action', action: { type: 'wait' } });
    expect(labelsOf(await next({ candidates: 5 }))).toEqual(['back', 'wait']);
  });

  it("start with Fillip's own answer, which comes again if the caller chose another", async () => {
    const { next, report } = await beside(
      appOf([
        { type: 'field', id: 'email', label: 'Email' },
        { type: 'field', id: 'city', label: 'City' },
        { type: 'button', text: 'Save', submit: true },
      ]),
    );
    const { action, candidates } = await next({ candidates: 3 });
    expect(candidates[0]).toMatchObject({ action, score: 1 });
    await report({ type: 'action', action: { type: 'swipe', direction: 'up' }, instead: true });
    expect((await next()).action).toEqual(action);
  });
});

describe('a caller that asks only when stuck', () => {
  it('is left alone for four turns on a form, and then helped to its end', async () => {
    const { next } = await beside(appOf([{ type: 'field', id: 'email', label: 'Email' }]));
    const answers = [];
    while (answers.length < 6) answers.push(await next({ onlyWhenStuck: true }));
    expect(answers.map(({ stuck }) => stuck).slice(0, 5)).toEqual([false, false, false, false, true]);
    expect(answers.map(({ action }) => action.type === 'none')).toEqual([true, true, true, true, false, false]);
  });
});

describe('a caller that asks to be steered', () => {
  it('is led to an untried function once it is stuck, then to what else is untried, but to nothing risky', async () => {
    const buttons = ['Log out', 'Widgets', 'Sign up'].map(text => ({ type: 'button', text }));
    const { next } = await beside(appOf(buttons));
    const answers = [];
    while (answers.length < 9) answers.push(summary(await next({ steer: true })));
    expect(answers).toEqual(['none', 'none', 'tap Sign up', 'wait', 'wait', 'tap Widgets', 'wait', 'wait', 'none']);
  });

  const button = (text, go) => ({ type: 'button', text, go });
  const appWith = screens => createApp({ version: 1, package: 'com.example.a', name: 'A', screens });

  /** What a caller that does nothing by itself is told. */
  async function leadsOf({ next, phone }, turns) {
    const answers = [];
    while (answers.length < turns) {
      answers.push(await next({ steer: true }));
      await carryOut(answers.at(-1).action, phone);
    }
    return answers.map(summary).filter(answer => answer !== 'wait');
  }

  it("is led back into a menu for each of its entries but another language, and gets each new screen's first turns", async () => {
    const entries = ['Suomi', 'Oak', 'Elm'];
    const app = appWith({
      start: { title: 'Start', widgets: [button('More', 'menu')] },
      menu: { title: 'Menu', widgets: entries.map(name => button(name, name)) },
      ...Object.fromEntries(entries.map(title => [title, { title }])),
    });
    const leads = await leadsOf(await beside(app), 14);
    expect(leads.join()).toBe('none,none,tap More,none,none,tap Oak,none,none,back,tap Elm,none,none,none,none');
  });

  it('is not led to what it has pressed itself, and is led along the way that it found', async () => {
    const app = appWith({
      start: { title: 'Start', widgets: [button('Oak'), button('More', 'menu')] },
      menu: { title: 'Menu', widgets: [button('Home', 'start'), button('Elm')] },
    });
    const caller = await beside(app);
    for (const label of ['Oak', 'More', 'Home']) {
      await caller.next({ steer: true });
      const { bounds } = readScreen(await caller.phone.dump()).widgets.find(({ text }) => text === label);
      const action = { type: 'tap', target: { bounds } };
      await carryOut(action, caller.phone);
      await caller.report({ type: 'action', action });
    }
    expect(await leadsOf(caller, 3)).toEqual(['none', 'tap More', 'tap Elm']);
  });

  it('is led out of a calendar, and not through its days', async () => {
    const { next, phone } = await beside(appOf([{ type: 'date', id: 'day', label: 'Day' }]));
    const [left, top] = readScreen(await phone.dump()).widgets.find(({ resourceId }) =>
      resourceId.endsWith('/day'),
    ).bounds;
    await phone.tap(left + 5, top + 5);
    const types = [];
    while (types.length < 3) types.push((await next({ steer: true })).action.type);
    expect(types).toEqual(['none', 'none', 'back']);
  });

  it('gets its turn back, though much is still untried', async () => {
    const { next } = await beside(appOf([]));
    const types = [];
    for (let turn = 1; turn <= 23; turn++) {
      const endless = dump(text(`Press ${'x'.repeat(turn)}`, [40, 300, 1040, 400], { clickable: true }));
      const screen = readScreen(endless.replaceAll('com.example.app', 'com.example.a'));
      types.push((await next({ screen, steer: true })).action.type);
    }
    expect(types).toEqual(['none', 'none', ...Array(20).fill('tap'), 'none']);
  });
});

describe('the summary', () => {
  it('names the setting that would unblock each stuck form', async () => {
    const voucher = {
      type: 'field',
      id: 'v',
      label: 'Voucher code',
      rules: [{ required: true, oneOf: ['x'], message: 'Voucher code is not valid' }],
    };
    const stuck = await beside(appOf([voucher, { type: 'button', text: 'Apply', submit: true }]));
    await stuck.follow();
    expect(stuck.summary().forms).toMatchObject([{ result: 'given-up', remedy: 'values: { "Voucher code": … }' }]);

    const card = { type: 'field', id: 'card', label: 'Card number' };
    const paying = await beside(appOf([card, { type: 'button', text: 'Pay', submit: true }]));
    await paying.follow();
    expect(paying.summary().forms).toMatchObject([{ remedy: 'allow: [pay]' }]);
  });

  it("counts only the app's own screens", async () => {
    const { phone, next, summary } = await beside(appOf([{ type: 'text', text: 'Hello' }]));
    await phone.pressKey(3);
    await next();
    await phone.launch('com.example.a');
    await next();
    expect(summary().screens).toMatchObject([{ title: 'Start', visits: 1 }]);
  });
});

describe('beside an explorer that holds UiAutomation', () => {
  it('reads the activity and crashes from the device, and never dumps or starts a server', async () => {
    const app = appOf([{ type: 'button', text: 'Go', crash: 'java.lang.Error: gone' }]);
    const phone = new Phone({ apps: [app], packages: appiumPackages });
    const device = await VirtualDevice.start(phone);
    onTestFinished(() => device.close());
    await phone.launch(app.packageName);
    const { sessions } = testRuntime({ backend: 'appium' });
    const id = sessions.create({ device: `tcp://${device.serial}` });
    const show = async () => sessions.next(id, { screen: readScreen(await phone.dump()), candidates: 1 }, never);
    const [left, top] = (await show()).candidates[0].action.target.bounds;
    await phone.tap(left + 5, top + 5);
    await show();
    expect(sessions.summary(id)).toMatchObject({
      activities: ['com.example.a.StartActivity'],
      crashes: [{ text: 'java.lang.Error: gone' }],
    });
    expect(phone.shellHistory.filter(line => /uiautomator|instrument/.test(line))).toEqual([]);
  });
});

describe('a session that another process writes', () => {
  it('has a summary that keeps up', async () => {
    const dataDir = scratchFolder();
    const [reader, writer] = [testRuntime({ dataDir }).sessions, testRuntime({ dataDir }).sessions];
    const id = writer.create({});
    expect(reader.summary(id).crashes).toEqual([]);
    await writer.report(id, [{ type: 'crash', text: 'java.lang.Error' }]);
    expect(reader.summary(id).crashes).toHaveLength(1);
    expect(await reader.report(id, [])).toBe(1);
  });
});

it("refuses values that would take a session's past the limit, and goes on", async () => {
  const values = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`key ${at}`, `value ${at}`]));
  const { next } = await beside(appOf([{ type: 'text', text: 'Hello' }]), { values });
  await expect(next({ values: { more: 'x' } })).rejects.toMatchObject({ code: 'too-many-values' });
  expect((await next({ values: { 'key 1': 'new' } })).step).toBe(1);
});
