import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readScreen } from '../../src/screen/read-screen.js';
import { deserializeScreen, serializeScreen } from '../../src/screen/serialize.js';
import { openDatabase, storePath } from '../../src/store/database.js';
import { migrations } from '../../src/store/migrations.js';
import { scratchFolder } from '../support/scratch.js';
import { form } from '../support/screens.js';
import { scripted, testRuntime } from '../support/sessions.js';

const home = form({ heading: 'Inbox' });

test('a screen comes back as it went in', () => {
  const screen = readScreen(form({ hint: 'PIN', text: '007', 'input-type': 18, enabled: false }, { button: 'Go' }));
  expect(deserializeScreen(serializeScreen(screen))).toMatchObject({
    bounds: screen.bounds,
    widgets: screen.widgets.map(({ text, hint, role, bounds, enabled, depth }) => ({
      text,
      role,
      bounds,
      enabled,
      depth,
      ...(hint && { hint }),
    })),
  });
});

test('stores a screen once, and prunes it with its last session but keeps what was learnt', async () => {
  const runtime = testRuntime();
  const [a, b] = [scripted({}, runtime), scripted({}, runtime)];
  await Promise.all([a.steps(home, 2), b.next(home.replaceAll('><', '>\n<'))]);
  const screens = new Set([a, b].flatMap(({ id }) => runtime.store.steps(id, 0, 9).map(({ screen }) => screen)));
  expect(screens.size).toBe(1);

  runtime.store.remember('app', 'key', 'kept');
  expect(runtime.store.prune(0)).toBe(0);
  expect(runtime.store.prune(Infinity)).toBe(2);
  expect([runtime.store.screen([...screens][0]), runtime.store.recall('app', 'key')]).toEqual([undefined, 'kept']);
});

test('an idle session leaves memory, and goes on where it was', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const runtime = testRuntime();
  const session = scripted({ values: { password: 'from-the-user' } }, runtime);
  const login = form('Email', 'Password');
  await session.next(login);
  expect(runtime.sessions.liveCount).toBe(1);
  vi.advanceTimersByTime(11 * 60_000);
  expect(runtime.sessions.liveCount).toBe(0);
  expect((await session.next(login)).action.text).toBe('from-the-user');
});

test('upgrades an older store with its data, and all or not at all', () => {
  const folder = scratchFolder();
  openDatabase(folder).exec("INSERT INTO memory VALUES ('app', 'key', 'kept')").close();
  expect(() => openDatabase(folder, [...migrations, 'DELETE FROM memory; nonsense'])).toThrow(/Cannot open the store/);
  const upgraded = openDatabase(folder, [...migrations, 'ALTER TABLE memory ADD COLUMN extra TEXT']);
  expect(upgraded.prepare('SELECT content, extra FROM memory').all()).toEqual([{ content: 'kept', extra: null }]);
  upgraded.close();
  expect(() => openDatabase(folder)).toThrow(/has format 2, and this Fillip knows formats up to 1/);
});

test('leaves a file that is no store as it is', () => {
  const folder = scratchFolder({ 'fillip.db': 'my notes, not a database' });
  expect(() => openDatabase(folder)).toThrow(/not a database/);
  expect(readFileSync(storePath(folder), 'utf8')).toBe('my notes, not a database');
});
