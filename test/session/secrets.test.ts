import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readScreen } from '../../src/screen/read-screen.js';
import { codeIn } from '../../src/session/codes.js';
import { field, formApp } from '../simulator/helpers.js';
import { schemaResponse, startModelServer } from '../support/model-server.js';
import { scratchFolder } from '../support/scratch.js';
import { dump, form, input } from '../support/screens.js';
import { explore, scripted, submitsOf, testRuntime, typedIn } from '../support/sessions.js';

const values = { username: 'zqxuser', password: 'zqx"my $ign', 'card-number': '4000056655665556' };

test("the user's values are typed, and reach no prompt, journal or screen", async () => {
  const server = await startModelServer(schemaResponse('Beagle'));
  const dataDir = scratchFolder();
  const runtime = testRuntime({ dataDir, modelUrl: server.url, modelName: 'small' });
  const app = formApp([
    field('u', { label: 'User name' }),
    // A password that is not hidden, and a message that shows it back.
    field('p', { label: 'Password' }),
    field('b', { label: 'Breed', rules: [{ taken: 1, message: `Sorry ZQXUSER, not with ${values.password}` }] }),
    field('c', { label: 'Card number', groupsOf: 4 }),
  ]);
  const { follow, id } = await explore(app, { runtime, session: { values } });
  expect(typedIn(await follow())).toEqual(expect.arrayContaining(Object.values(values)));
  expect(submitsOf(app)).toEqual([false, true]);

  const { steps } = runtime.sessions.describe(id, 0, 1000);
  const files = readdirSync(dataDir).map(name => readFileSync(join(dataDir, name), 'latin1'));
  const everything = JSON.stringify([
    files,
    steps.map(({ screen }) => screen && runtime.store.screen(screen)),
    server.requests.map(({ body }) => body),
  ]);
  expect(everything).toContain('‹password›');
  expect(everything).not.toMatch(/zqx|4000 ?0566/i);
});

test('what the explorer itself typed into a password field is not stored', async () => {
  const runtime = testRuntime();
  const session = scripted({}, runtime);
  await session.report({
    type: 'action',
    action: { type: 'type', text: 'hunter22', target: { resourceId: 'a:id/etPassword' } },
  });
  await session.next(form({ password: true, text: 'hunter22' }));
  const { steps } = runtime.sessions.describe(session.id, 0, 10);
  expect(JSON.stringify([steps, runtime.store.screen(steps[1].screen)])).not.toContain('hunter22');
});

test("after a restart, a session asks for the user's values again and makes none up", async () => {
  const dataDir = scratchFolder();
  const { id } = scripted({ values }, testRuntime({ dataDir }));
  const { sessions } = testRuntime({ dataDir });
  const next = request =>
    sessions.next(id, { screen: readScreen(form('User name', 'Password')), ...request }, new AbortController().signal);
  expect(await next({})).toMatchObject({ action: { type: 'none' }, reason: expect.stringContaining('send it again') });
  expect((await next({ values })).action.text).toBe('zqxuser');
});

test("falls back on a made-up name where a form refuses the user's", async () => {
  const app = formApp([field('u', { label: 'User name', rules: [{ taken: ['zqxuser'], message: 'Already taken' }] })]);
  await (await explore(app, { session: { values } })).follow();
  expect(submitsOf(app)).toEqual([false, true]);
});

describe('one-time codes', () => {
  const boxes = dump(
    ...[0, 1, 2, 3].map(at => input({ id: `otp${at}`, at: [60 + at * 160, 700, 200 + at * 160, 840] })),
  );

  test('come from a command, which may take some tries, and are shared out among boxes', async () => {
    const folder = scratchFolder({
      'code.cjs':
        "const fs = require('fs'), mark = __dirname + '/asked'; if (fs.existsSync(mark)) console.log('Code for ' + process.env.FILLIP_APP + ': 4071'); else fs.writeFileSync(mark, '');",
    });
    const session = scripted({}, testRuntime({ codeCommand: `"${process.execPath}" "${join(folder, 'code.cjs')}"` }));
    const actions = [];
    while (actions.length < 5) actions.push((await session.next(boxes)).action);
    expect(actions.map(({ type, text }) => text ?? type)).toEqual(['wait', '4', '0', '7', '1']);
  });

  test.each([
    ['Your code is 482913. Valid until 12:30 on 2031-04-05', '482913'],
    ['G-551 204 is your verification code', '551204'],
    ['【商城】验证码7312,5分钟内有效', '7312'],
    ['Your order 48291 has shipped', undefined],
    ['Code questions? Call +1 202 555 0143', undefined],
  ])('in "%s": %s', (message, code) => expect(codeIn(message)).toBe(code));
});
