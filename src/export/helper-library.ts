import { readFileSync } from 'node:fs';
import { packagePath } from '../support/data-files.js';

/**
 * The functions that exported code calls, from a file in data/export in which an empty line parts each from the next.
 * An export carries only those that it needs.
 */
export class HelperLibrary {
  private readonly helpers: { name: string; source: string }[];

  constructor(file: string) {
    this.helpers = readFileSync(packagePath('data', 'export', file), 'utf8')
      .trim()
      .split(/(?:\r?\n){2}/)
      .flatMap(block => {
        const name = /^(?:export|private) (?:async |data )?(?:function|const|fun|val|class) (\w+)/m.exec(block)?.[1];
        return name ? [{ name, source: block.replace(/^export /m, '') }] : [];
      });
  }

  get names(): string[] {
    return this.helpers.map(({ name }) => name);
  }

  /** The lines of each helper that the code uses, itself or through another. */
  neededBy(code: string): string[][] {
    const needed = new Set<string>();
    const follow = (text: string): void => {
      const words = new Set(text.replace(/^\s*(?:\/\/|\/\*).*/gm, '').match(/(?<![\w.'"])\w+/g));
      for (const { name, source } of this.helpers) {
        if (needed.has(name) || !words.has(name)) continue;
        needed.add(name);
        follow(source);
      }
    };
    follow(code);
    return this.helpers.filter(({ name }) => needed.has(name)).map(({ source }) => source.split(/\r?\n/));
  }
}
