// The data folder holds screens and passwords, so what Fillip keeps in it is for its owner alone.
import { accessSync, chmodSync, constants, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../support/errors.js';

/** The names of our files and folders within a folder. */
interface Layout {
  files: RegExp;
  /** The user writes these, for Fillip alone. */
  usersFiles?: RegExp;
  folders?: ReadonlyMap<string, Layout>;
}

const layout: Layout = {
  files:
    /^(?:fillip\.(?:db(?:-wal|-shm|-journal)?|secret(?:\.[\w-]+)?)|daemon\.(?:lock|pid)|label-corrections\.jsonl)$/,
  usersFiles: /^labels\.yaml$/,
  folders: new Map([
    ['library', { files: /^[\da-f]{16}\.yaml$/, usersFiles: /\.yaml$/ }],
    ['embeddings', { files: /^vectors-\d+\.sqlite(?:-journal)?$/, usersFiles: /^models$/ }],
  ]),
};

const [groupAndOthers, owners, sticky] = [0o077, 0o700, 0o1000];

/**
 * Makes the folder, or takes other users' access away from one that exists. A folder that serves other ends too, such as
 * a project's or /tmp, is left as it is, and only our own files in it are closed.
 */
export function prepareDataDir(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: owners });
  const isShared = [process.cwd(), homedir()].includes(realpathSync(dataDir));
  if (closeContents(dataDir, layout) && !isShared) closeFolder(dataDir);
}

/** Says whether the folder holds nothing but what the layout names. */
function closeContents(folder: string, { files, usersFiles, folders }: Layout): boolean {
  let isOursAlone = true;
  for (const name of readdirSync(folder)) {
    const [path, inner] = [join(folder, name), folders?.get(name)];
    if (files.test(name)) closeFile(path);
    else if (inner && succeeds(() => readdirSync(path)) && closeContents(path, inner)) closeFolder(path);
    else if (!usersFiles?.test(name)) isOursAlone = false;
  }
  return isOursAlone;
}

/** Its files are closed already, so nothing is lost if this fails. */
function closeFolder(path: string): void {
  const { mode, uid } = statSync(path);
  if (mode & groupAndOthers && !(mode & sticky) && uid === process.getuid?.())
    succeeds(() => chmodSync(path, mode & owners));
}

function closeFile(path: string): void {
  // Another process may just have removed its journal.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || !(stats.mode & groupAndOthers) || succeeds(() => chmodSync(path, stats.mode & owners))) return;
  // A file that we can only read gets nothing more from us, and a disk that has no modes leaves no choice.
  if (stats.uid !== process.getuid?.() && succeeds(() => accessSync(path, constants.W_OK))) throw notOurs(path);
}

export function notOurs(path: string): InputError {
  return new InputError(`${path} belongs to another user, who could read the passwords that Fillip keeps.`, {
    code: 'store-unusable',
    remedy: 'Choose a --data-dir of your own. A copy of this one will do.',
  });
}

function succeeds(attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
