import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { InputError, systemCodeOf } from '../support/errors.js';
import { createPrivately } from '../support/private-file.js';
import { prepareDataDir } from './data-folder.js';
import { cannotOpen } from './database.js';

/**
 * Claims a data folder for one daemon, and returns the way to give it up. Node has no file locks, so this is SQLite's
 * on an empty file. The operating system drops it with the process, however that ends.
 */
export function lockFolder(dataDir: string): () => void {
  const [lockFile, pidFile] = [join(dataDir, 'daemon.lock'), join(dataDir, 'daemon.pid')];
  let lock: Database | undefined;
  try {
    prepareDataDir(dataDir);
    createPrivately(lockFile);
    lock = new Sqlite(lockFile, { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN IMMEDIATE');
  } catch (error) {
    lock?.close();
    if (systemCodeOf(error) !== 'SQLITE_BUSY') throw cannotOpen(error, dataDir);
    const pid = ifPossible(() => Number(readFileSync(pidFile, 'utf8')));
    throw new InputError(`Another Fillip daemon${pid ? ` (process ${pid})` : ''} is using ${dataDir}.`, {
      code: 'folder-in-use',
      remedy: 'Use that one, which serves any number of devices, or stop it, or choose another --data-dir.',
    });
  }
  ifPossible(() => writeFileSync(pidFile, `${process.pid}\n`, { mode: 0o600 }));
  return () => {
    ifPossible(() => rmSync(pidFile));
    lock.close();
  };
}

/** The process id only adds to a message, so a full disk must not keep the daemon from starting. */
function ifPossible<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
