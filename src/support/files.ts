import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, LimitError, messageOf, systemCodeOf } from './errors.js';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads a file that the user named. */
export function readUserFile(path: string, maxBytes: number): Buffer {
  try {
    if (statSync(path).size <= maxBytes) return readFileSync(path);
  } catch (error) {
    const cause = causes[systemCodeOf(error) ?? ''] ?? messageOf(error);
    throw new InputError(`Cannot read ${path}: ${cause}.`, { code: 'file-unreadable', remedy: 'Check the path.' });
  }
  throw new LimitError(`${path} is larger than the limit of ${maxBytes / 2 ** 20} MB.`, {
    code: 'file-too-large',
    remedy: 'Check that it is the file that you meant.',
  });
}

/** Writes a file that the user named, whole or not at all. */
export function writeUserFile(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    const cause = causes[systemCodeOf(error) ?? ''] ?? messageOf(error);
    throw new InputError(`Cannot write ${path}: ${cause}.`, { code: 'file-unwritable', remedy: 'Check the path.' });
  }
}

/** A name from an app as a part of a file's name: "Add to cart" gives `add-to-cart`. */
export function fileStemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['test'];
  return Array.from(words.join('-')).slice(0, 60).join('');
}
