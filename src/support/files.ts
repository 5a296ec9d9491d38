import { readFileSync, statSync } from 'node:fs';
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
