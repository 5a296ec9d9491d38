import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { FillipError, InputError, messageOf } from '../support/errors.js';
import { createPrivately } from '../support/private-file.js';
import { prepareDataDir } from './data-folder.js';
import { explain } from './failures.js';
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
    if (dataDir !== undefined) {
      prepareDataDir(dataDir);
      createPrivately(path);
    }
    database = new Sqlite(path, { timeout: 5000 });
    migrate(database, steps, path);
    // A commit is then in the operating system's hands, which is enough to outlive SIGKILL.
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = NORMAL');
    // The log grows for as long as anyone reads, and would otherwise keep that size.
    database.pragma(`journal_size_limit = ${16 * 2 ** 20}`);
    return database;
  } catch (error) {
    database?.close();
    throw cannotOpen(error, path);
  }
}

export function cannotOpen(error: unknown, path: string): FillipError {
  if (error instanceof FillipError) return error;
  return (
    explain(error, path) ??
    new InputError(`Cannot open the store ${path}: ${messageOf(error)}.`, {
      code: 'store-unusable',
      remedy: 'It has not been changed. Move it away, or choose another --data-dir.',
    })
  );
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
  // Lets pruning give space back to the disk. It can only be chosen before the first table is made.
  if (versionOf() === 0) database.pragma('auto_vacuum = INCREMENTAL');
  const upgrade = database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    for (const step of steps.slice(versionOf())) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  });
  upgrade.immediate();
}
