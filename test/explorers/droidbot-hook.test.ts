import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { testDaemon } from '../support/daemon.js';
import { submitsOf, testRuntime } from '../support/sessions.js';
import { HumanoidClient, rpc } from './droidbot-client.js';

const appOf = (widgets, screens = {}) =>
  createApp({
    version: 1,
    package: 'com.example.club',
    name: 'Club',
    screens: { join: { title: 'Join the club', widgets }, welcome: { title: 'Welcome' }, ...screens },
  });
const submit = { type: 'button', text: 'Continue', submit: true, go: 'welcome' };
const field = (id, label, more = {}) => ({
  type: 'field',
  id,
  label,
  rules: [{ required: true, message: 'Required' }],
  ...more,
});

async function daemonWith(options = {}) {
  const runtime = testRuntime();
  const { url } = await testDaemon({ filler: runtime.filler, sessions: runtime.sessions, ...options });
  return { url, runtime, sessions: runtime.sessions };
}

/** A client on a session of its own, which knows the device if asked to. */
async function hooked(app, { hasDevice = false, ...session } = {}) {
  const { url, sessions } = await daemonWith();
  const client = new HumanoidClient('', app);
  const device = hasDevice ? await VirtualDevice.start(client.phone) : undefined;
  onTestFinished(() => device?.close());
  const id = sessions.create({ ...session, device: device && `tcp://${device.serial}` });
  client.url = `${url}/v1/sessions/${id}/droidbot/`;
  const events = () => sessions.describe(id, 0, 1000).steps.flatMap(step => step.event ?? []);
  return { client, events, sessions };
}

const view = (text, more = {}) => ({
  class: 'android.widget.TextView',
  package: 'com.example.club',
  text,
  bounds: [
    [0, 0],
    [100, 100],
  ],
  children: [],
  ...more,
});
const request = (...children) => ({ view_tree: view(null, { children }) });
const prediction = (history = []) => ({
  history_view_trees: [view('Nothing to do')],
  history_events: history,
  possible_events: [view('One'), view('Two'), view('Three')].map(one => ({ event_type: 'touch', view: one })),
});

describe('getting through forms', () => {
  it('signs up to the shop at the bare address, its rejection included', async () => {
    const { url, runtime } = await daemonWith();
    const shop = loadApp('shop');
    const client = new HumanoidClient(`${url}/`, shop);
    await client.runUntil(() => shop.screen === 'home');
    expect(submitsOf(shop)).toEqual([false, true]);
    expect(runtime.store.sessions(10)).toMatchObject([{ app: 'com.example.shop' }]);
  });

  it('submits again on a screen that looks just as before', async () => {
    const app = appOf([
      field('pin', 'Choose a 4-digit PIN', {
        password: true,
        rules: [{ taken: 2, message: 'This PIN is already taken' }],
      }),
      submit,
    ]);
    const { client } = await hooked(app);
    await client.runUntil(() => app.screen === 'welcome', 15);
    expect(submitsOf(app)).toEqual([false, false, true]);
  });

  it('gets an event sent that DroidBot has already tried in that state', async () => {
    const app = appOf([
      { type: 'text', text: 'Members only' },
      { type: 'button', text: 'Open', go: 'welcome' },
    ]);
    const target = { bounds: [], resourceId: '', label: 'Open' };
    const script = [{ type: 'none' }, { type: 'none' }, { type: 'back' }, { type: 'tap', target }];
    const sessions = { next: async () => ({ action: script.shift() ?? { type: 'none' } }), report: async () => 0 };
    const client = new HumanoidClient(`${(await testDaemon({ sessions })).url}/v1/sessions/a/droidbot`, app);
    await client.phone.launch(app.packageName);
    await client.runUntil(() => app.screen === 'welcome', 2);
    target.bounds = client.sent.at(-1).view.bounds.flat();
    await client.runUntil(() => false, 3);
    expect(app.state.pressed).toHaveLength(2);
    expect(app.screen).toBe('welcome');
  });

  it('carries markup, quotes and other scripts intact', async () => {
    const name = `<Zoë & "李"> O'Neil ]]>`;
    const app = appOf([field('name', 'Full name'), submit]);
    const { client } = await hooked(app, { values: { name } });
    await client.runUntil(() => app.screen === 'welcome', 6);
    expect(app.state.variables.get('name')).toBe(name);
  });

  it('types two dashes and presses Enter on the device, and takes no UiAutomation', async () => {
    const app = appOf([field('name', 'Full name', { enter: 'submit' })]);
    const { client } = await hooked(app, { values: { name: 'a--b - c' }, hasDevice: true });
    const fetched = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetched.mockRestore());
    await client.runUntil(() => app.state.submissions.length, 6);
    expect(app.state.submissions).toMatchObject([{ values: { name: 'a--b - c' } }]);
    const timings = fetched.mock.settledResults.map(({ value }) => value.headers.get('server-timing'));
    expect(timings.filter(timing => timing !== 'app;dur=0.0')).toHaveLength(2);
    expect(client.phone.shellHistory.join()).not.toMatch(/uiautomator|instrument/);
  });

  it('asks the device what is in front while DroidBot is still capturing, and only for the screen to decide on', async () => {
    const { client, sessions } = await hooked(appOf([field('email', 'Email'), submit]), { hasDevice: true });
    const next = vi.spyOn(sessions, 'next');
    await client.runUntil(() => next.mock.calls.length >= 2);
    expect(next.mock.lastCall[1]).toMatchObject({
      activity: expect.stringMatching(/Join/),
      processId: expect.stringMatching(/^\d+$/),
    });

    // After one capture more, what the device said is of an older screen.
    await client.capture();
    await client.step();
    expect(next.mock.lastCall[1]).not.toHaveProperty('processId');
  });

  it('scrolls to the rest of a long form on the device', async () => {
    const app = appOf([...Array.from({ length: 16 }, (_, index) => field(`note${index}`, `Note ${index}`)), submit]);
    const { client } = await hooked(app, { hasDevice: true });
    await client.runUntil(() => app.screen === 'welcome', 30);
    expect(submitsOf(app)).toEqual([true]);
    expect(client.phone.shellHistory.join()).toContain('input swipe');
  });

  it('says so to the session, and types no garbled text, where it has no device', async () => {
    const app = appOf([field('name', 'Full name'), submit]);
    const { client, events } = await hooked(app, { values: { name: 'a--b' } });
    await client.runUntil(() => false, 4);
    expect(client.sent.map(({ text }) => text)).not.toContain('a--b');
    expect(events()).toContainEqual({ type: 'failed', text: expect.stringContaining('without the device') });
  });
});

