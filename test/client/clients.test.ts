import { describe, expect, test } from 'vitest';
import { Client, ClientError } from '../../src/client/index.js';
import { packagePath } from '../../src/support/data-files.js';
import { testDaemon } from '../support/daemon.js';
import { describeUnless } from '../support/programs.js';
import { form } from '../support/screens.js';
import { lacksPython, otherServer, run } from './programs.js';

const screen = form('Email', 'City', { button: 'Save' });
const token = 'a-token-that-is-long-enough';

/** It drops every connection. A port that was merely closed might be another test's by now. */
const deadDaemon = () => otherServer(request => request.socket.destroy());

describe('the TypeScript client', () => {
  test('fills a screen and runs a session', async () => {
    const client = new Client({ url: `${(await testDaemon()).url}/` });
    expect((await client.health()).status).toBe('ok');
    const { fields } = await client.fill(screen, { values: { city: 'Zürich' }, variants: { valid: 2 } });
    expect(fields[1]).toMatchObject({ value: 'Zürich', variants: [{ sort: 'valid' }, { sort: 'valid' }] });
    const session = await client.createSession();
    expect((await session.next(screen, { onlyWhenStuck: true })).action.type).toBe('none');
    expect((await session.next(screen)).action.type).toBe('type');
    await client.session(session.id).report({ type: 'crash', text: 'boom' });
    expect((await session.summary()).crashes).toMatchObject([{ text: 'boom' }]);
  });

  test("throws the daemon's problem", async () => {
    const client = new Client({ url: (await testDaemon()).url });
    const error = await client.fill('<hierarchy><node').catch(error => error);
    expect(error).toBeInstanceOf(ClientError);
    expect(error).toMatchObject({ code: 'dump-cut-off', status: 400, remedy: expect.stringMatching(/\w/) });
    await expect(client.session('a/b').summary()).rejects.toMatchObject({ code: 'no-such-session', status: 404 });
  });

  test('sends its token', async () => {
    const { url } = await testDaemon({ token });
    expect((await new Client({ url, token }).fill(screen)).fields).toHaveLength(2);
    await expect(new Client({ url, token: 'wrong' }).fill(screen)).rejects.toMatchObject({ code: 'unauthorized' });
  });

  test('tells a dead daemon, a silent one and another server', async () => {
    const codeOf = options => new Client(options).health().catch(error => error.code);
    expect(await codeOf({ url: await deadDaemon() })).toBe('unreachable');
    expect(await codeOf({ url: await otherServer(() => {}), timeoutMs: 50 })).toBe('unreachable');
    expect(await codeOf({ url: await otherServer((_, response) => response.end('<html>')) })).toBe('not-fillip');
  });
});

describeUnless(lacksPython, 'the Python client', () => {
  const prelude = `
import json, os, pickle
from fillip import Client, FillipError
screen = os.environ["SCREEN"]
def failure(call):
    try:
        call()
    except FillipError as thrown:
        error = pickle.loads(pickle.dumps(thrown))
        return [error.code, error.status]
`;

  /** The value of `result` after the script. */
  async function python(script, env) {
    const { stdout, stderr } = await run('python3', ['-c', `${prelude}${script}\nprint(json.dumps(result))`], {
      PYTHONPATH: packagePath('adapters/python'),
      SCREEN: screen,
      ...env,
    });
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  }

  test("fills a screen and runs a session, with the environment's token and past its proxy", async () => {
    const proxy = await otherServer((_, response) => response.writeHead(502).end());
    const script = `
client = Client()
session = client.create_session(seed=3)
actions = [session.next(screen, only_when_stuck=flag)["action"]["type"] for flag in (True, False)]
client.session(session.id).report({"type": "crash", "text": "boom"})
city = client.fill(screen, values={"city": "Zürich"})["fields"][1]["value"]
offer = client.create_session().next(screen.replace("Save", "Sign up").replace("example.app", "example.new"), functions=1)["functions"][0]["goal"]
result = [client.health()["status"], offer, actions, session.summary()["crashes"][0]["text"], city]`;
    const { url } = await testDaemon({ token });
    const env = { FILLIP_URL: url, FILLIP_TOKEN: token, http_proxy: proxy, no_proxy: '', NO_PROXY: '' };
    expect(await python(script, env)).toEqual(['ok', 'Sign up', ['none', 'type'], 'boom', 'Zürich']);
  });

  test("leaves the keys of the user's values alone, and returns an export as text", async () => {
    const echo = await otherServer((request, response) =>
      request.method === 'GET' ? response.end(request.url) : request.pipe(response),
    );
    const script = `
session = Client().session("a/b")
result = [session.next(only_when_stuck=True, values={"first_name": "Al"}), session.export("a&b")]`;
    expect(await python(script, { FILLIP_URL: echo })).toEqual([
      { onlyWhenStuck: true, values: { first_name: 'Al' } },
      '/v1/sessions/a%2Fb/export?format=a%26b',
    ]);
  });

  test('raises FillipError for a refusal, a dead daemon, a silent one, another server and a bad URL', async () => {
    const script = `
result = [
    failure(lambda: Client(token="${token}").fill("<hierarchy><node")),
    failure(lambda: Client().fill(screen)),
    failure(Client("${await deadDaemon()}").health),
    failure(Client("${await otherServer(() => {})}", timeout=0.05).health),
    failure(Client("${await otherServer((_, response) => response.end('<html>'))}").health),
    failure(Client("no-scheme").health),
]`;
    expect(await python(script, { FILLIP_URL: (await testDaemon({ token })).url })).toEqual([
      ['dump-cut-off', 400],
      ['unauthorized', 401],
      ['unreachable', null],
      ['unreachable', null],
      ['not-fillip', 200],
      ['unreachable', null],
    ]);
  });
});
