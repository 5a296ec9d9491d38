import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Client } from '../../src/client/index.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { packagePath } from '../../src/support/data-files.js';
import { field, formApp } from '../simulator/helpers.js';
import { testDaemon } from '../support/daemon.js';
import { describeUnless } from '../support/programs.js';
import { submitsOf } from '../support/sessions.js';
import { lacksPython, otherServer, start } from './programs.js';

/** `before` hears of each call to the phone. */
async function runKea2(app, steps, env, { faults = {}, before = () => {} } = {}) {
  const phone = new Phone({ apps: [app] });
  await phone.launch(app.packageName);
  Object.assign(phone.faults, faults);
  const script = packagePath('test/client/kea2_stand_in.py');
  const child = start('python3', [script, ...steps], { PYTHONPATH: packagePath('adapters/kea2'), ...env });
  const log = text(child.stderr);
  let outcome;
  for await (const line of createInterface(child.stdout)) {
    const [method, ...args] = JSON.parse(line);
    await before(method);
    const reply = method === 'end' ? (outcome = args[0]) : await phone[method](...args);
    child.stdin.write(`${JSON.stringify(reply ?? null)}\n`);
  }
  expect(outcome?.errors, await log).toEqual([]);
  return { held: outcome.held, blocked: outcome.blocked, log: await log };
}

async function withSession() {
  const { url } = await testDaemon();
  const session = await new Client({ url }).createSession();
  return { session, env: { FILLIP_URL: url, FILLIP_SESSION: session.id } };
}

const booking = (screen = {}) =>
  formApp(
    [
      field('name', { label: 'Name' }),
      field('seats', { label: 'Seats', rules: [{ min: 40, message: 'Book at least 40' }] }),
    ],
    screen,
  );

describeUnless(lacksPython, 'the Kea2 property', () => {
  test('gets through a form that complains by toast, and then leaves the turn to Fastbot', async () => {
    const app = booking({ errors: 'toast' });
    const { session, env } = await withSession();
    expect((await runKea2(app, ['run', 'run', 'run'], env)).held).toEqual([true, false, false]);
    expect(submitsOf(app)).toEqual([false, true]);
    expect(await session.summary()).toMatchObject({ forms: [{ result: 'accepted' }], actions: { explorer: 1 } });
  });

  test('makes its own session, scrolls, and makes up for an answer that Kea2 passed over', async () => {
    const required = [{ required: true, message: 'Required' }];
    const app = formApp(
      Array.from({ length: 14 }, (_, at) => field(`f${at}`, { label: `Detail ${at}`, rules: required })),
    );
    await runKea2(app, ['skip', 'run'], { FILLIP_URL: (await testDaemon()).url });
    expect(submitsOf(app)).toEqual([true]);
  });

  test("adds what is held back to the user's block list", async () => {
    const buttons = ['Mine', 'Rules', 'Delete all notes'].map(text => ({ type: 'button', text }));
    const app = createApp({
      version: 1,
      package: 'com.example.notes',
      name: 'Notes',
      screens: { menu: { title: 'Menu', widgets: buttons } },
    });
    const { blocked, log } = await runKea2(app, ['run'], (await withSession()).env);
    expect(blocked).toEqual(['Mine', 'Delete all notes']);
    expect(log.match(/It cannot block/g)).toHaveLength(1);
  });

  test('reports a field that does not take the focus, and blames no app', async () => {
    const { session, env } = await withSession();
    await runKea2(booking(), ['run'], env, { faults: { focusStuck: true } });
    expect((await session.summary()).forms).toMatchObject([{ result: 'given-up' }]);
  });

  test('stands back when the daemon dies in the middle of a form, and does not try it at every step', async () => {
    const daemon = await testDaemon();
    let [isDead, knocks] = [false, 0];
    const url = await otherServer(async (request, response) => {
      if (isDead) return void (knocks++, request.socket.destroy());
      const { status, body } = await daemon.call(request.method, request.url, JSON.parse(await text(request)));
      response.writeHead(status).end(JSON.stringify(body));
    });
    const before = method => (isDead ||= method === 'setText');
    const { held, log } = await runKea2(booking(), ['run', 'run', 'run'], { FILLIP_URL: url }, { before });
    expect([held, knocks]).toEqual([[true, false, false], 1]);
    expect(log).toContain('Kea2 carries on alone');
  });
});