describe("DroidBot's own turns", () => {
  it('keep their order and their text', async () => {
    const { url } = await daemonWith();
    expect(JSON.parse(await rpc(`${url}/RPC2`, 'predict', prediction()))).toEqual({
      indices: [0, 1, 2],
      text: 'Hello World',
    });
  });

  it('are reported once each, with the crash that one of them caused', async () => {
    const app = appOf([
      { type: 'button', id: 'rules', text: 'Rules', crash: 'java.lang.IllegalStateException: no rules' },
    ]);
    const { client, events } = await hooked(app, { hasDevice: true });
    await client.runUntil(() => client.sent.filter(({ intent }) => intent).length === 2);
    await client.step();
    const reported = events().map(({ action, text }) => text ?? `${action.type} ${action.target?.label ?? ''}`.trim());
    expect(reported).toEqual([
      'launch',
      'tap Join the club',
      'tap Rules',
      expect.stringContaining('no rules'),
      'launch',
    ]);
  });

  it('start a new session at the bare address when DroidBot starts again', async () => {
    const { url, runtime } = await daemonWith();
    const back = { event_type: 'key', name: 'BACK' };
    for (const length of [1, 2, 3, 3, 1]) await rpc(url, 'predict', prediction(Array(length).fill(back)));
    expect(runtime.store.sessions(10)).toHaveLength(2);
  });
});

it('names a state by its content, whatever the time and the focus', async () => {
  const { url } = await daemonWith();
  const nameOf = (...views) => rpc(url, 'render_view_tree', request(...views));
  const input = (text, focused = false) => view(text, { editable: true, focused });
  const plain = await nameOf(view('9:41 AM'), view('Resend in 29s'), input('Email'));
  expect(await nameOf(view('12:05 PM'), view('Resend in 8s'), input('Email', true))).toBe(plain);
  const others = await Promise.all([
    nameOf(view('9:41 AM'), view('Resend in 29s'), input('a@b.io')),
    nameOf(view('9:41 AM'), view('Resend in 29s'), input('Email'), view('Enter a valid address')),
    nameOf(view('Step 1 of 3')),
    nameOf(view('Step 2 of 3')),
    nameOf(input('10:30')),
    nameOf(input('11:30')),
  ]);
  expect(new Set([plain, ...others]).size).toBe(7);
  const structureOf = (...views) => rpc(url, 'render_content_free_view_tree', request(...views));
  expect(await structureOf(view('One'))).toBe(await structureOf(view('Two')));
  expect(await structureOf(view('One'))).not.toBe(await structureOf(view('One', { resource_id: 'title' })));
});

it('always answers its three methods, and any other with a fault', async () => {
  const { url } = await daemonWith();
  for (const method of ['render_view_tree', 'render_content_free_view_tree'])
    for (const odd of [{ view_tree: {} }, { view_tree: { children: [1, null] } }, '{"view_tree": ', ''])
      expect(await rpc(url, method, odd)).toMatch(/^\w+/);
  const indicesOf = async (address, odd) => JSON.parse(await rpc(address, 'predict', odd)).indices;
  expect(await indicesOf(url, { ...prediction(), history_view_trees: [{}] })).toEqual([0, 1, 2]);
  expect(await indicesOf(`${url}/v1/sessions/none/droidbot/`, prediction())).toEqual([0, 1, 2]);
  expect(await indicesOf(url, 'not JSON')).toEqual([0]);
  await expect(rpc(url, 'train', {})).rejects.toThrow('There is no method train.');
});

it('takes the token as a password, on the hook alone, and no web page', async () => {
  const { url } = await daemonWith({ token: 'se:cret' });
  const basic = password => ({ authorization: `Basic ${btoa(`fillip:${password}`)}` });
  const render = headers => rpc(url, 'render_view_tree', request(), headers);
  await expect(render(basic('se:cret'))).resolves.toMatch(/^\w+/);
  await expect(render(basic('wrong'))).rejects.toThrow('401');
  await expect(render({})).rejects.toThrow('401');
  await expect(render({ ...basic('se:cret'), origin: 'https://page.example' })).rejects.toThrow('403');
  expect((await fetch(`${url}/v1/health`, { headers: basic('se:cret') })).status).toBe(401);
});
