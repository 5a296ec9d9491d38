import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { InputError, messageOf, systemCodeOf, UnavailableError, FillipError } from '../support/errors.js';
import { migrations } from './migrations.js';

export function storePath(dataDir: string): string {
  return join(dataDir, 'fillip.db');
}

export function hasStore(dataDir: string): boolean {
  return existsSync(storePath(dataDir));
}

/** Opens the store, making or upgrading it if need be. With no folder, it lives in memory. */
export function openDatabase(dataDir: string | undefined, steps: readonly string[] = migrations): Database {
  const path = dataDir === undefined ? ':memory:' : storePath(dataDir);
  let database: Database | undefined;
  try {
    // It holds the passwords of the accounts that Fillip made.
    if (dataDir !== undefined) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    database = new Sqlite(path, { timeout: 5000 });
    migrate(database, steps, path);
    // A commit is then in the operating system's hands, which is enough to outlive SIGKILL.
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = NORMAL');
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof FillipError) throw error;
    throw new InputError(`Cannot open the store ${path}: ${messageOf(error)}.`, {
      code: 'store-unusable',
      remedy: 'It has not been changed. Check its permissions, move it away, or choose another --data-dir.',
    });
  }
}

function migrate(database: Database, steps: readonly string[], path: string): void {
  const versionOf = (): number => database.pragma('user_version', { simple: true }) as number;
  if (versionOf() > steps.length)
    throw new InputError(
      `The store ${path} has format ${versionOf()}, and this Fillip knows formats up to ${steps.length}.`,
      {
        code: 'store-too-new',
        remedy: 'Upgrade Fillip, or choose another --data-dir.',
      },
    );
  if (versionOf() === steps.length) return;
  const upgrade = database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    for (const step of steps.slice(versionOf())) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  });
  upgrade.immediate();
}

/** Runs a write, and names the cause if the disk will not take it. */
export function writing<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!/^SQLITE_(?:FULL|READONLY|IOERR|BUSY|CORRUPT|CANTOPEN)/.test(systemCodeOf(error) ?? '')) throw error;
    throw new UnavailableError(`Cannot write to the store: ${messageOf(error)}.`, {
      code: 'store-unwritable',
      remedy: 'Check the free space and the permissions of the data folder. What was stored before is kept.',
    });
  }
}
