import { chmodSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readScreen } from '../../src/screen/read-screen.js';
import { openDatabase, storePath } from '../../src/store/database.js';
import { lockFolder } from '../../src/store/folder-lock.js';
import { Store } from '../../src/store/store.js';
import { testDaemon } from '../support/daemon.js';
import { schemaResponse, startModelServer } from '../support/model-server.js';
import { describeUnless } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { fillWith, form } from '../support/screens.js';
import { scripted, testRuntime } from '../support/sessions.js';

const login = form('Email', 'Password', { button: 'Sign in' });
const failure = (code, remedy) => expect.objectContaining({ code, remedy: expect.stringMatching(remedy) });

/** A closed store with two sessions of one step each. */
async function usedStore() {
  const dataDir = scratchFolder();
  const runtime = testRuntime({ dataDir });
  const [first, second] = [scripted({}, runtime), scripted({}, runtime)];
  await first.next(login);
  await second.next(form({ heading: 'Inbox' }));
  await runtime.close();
  return { dataDir, path: storePath(dataDir), first: first.id, second: second.id };
}

async function daemonOn(dataDir) {
  const { filler, sessions, store } = testRuntime({ dataDir });
  return testDaemon({ filler, sessions, store });
}

describe('a damaged store', () => {
  test('that was cut short is refused, and left as it is', async () => {
    const { dataDir, path } = await usedStore();
    truncateSync(path, 3 * 4096);
    const bytes = readFileSync(path);
    expect(() => new Store(dataDir)).toThrow(failure('store-damaged', /move the files/));
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test('with a bad page fails only the calls that need it', async () => {
    const { dataDir, path, first } = await usedStore();
    const database = openDatabase(dataDir);
    const page = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'steps'").pluck().get();
    database.close();
    const bytes = readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096);
    writeFileSync(path, bytes);

    const { call } = await daemonOn(dataDir);
    const refusal = { status: 503, body: failure('store-damaged', /Export/) };
    for (const route of ['', '/summary', '/export'])
      expect(await call('GET', `/v1/sessions/${first}${route}`)).toMatchObject(refusal);
    expect(await call('POST', `/v1/sessions/${first}/next`, login)).toMatchObject(refusal);
    expect((await call('GET', '/v1/sessions')).body.sessions).toHaveLength(2);
    expect((await call('POST', '/v1/fill', login)).status).toBe(200);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test.each([
    ['step', 'UPDATE steps SET content = substr(content, 9) WHERE session = ?'],
    ['state', 'UPDATE sessions SET state = substr(state, 9) WHERE id = ?'],
    [
      'screen',
      'UPDATE screens SET content = substr(content, 9) WHERE id IN (SELECT screen FROM steps WHERE session = ?)',
    ],
  ])('with a garbled %s still serves the other sessions', async (_, garble) => {
    const { dataDir, first, second } = await usedStore();
    const database = openDatabase(dataDir);
    database.prepare(garble).run(first);
    database.close();
    const { sessions } = testRuntime({ dataDir });
    await expect(sessions.tests(first, {})).rejects.toEqual(failure('store-damaged', /Export/));
    const answer = await sessions.next(second, { screen: readScreen(login) }, new AbortController().signal);
    expect(answer.step).toBe(2);
  });
});

/** Permissions do not bind root, so root does it as nobody. */
function asPlainUser(work) {
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(65534);
  try {
    return work();
  } finally {
    if (isRoot) process.seteuid(0);
  }
}

describeUnless(!process.geteuid && 'it needs POSIX permissions', 'a read-only store', () => {
  const unwritable = failure('store-unwritable', /writable for this user/);

  test('can be read, and says why it cannot be written', async () => {
    const { dataDir, path, first } = await usedStore();
    const bytes = readFileSync(path);
    chmodSync(dataDir, 0o777);
    chmodSync(path, 0o444);
    const store = asPlainUser(() => new Store(dataDir));
    expect(store.steps(first, 0, 9)).toHaveLength(1);
    expect(() => store.checkWritable()).toThrow(unwritable);
    await expect(store.prune(Infinity)).rejects.toEqual(unwritable);
    store.close();
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test('in a read-only folder is refused', async () => {
    const { dataDir } = await usedStore();
    chmodSync(dataDir, 0o555);
    try {
      expect(() => asPlainUser(() => lockFolder(dataDir))).toThrow(unwritable);
      expect(() => asPlainUser(() => new Store(dataDir))).toThrow(unwritable);
    } finally {
      chmodSync(dataDir, 0o700);
    }
  });
});

test("a model's reply is used though the store cannot keep it", async () => {
  const server = await startModelServer(schemaResponse('Ramen'));
  const { filler, store } = testRuntime({ modelUrl: server.url, modelName: 'tiny', modelMode: 'always' });
  store['database'].pragma('query_only = ON');
  const failures = [];
  store.onFailure = ({ code }) => failures.push(code);
  const { decisions } = await fillWith(
    filler,
    readScreen(form('Search dishes')),
    {},
    () => new AbortController().signal,
  );
  expect([decisions[0].value, failures]).toEqual(['Ramen', ['store-unwritable']]);
});
