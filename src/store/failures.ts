import { messageOf, systemCodeOf, UnavailableError } from '../support/errors.js';

/** The disk or the file is at fault, and not the request. */
export class StoreError extends UnavailableError {}

const kept = 'What was stored before is kept.';

export function damaged(path: string, detail: string): StoreError {
  return new StoreError(`The store ${path} is damaged: ${detail}.`, {
    code: 'store-damaged',
    remedy:
      'Export the sessions that can still be read. Then stop Fillip and move the files fillip.db* away, and it starts a new store.',
  });
}

/** Says what an error of SQLite, zlib or the file system means for the user. Any other is a bug, and gives undefined. */
export function explain(error: unknown, path: string): StoreError | undefined {
  const code = systemCodeOf(error) ?? '';
  const detail = messageOf(error);
  if (/^(?:SQLITE_(?:CORRUPT|NOTADB)|Z_)/.test(code)) return damaged(path, detail);
  if (/^SQLITE_(?:BUSY|PROTOCOL)/.test(code))
    return new StoreError(`Another program keeps the store ${path} locked.`, {
      code: 'store-busy',
      remedy: `End its transaction, or close it. ${kept}`,
    });
  const remedy = /^(?:SQLITE_(?:READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/.test(code)
    ? 'Make the folder and its files writable for this user, or use a copy of it with --data-dir.'
    : /^(?:SQLITE_(?:FULL|IOERR)|ENOSPC|EDQUOT)/.test(code)
      ? 'Check that its disk works and has free space; `fillip sessions prune` deletes old sessions.'
      : undefined;
  return remedy === undefined
    ? undefined
    : new StoreError(`Cannot write to the store ${path}: ${detail}.`, {
        code: 'store-unwritable',
        remedy: `${remedy} ${kept}`,
      });
}
