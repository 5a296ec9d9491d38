import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, systemCodeOf } from '../support/errors.js';
import { Secret } from '../support/secret.js';
import { notOurs, prepareDataDir } from './data-folder.js';

/**
 * What the made-up passwords of a data folder come from. It is apart from the store, which `fillip fill` does not make and
 * which may be moved away. Where it cannot be made, as on a full or read-only disk, a random one serves for this run.
 */
export function secretOf(
  dataDir: string,
  warn = (message: string): void => console.error(`fillip: ${message}`),
): Secret {
  const path = join(dataDir, 'fillip.secret');
  let key: string;
  try {
    prepareDataDir(dataDir);
    if (!existsSync(path)) create(path);
    // Root may look after any user's folder.
    if (![undefined, 0, statSync(path).uid].includes(process.getuid?.())) throw notOurs(path);
    key = readFileSync(path, 'utf8').trim();
  } catch (error) {
    const code = error instanceof InputError ? undefined : systemCodeOf(error);
    if (!code) throw error;
    warn(`Cannot keep a secret in ${dataDir} (${code}), so the next run will make up other passwords.`);
    return new Secret();
  }
  if (/^[\da-f]{64}$/.test(key)) return new Secret(key);
  throw new InputError(`${path} is damaged: it should hold 64 hexadecimal digits.`, {
    code: 'store-damaged',
    remedy:
      'Restore it, or delete it. Fillip then makes up other passwords, and still knows the accounts in its store.',
  });
}

/** A link appears whole and replaces nothing, so two processes that start at once end up with the same secret. */
function create(path: string): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, `${randomBytes(32).toString('hex')}\n`, { flag: 'wx', mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (systemCodeOf(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
