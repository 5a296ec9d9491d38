// What a session takes along to the second thread. Both sides run in this thread here, joined by a real message port.
import { MessageChannel } from 'node:worker_threads';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accountsOf } from '../../src/cli/config/accounts.js';
import { loadConfig } from '../../src/cli/config/load-config.js';
import { serveJobs } from '../../src/daemon/thread-jobs.js';
import { screenLimits } from '../../src/screen/dump-errors.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { Session } from '../../src/session/session.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { FormApp } from '../device/form-app.js';
import { plugPhone } from '../device/rig.js';
import { HumanoidClient } from '../explorers/droidbot-client.js';
import { field, formApp } from '../simulator/helpers.js';
import { testDaemon } from '../support/daemon.js';
import { scratchFolder } from '../support/scratch.js';
import { button, dump, form, input, text } from '../support/screens.js';
import { submitsOf, testRuntime } from '../support/sessions.js';
import { connect } from '../support/web-socket.js';

/** It passes for more fields than the first thread takes. */
const filling = `<!-- ${'EditText '.repeat(1400)}-->`;
const enlarged = xml => xml.replace('</hierarchy>', `${filling}$&`);

async function twoThreads() {
  const dataDir = scratchFolder();
  const [first, second] = [testRuntime({ dataDir }), testRuntime({ dataDir })];
  const meansOf = ({ filler, permissionsFor, sessions, store }) => ({ filler, permissionsFor, sessions, store });
  const startThread = access => {
    const { port1, port2 } = new MessageChannel();
    const options = { ...meansOf(second), ...access, deadlineMs: 10_000, log: pino({ level: 'silent' }) };
    serveJobs(port2, options, async () => {});
    return Object.assign(port1, { terminate: async () => port1.close() });
  };
  const { url, call } = await testDaemon({ ...meansOf(first), startThread });
  const session = async (options = {}) => {
    const { id } = (await call('POST', '/v1/sessions', options)).body;
    const post = verb => async body => (await call('POST', `/v1/sessions/${id}/${verb}`, body)).body;
    const steps = () => first.sessions.describe(id, 0, 100).steps;
    return { id, next: post('next'), report: post('events'), steps };
  };
  const liveCounts = () => [first, second].map(({ sessions }) => sessions.liveCount);
  return { url, call, first, second, session, liveCounts };
}

async function phoneWithForm() {
  const app = formApp([field('email', { label: 'Email' }), field('name', { label: 'Name' })]);
  const { phone, virtual } = await plugPhone({ apps: [new FormApp(), app], packages: appiumPackages });
  await phone.launch(app.packageName);
  const enlarge = () => {
    const hierarchy = phone.hierarchy.bind(phone);
    return vi.spyOn(phone, 'hierarchy').mockImplementation(async (...given) => enlarged(await hierarchy(...given)));
  };
  return { phone, enlarge, options: { device: `tcp://${virtual.serial}`, app: { package: app.packageName } } };
}

test('a large screen that the device gives moves the session, and the threads take turns with UiAutomation', async () => {
  const { session, liveCounts, second } = await twoThreads();
  const { phone, enlarge, options } = await phoneWithForm();
  const moving = await session({ ...options, values: { name: 'Ada Quill' } });
  expect(await moving.next({ perform: true })).toMatchObject({ step: 1, action: { type: 'type' } });
  expect(liveCounts()).toEqual([1, 0]);

  const large = enlarge();
  expect(await moving.next({ perform: true })).toMatchObject({ step: 2, action: { text: 'Ada Quill' } });
  expect(liveCounts()).toEqual([0, 1]);
  expect(await phone.dump()).toContain('Ada Quill');
  expect((await second.openDevice(options.device)).backend).toBe('appium');
  large.mockRestore();

  const staying = await session(options);
  expect(phone.uiAutomationHolder).toBeUndefined();
  for (const one of [moving, staying]) expect(await one.next({})).toHaveProperty('action');
  expect(liveCounts()).toEqual([1, 1]);
});

test('the same over the WebSocket, where a small message does not overtake a large one', async () => {
  const { url, session, liveCounts } = await twoThreads();
  const { phone, enlarge, options } = await phoneWithForm();
  const { ask, socket, receive } = await connect(url);
  enlarge();
  expect(await ask({ method: 'next', session: (await session(options)).id })).toMatchObject({ result: { step: 1 } });
  expect(liveCounts()).toEqual([0, 1]);

  const { id } = await session();
  for (const [at, screen] of [await phone.dump(), form('City')].entries())
    socket.send(JSON.stringify({ id: at, method: 'next', session: id, params: { screen } }));
  expect([await receive(), await receive()]).toMatchObject([
    { id: 0, result: { step: 1 } },
    { id: 1, result: { step: 2 } },
  ]);
  expect(await ask(`{"id": 2, ${filling}`)).toMatchObject({ error: { code: 'invalid-request' } });
});

