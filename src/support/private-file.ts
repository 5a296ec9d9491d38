import { writeFileSync } from 'node:fs';
import { systemCodeOf } from './errors.js';

/** Makes an empty file for SQLite, which would make it readable by all, and gives its journals the file's mode. */
export function createPrivately(path: string): void {
  try {
    // Never one that exists: closing a file drops all the locks that this process has on it.
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (systemCodeOf(error) !== 'EEXIST') throw error;
  }
}
