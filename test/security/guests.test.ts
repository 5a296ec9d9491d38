// What a caller with no token gets from a daemon whose owner has values, an account, sessions and a device.
import { describe, expect, onTestFinished, test } from 'vitest';
import { drive } from '../../bench/support/phone-driver.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { HumanoidClient, rpc } from '../explorers/droidbot-client.js';
import { fillipServe } from '../support/cli.js';
import { call, ownersHeaders, testDaemon } from '../support/daemon.js';
import { scratchFolder } from '../support/scratch.js';
import { form } from '../support/screens.js';
import { explore, scripted, testRuntime, typedIn } from '../support/sessions.js';
import { connect } from '../support/web-socket.js';

const signIn = form('Email', { text: 'Password', password: true }, { button: 'Sign in' });
const shopSignIn = signIn.replaceAll('com.example.app', 'com.example.shop');
const toldWhy = { withheld: expect.stringMatching(/no token.*-H @/) };
const ownerOnly = { status: 403, code: 'owner-only', remedy: expect.stringContaining('-H @') };

const serve = ({ filler, sessions, store }) => testDaemon({ filler, sessions, store });
const valuesIn = ({ body }) => body.fields.map(({ value }) => value);

test('a guest gets no configured value by any way in, and is told why', async () => {
  const settings =
    'version: 1\nvalues: { password: zqx-general }\napps: { com.example.app: { values: { email: zqx@example.com } } }';
  const { url } = await fillipServe([], { cwd: scratchFolder({ 'fillip.yaml': settings }) });
  expect(valuesIn(await call('POST', `${url}/v1/fill`, signIn, ownersHeaders(url)))).toEqual([
    'zqx@example.com',
    'zqx-general',
  ]);

  const post = async (path, body) => (await call('POST', url + path, body)).body;
  const { ask } = await connect(url, { headers: {} });
  const { id } = await post('/v1/sessions', {});
  const answers = [
    await post('/v1/fill', signIn),
    await post('/v1/fill', { screen: signIn, variants: { valid: 3, boundary: 3 } }),
    // A reference is how the store names a value.
    await post('/v1/fill', { screen: signIn, values: { email: '‹password›' } }),
    (await post('/inspector/trial', signIn)).fill,
    (await ask({ method: 'fill', params: { screen: signIn } })).result,
    await post(`/v1/sessions/${id}/next`, signIn),
    (await ask({ method: 'next', session: id, params: { screen: signIn } })).result,
  ];
  expect(answers).toMatchObject(answers.map(() => toldWhy));
  expect(JSON.stringify(answers)).not.toContain('zqx');
});

test('a guest may use values of its own, and follow and export its own session', async () => {
  const { url, callAsGuest } = await testDaemon();
  const { id } = (await callAsGuest('POST', '/v1/sessions', { values: { email: 'own@example.com' } })).body;
  const { ask, receive } = await connect(url, { headers: {} });
  await ask({ method: 'subscribe', session: id });
  expect((await callAsGuest('POST', `/v1/sessions/${id}/next`, signIn)).body.action.text).toBe('own@example.com');
  expect(await receive()).toMatchObject({ session: id, step: { number: 1 } });
  expect((await callAsGuest('GET', `/v1/sessions/${id}`)).body.steps).toHaveLength(1);
  expect((await callAsGuest('GET', `/v1/sessions/${id}/summary`)).status).toBe(200);
  const exported = await (await fetch(`${url}/v1/sessions/${id}/export?format=fillip`)).text();
  expect(exported).toContain('app: com.example.app');
});

test("a guest neither gets the owner's account, nor can work out its password or replace it", async () => {
  const runtime = testRuntime();
  const owners = loadApp('shop');
  await (await explore(owners, { runtime })).follow();
  const [account] = owners.state.accounts;
  const { call, callAsGuest } = await serve(runtime);
  expect(valuesIn(await call('POST', '/v1/fill', shopSignIn))).toEqual(account);
  const guessed = (await callAsGuest('POST', '/v1/fill', shopSignIn)).body.fields;
  expect(guessed).toMatchObject([{ source: 'rules' }, { source: 'rules' }]);

  const guests = loadApp('shop');
  const phone = new Phone({ apps: [guests] });
  await phone.launch(guests.packageName);
  const { id } = (await callAsGuest('POST', '/v1/sessions', {})).body;
  const typed = typedIn(await drive(runtime.sessions, id, phone));
  expect(guests.state.accounts.size).toBe(1);
  expect([...typed, guessed[1].value]).not.toContain(account[1]);
  expect(valuesIn(await call('POST', '/v1/fill', shopSignIn))).toEqual(account);

  const next = async () => (await callAsGuest('POST', `/v1/sessions/${id}/next`, shopSignIn)).body.action.text;
  expect([await next(), await next()]).toEqual([...guests.state.accounts][0]);
});

