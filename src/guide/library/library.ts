import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { prepareDataDir } from '../../store/data-folder.js';
import { writeUserFile } from '../../support/files.js';
import { digest } from '../../support/hash.js';
import { once } from '../../support/once.js';
import { YamlFile } from '../../support/yaml-file.js';
import { logicIn, writeLogic } from '../abstraction/logic-file.js';
import { writeSteps } from '../abstraction/notation.js';
import { anyCategory, type LibraryEntry } from './entry.js';
import { starterEntries } from './starter.js';

export type { LibraryEntry };

/** The starter library, and the user's entries: a file each, so that two processes can add at once. */
export class Library {
  readonly #folder: string | undefined;
  readonly #own = new Map<string, LibraryEntry>();

  /** With no folder, nothing is kept. */
  constructor(readonly dataDir: string | undefined) {
    this.#folder = dataDir === undefined ? undefined : join(dataDir, 'library');
  }

  /** The user's come first. What another process has added or deleted since the last call counts. */
  entries(): LibraryEntry[] {
    return [...this.#refresh().values(), ...starterEntries()];
  }

  /** The same steps of the same app are one entry, which takes the latest summary, category and usage. */
  add(entry: LibraryEntry): { status: 'added' | 'updated' | 'known'; file: string | undefined } {
    const { summary, category, app, usage, steps } = entry;
    const name = `${digest(app ?? '', writeSteps(steps))}.yaml`;
    const file = this.#folder === undefined ? undefined : join(this.#folder, name);
    const known = this.#refresh().get(name);
    if (known?.summary === summary && known.category === category && known.usage === usage)
      return { status: 'known', file };
    if (file !== undefined) this.#write(file, writeLogic(entry, { category, app, usage }));
    this.#own.set(name, entry);
    return { status: known ? 'updated' : 'added', file };
  }

  #write(file: string, text: string): void {
    writeUserFile(file, text, { isPrivate: true });
    this.#closeOlderEntries();
  }

  readonly #closeOlderEntries = once(() => {
    if (this.dataDir !== undefined) prepareDataDir(this.dataDir);
  });

  #refresh(): Map<string, LibraryEntry> {
    const folder = this.#folder;
    if (folder === undefined) return this.#own;
    const names = new Set(existsSync(folder) ? readdirSync(folder).filter(name => name.endsWith('.yaml')) : []);
    for (const name of this.#own.keys()) if (!names.has(name)) this.#own.delete(name);
    for (const name of [...names].sort().filter(name => !this.#own.has(name))) {
      const { category = anyCategory, ...rest } = logicIn(new YamlFile(join(folder, name)));
      this.#own.set(name, { ...rest, category });
    }
    return this.#own;
  }
}
