import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { readScreen } from '../../src/screen/read-screen.js';
import { deadlineAfter } from '../../src/support/deadline.js';
import { plugPhone } from '../device/rig.js';
import { ownersHeaders, testDaemon } from '../support/daemon.js';
import { heldResponse, schemaResponse, startModelServer } from '../support/model-server.js';
import { fillWith, form } from '../support/screens.js';
import { scripted, testRuntime } from '../support/sessions.js';

const search = form('Search dishes');
const inbox = form({ heading: 'Inbox' });

async function withModel(...steps) {
  const server = await startModelServer(...steps);
  return { server, runtime: testRuntime({ modelUrl: server.url, modelName: 'tiny', modelMode: 'always' }) };
}

/** A call that ends only when the test lets its deadline pass. */
function ask({ sessions }, id, request) {
  const deadline = new AbortController();
  const call = { isOver: false, expire: () => deadline.abort(), answer: sessions.next(id, request, deadline.signal) };
  call.answer.finally(() => (call.isOver = true)).catch(() => undefined);
  return call;
}

describe('a model that hangs', () => {
  test('holds up no other session, and the rules answer at the deadline', async () => {
    const { server, runtime } = await withModel({ fault: 'hang' }, schemaResponse('Lisbon'));
    const slow = ask(runtime, runtime.sessions.create({}), { screen: readScreen(search) });
    await server.received(1);
    expect(await scripted({}, runtime).next(form('Search hotels'))).toMatchObject({ source: 'model' });
    expect(slow.isOver).toBe(false);
    slow.expire();
    expect(await slow.answer).toMatchObject({
      source: 'rules',
      reason: expect.stringContaining('before the deadline'),
    });
  });

  test('is left alone after three missed deadlines, even if all were for one form', async () => {
    const { server, runtime } = await withModel({ fault: 'hang' });
    const reasons = [];
    for (let visit = 0; visit < 4; visit++) {
      const deadline = () => AbortSignal.timeout(20);
      reasons.push((await fillWith(runtime.filler, readScreen(search), {}, deadline)).decisions[0].reason);
    }
    expect(reasons.map(reason => reason.includes('left alone'))).toEqual([false, false, false, true]);
    await server.received(1);
    expect(server.requests).toHaveLength(1);
  });
});

test('a device that hangs holds up no session on another', async () => {
  const [hung, sound] = [await plugPhone(), await plugPhone()];
  hung.phone.faults.delays = { uiautomator: Infinity };
  const runtime = testRuntime({ backend: 'shell' });
  const askOn = ({ virtual }) => ask(runtime, runtime.sessions.create({ device: `tcp://${virtual.serial}` }), {});
  const slow = askOn(hung);
  await expect.poll(() => hung.phone.shellHistory.at(-1), { timeout: 20_000 }).toContain('uiautomator');
  expect([(await askOn(sound).answer).step, slow.isOver]).toEqual([1, false]);
  slow.expire();
  await expect(slow.answer).rejects.toMatchObject({ code: 'device-timeout' });
});

test('a deadline passes though the garbage collector has run', async () => {
  setFlagsFromString('--expose-gc');
  const deadline = deadlineAfter(300, new AbortController().signal);
  await new Promise(setImmediate);
  runInNewContext('gc')();
  await expect.poll(() => deadline.aborted, { timeout: 5000 }).toBe(true);
});

describe('among many sessions', () => {
  test('one that waits, and is pushed out of memory and watched meanwhile, goes on', async () => {
    const held = heldResponse();
    const { server, runtime } = await withModel(held.step);
    const { sessions } = runtime;
    const session = scripted({}, runtime);
    const first = session.next(search);
    await server.received(1);
    for (let count = 0; count < 600; count++) sessions.summary(sessions.create({}));
    expect([sessions.liveCount, sessions.summary(session.id).steps]).toEqual([500, 0]);
    held.release('nothing usable');
    expect([(await first).step, (await session.next(inbox)).step]).toEqual([1, 2]);
  });

  test("one that is in use keeps the user's values", async () => {
    const runtime = testRuntime();
    const { sessions } = runtime;
    const session = scripted({ values: { password: 'from-the-user' } }, runtime);
    for (let count = 0; count <= 20_000; count++) {
      if (count % 5000 === 0) await session.next(inbox);
      sessions.create({});
    }
    await sessions.settle();
    expect((await session.next(form('Password'))).action.text).toBe('from-the-user');
  });
});

describe('a WebSocket client', () => {
  async function connect(url) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, { headers: ownersHeaders(url) });
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.send(JSON.stringify({ method: 'subscribe', session: '*' }));
    await once(socket, 'message');
    const client = { socket, heard: 0 };
    socket.on('message', () => client.heard++);
    return client;
  }

  test('that never reads is dropped, and one that reads misses nothing', async () => {
    const { filler, sessions, store } = testRuntime();
    const { url } = await testDaemon({ filler, sessions, store });
    const [deaf, reader] = [await connect(url), await connect(url)];
    deaf.socket.pause();
    const id = sessions.create({});
    const steps = 100;
    for (let step = 0; step < steps; step++) {
      const heard = once(reader.socket, 'message');
      await sessions.report(id, [{ type: 'failed', text: 'x'.repeat(2 ** 18) }]);
      await heard;
    }
    deaf.socket.resume();
    await once(deaf.socket, 'close');
    expect(deaf.heard).toBeLessThan(steps);
    expect([reader.heard, reader.socket.readyState]).toEqual([steps, WebSocket.OPEN]);
  });

  test('that sends faster than it is answered is made to wait, and gets every answer', async () => {
    const held = heldResponse();
    const { runtime } = await withModel(held.step);
    const { filler, sessions, store } = runtime;
    let taken = 0;
    const fill = filler.fillIn.bind(filler);
    filler.fillIn = (...args) => (taken++, fill(...args));
    const { url, call } = await testDaemon({ filler, sessions, store, deadlineMs: 60_000 });
    const client = await connect(url);
    const message = JSON.stringify({ method: 'fill', params: { screen: search + ' '.repeat(40_000) } });
    for (let sent = 0; sent < 100; sent++) client.socket.send(message);
    await expect.poll(() => taken, { timeout: 20_000 }).toBeGreaterThanOrEqual(64);
    for (let trip = 0; trip < 10; trip++) await call('GET', '/v1/health');
    expect(taken).toBeLessThan(70);
    held.release('nothing usable');
    await expect.poll(() => client.heard, { timeout: 20_000 }).toBe(100);
  });
});
