import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../support/errors.js';
import { fileStemOf } from '../support/files.js';

/** Gives each name a path in the folder, and never the same one twice. */
export function pathNamer(folder: string, extension: string): (name: string) => string {
  const given = new Set<string>();
  return name => {
    const pathOf = (suffix: string): string => join(folder, fileStemOf(name) + suffix + extension);
    let path = pathOf('');
    for (let count = 2; given.has(path); count++) path = pathOf(`-${count}`);
    given.add(path);
    return path;
  };
}

export function refuseExisting(paths: readonly string[]): void {
  const taken = paths.filter(path => existsSync(path));
  if (taken.length)
    throw new InputError(`${taken.join(', ')} ${taken.length > 1 ? 'exist' : 'exists'}.`, {
      code: 'file-exists',
      remedy: 'Name another place with --out, or overwrite with --force.',
    });
}

/** In order of their paths, and without what is hidden or installed there. */
export function filesUnder(folder: string, extension: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap(entry => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path, extension);
      return extension.test(entry.name) ? [path] : [];
    })
    .sort();
}
