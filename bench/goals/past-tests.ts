// The tests that a team is to have already: a folder with a file, or a folder of files, for each app.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LibraryEntry } from '../../src/guide/library/library.js';
import { importFile } from '../../src/guide/library/import.js';
import { digest } from '../../src/support/hash.js';
import { memoize } from '../../src/support/once.js';
import type { TestCase } from '../../src/testcase/test-case.js';
import { writeTests } from '../../src/testcase/write-tests.js';
import type { Goal } from './goal.js';

export function keepTest(test: TestCase, { app, text }: Goal, folder: string): void {
  mkdirSync(join(folder, app), { recursive: true });
  writeFileSync(join(folder, app, `${digest(text).slice(0, 8)}.yaml`), writeTests([test]));
}

/** The app's own tests, but for the one that was written for this very goal. */
export async function pastTestsFor({ app, text }: Goal, folder: string): Promise<LibraryEntry[]> {
  const entries = await entriesAt(join(folder, app));
  return entries.filter(({ summary }) => summary.toLowerCase() !== text.toLowerCase());
}

/** All tests of the other apps in the folder, whatever they are about. */
export async function othersTestsFor({ app }: Goal, folder: string): Promise<LibraryEntry[]> {
  const others = new Set(readdirSync(folder).map(name => name.replace(/\.yaml$/, '')));
  others.delete(app);
  return (await Promise.all([...others].map(name => entriesAt(join(folder, name))))).flat();
}

/** Reads them as `fillip library add` does. */
const entriesAt = memoize(async (path: string): Promise<LibraryEntry[]> => {
  const inFolder = existsSync(path) ? readdirSync(path).map(name => join(path, name)) : [];
  const files = [`${path}.yaml`, ...inFolder].filter(file => existsSync(file));
  return (await Promise.all(files.map(file => importFile(file)))).flatMap(({ entries }) => entries);
});