test('a crash just before a large screen is not lost', async () => {
  const { session, liveCounts } = await twoThreads();
  const { app, phone, virtual } = await plugPhone();
  const launch = vi.spyOn(app, 'launch');
  await phone.shell(`am force-stop ${app.packageName}`);
  await phone.launch(app.packageName);
  const { next, steps } = await session({ device: `tcp://${virtual.serial}`, app: { package: app.packageName } });
  await next(await phone.dump());
  launch.mock.calls[0][0].crash('java.lang.IllegalStateException: no account');
  await phone.launch(app.packageName);
  await next(enlarged(await phone.dump()));
  expect(liveCounts()).toEqual([0, 1]);
  expect(steps().filter(({ event }) => event?.type === 'crash')).toHaveLength(1);
});

test('a session remembers its last screen after the move', async () => {
  const { session } = await twoThreads();
  const tapBefore = async (screen, bounds) => {
    const one = await session();
    await one.next(screen);
    await one.report([
      { type: 'action', action: { type: 'tap', target: { bounds } }, instead: true },
      { type: 'screen', screen: enlarged(screen) },
    ]);
    return one;
  };

  const resend = [40, 900, 1040, 1000];
  const waiting = dump(text('Check your email', [40, 200, 1040, 300]), button('Resend code', resend));
  const { avoid } = await (await tapBefore(waiting, resend)).next({ screen: waiting, avoid: true });
  expect(avoid).toMatchObject([{ cause: 'repeat', target: { bounds: resend } }]);

  const keyAt = at => {
    const [x, y] = [(at % 3) * 300, 900 + Math.floor(at / 3) * 200];
    return [x, y, x + 280, y + 180];
  };
  const keys = Array.from('1234567890', (digit, at) => button(digit, keyAt(at === 9 ? 10 : at)));
  const locked = await tapBefore(dump(text('Enter your PIN', [40, 400, 1040, 500]), ...keys), keyAt(4));
  expect(locked.steps()[1].event.action).toEqual({ type: 'key' });
});

test('a hint that typing has hidden is still known after the move', async () => {
  const { session, second } = await twoThreads();
  const showing = value => dump(input({ text: value, at: [40, 300, 1040, 400] }));
  const { next } = await session();
  const { action } = await next(showing('Postcode'));
  const read = vi.spyOn(second.filler, 'settingFor');
  await next(enlarged(showing(action.text)));
  expect(read.mock.results.at(-1).value.context.fields).toMatchObject([{ label: 'Postcode', value: action.text }]);
});

test('the inspector draws a large screen on the second thread', async () => {
  const { call, session, second } = await twoThreads();
  const { next, steps } = await session();
  await next(dump(...Array(3001).fill(text('Row', [0, 0, 100, 100]))));
  const read = vi.spyOn(second.store, 'screen');
  expect(await call('GET', `/inspector/wireframes/${steps()[0].screen}`)).toMatchObject({
    status: 200,
    headers: { 'content-type': 'application/json' },
  });
  expect(read).toHaveBeenCalledOnce();
});

test("DroidBot's conversation goes on where it was", async () => {
  const { url, first, liveCounts } = await twoThreads();
  const signUp = async (shop, client) => {
    await client.runUntil(() => shop.screen === 'home');
    return { submits: submitsOf(shop), events: client.sent.map(({ event_type }) => event_type) };
  };
  const [usual, shop] = [loadApp('shop'), loadApp('shop')];
  const expected = await signUp(usual, new HumanoidClient(`${(await twoThreads()).url}/`, usual));
  const { fetch } = globalThis;
  let calls = 0;
  // An event takes seven calls, so this one comes in the middle of the form.
  const padding = () => (++calls === 30 ? filling : '');
  vi.stubGlobal('fetch', (to, request) => fetch(to, { ...request, body: request.body + padding() }));
  onTestFinished(() => vi.unstubAllGlobals());
  expect(await signUp(shop, new HumanoidClient(`${url}/`, shop))).toEqual(expected);
  expect(first.store.sessions(10)).toHaveLength(1);
  expect(liveCounts()).toEqual([0, 1]);
});

test('the screens that sessions keep in memory are bounded by their widgets', async () => {
  const { sessions } = testRuntime();
  const weight = vi.spyOn(Session.prototype, 'widgetCount', 'get');
  const show = () => sessions.report(sessions.create({}), [{ type: 'screen', screen: readScreen(form('City')) }]);
  await show();
  expect(weight.mock.results.at(-1).value).toBe(readScreen(form('City')).widgets.length);
  weight.mockReturnValue(screenLimits.widgets);
  onTestFinished(() => weight.mockRestore());
  await show();
  expect(sessions.liveCount).toBe(2);
  await show();
  expect(sessions.liveCount).toBe(1);
});

test("two threads do not give out one authenticator's code twice", () => {
  const config = () => loadConfig({ authenticator: 'JBSWY3DPEHPK3PXPJBSWY3DP' }, {}, false);
  const first = accountsOf(config());
  const second = accountsOf(config(), structuredClone(first.usedPeriods));
  expect(first.authenticatorFor('app').codeAt(1000)).toMatch(/^\d{6}$/);
  expect(second.authenticatorFor('app').codeAt(2000)).toBeUndefined();
  expect(second.authenticatorFor('app').codeAt(31_000)).toMatch(/^\d{6}$/);
});
