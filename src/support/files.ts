import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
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
    const bytes = readUpTo(path, maxBytes);
    if (bytes) return bytes;
  } catch (error) {
    const cause = causes[systemCodeOf(error) ?? ''] ?? messageOf(error);
    throw new InputError(`Cannot read ${path}: ${cause}.`, { code: 'file-unreadable', remedy: 'Check the path.' });
  }
  throw new LimitError(`${path} is larger than the limit of ${maxBytes / 2 ** 20} MB.`, {
    code: 'file-too-large',
    remedy: 'Check that it is the file that you meant.',
  });
}

/** Undefined for a file that is longer. A pipe has no size, so it is counted as it comes. */
function readUpTo(path: string, maxBytes: number): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.isFile()) return stats.size <= maxBytes ? readFileSync(file) : undefined;
    const [chunks, chunk] = [[] as Buffer[], Buffer.alloc(2 ** 16)];
    for (let size = 0; size <= maxBytes;) {
      const count = readSync(file, chunk);
      if (!count) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      size += count;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

/** Writes a file that the user named, whole or not at all. */
export function writeUserFile(path: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // Such as /dev/stdout, which must not be replaced.
    if (existing && !existing.isFile()) {
      writeFileSync(path, content);
      return;
    }
    // A link stays a link, and a private file stays private.
    const target = existing ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, content, { mode: existing?.mode });
      renameSync(draft, target);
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