test("a guest reaches no session of the owner's, over HTTP or the WebSocket", async () => {
  const runtime = testRuntime();
  const { id, next } = scripted({}, runtime);
  await next(signIn);
  const [{ screen }] = runtime.store.steps(id, 0, 1);
  const { url, callAsGuest } = await serve(runtime);
  const session = `/v1/sessions/${id}`;
  const reads = ['/v1/sessions', session, `${session}/summary`, `${session}/export?format=fillip`];
  const views = [`exports/${id}`, `wireframes/${screen}`, `screenshots/${screen}`].map(path => `/inspector/${path}`);
  for (const path of [...reads, ...views]) expect((await callAsGuest('GET', path)).body, path).toMatchObject(ownerOnly);
  expect((await callAsGuest('POST', `${session}/next`, signIn)).body).toMatchObject(ownerOnly);
  expect((await callAsGuest('POST', `${session}/events`, { type: 'toast', text: 'Hi' })).body).toMatchObject(ownerOnly);

  const { ask } = await connect(url, { headers: {} });
  for (const method of ['listSessions', 'getSession', 'summary', 'export', 'next', 'events', 'subscribe'])
    expect((await ask({ method, session: id })).error, method).toMatchObject(ownerOnly);
  expect((await ask({ method: 'subscribe', session: '*' })).error).toMatchObject(ownerOnly);
  expect(runtime.store.session(id).steps).toBe(1);
});

test("a guest reaches neither the daemon's device nor one that it names", async () => {
  const shop = loadApp('shop');
  const phone = new Phone({ apps: [shop] });
  await phone.launch(shop.packageName);
  const virtual = await VirtualDevice.start(phone);
  onTestFinished(() => virtual.close());
  const device = `tcp://${virtual.serial}`;
  const { call, callAsGuest } = await serve(testRuntime({ device, backend: 'shell' }));
  const next = async (caller, request) =>
    (await caller('POST', `/v1/sessions/${(await caller('POST', '/v1/sessions', {})).body.id}/next`, request)).body;
  const before = phone.shellHistory.length;

  expect((await callAsGuest('POST', '/v1/sessions', { device })).body).toMatchObject(ownerOnly);
  expect(await next(callAsGuest, {})).toMatchObject(ownerOnly);
  expect(await next(callAsGuest, { screen: signIn, perform: true })).toMatchObject(ownerOnly);
  expect(await next(callAsGuest, { screen: signIn })).toMatchObject({ action: { type: 'type' } });
  expect(phone.shellHistory).toHaveLength(before);
  expect(await next(call, {})).toMatchObject({ action: { type: 'tap' } });
});

test("a guest's session stays a guest's after a restart, also when the owner calls it", async () => {
  const settings = { dataDir: scratchFolder(), values: { email: 'zqx@example.com' } };
  const first = await serve(testRuntime(settings));
  const { id } = (await first.callAsGuest('POST', '/v1/sessions', {})).body;
  await first.close();
  const { call, callAsGuest } = await serve(testRuntime(settings));
  expect((await call('POST', `/v1/sessions/${id}/next`, signIn)).body).toMatchObject({ source: 'rules', ...toldWhy });
  expect(valuesIn(await call('POST', '/v1/fill', signIn))).toContain('zqx@example.com');
  expect((await callAsGuest('GET', `/v1/sessions/${id}`)).body.steps).toHaveLength(1);
  expect((await call('GET', '/v1/sessions')).body.sessions).toMatchObject([{ id, isGuest: true }]);
});

describe("DroidBot's hook", () => {
  const password = 'zqx-Secret-41-long';

  /** The passwords of the accounts that a DroidBot makes in the shop. */
  async function signUp(url, headers) {
    const shop = loadApp('shop');
    await Object.assign(new HumanoidClient(url, shop), { headers }).runUntil(() => shop.state.accounts.size, 30);
    return [...shop.state.accounts.values()];
  }

  test("types the owner's password only for the token, which DroidBot sends as fillip:TOKEN@", async () => {
    const { url, token } = await serve(testRuntime({ values: { password } }));
    expect(await signUp(url, {})).toEqual([expect.not.stringContaining('zqx')]);
    expect(await signUp(url, { authorization: `Basic ${btoa(`fillip:${token}`)}` })).toEqual([password]);
    await expect(rpc(url, 'predict', {}, { authorization: `Basic ${btoa('fillip:wrong')}` })).rejects.toThrow('401');
    const { headers } = await fetch(url, { method: 'POST', body: '' });
    expect({ withheld: headers.get('fillip-withheld') }).toEqual(toldWhy);
  });

  test("leaves a guest to itself at the address of the owner's session", async () => {
    const runtime = testRuntime();
    const { id } = scripted({ values: { password } }, runtime);
    const { url } = await serve(runtime);
    expect(await signUp(`${url}/v1/sessions/${id}/droidbot/`, {})).toEqual([]);
    expect(runtime.store.session(id).steps).toBe(0);
  });
});
