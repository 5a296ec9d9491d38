import { squash } from '../support/text.js';
import { unicodeEscape } from '../testcase/yaml-line.js';

const invisible = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFEFF\uFFFE\uFFFF]/gu;

/** For the inside of a JavaScript or Kotlin string. `special` is what else needs a backslash there. */
export function escapeString(text: string, special: RegExp): string {
  return text
    .replaceAll('\\', '\\\\')
    .replace(special, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(invisible, unicodeEscape);
}

/** For a comment, which a line break would end. */
export function oneLine(text: string): string {
  return squash(text.replace(invisible, ' '));
}

export function indented(lines: readonly string[], spaces: number): string[] {
  return lines.map(line => line && ' '.repeat(spaces) + line);
}

/** With an empty line between one group and the next. */
export function paragraphs(...groups: (readonly string[])[]): string[] {
  return groups.filter(group => group.length).flatMap((group, index) => (index ? ['', ...group] : group));
}

const styles = {
  camel: (words: string[]) => words.join(' ').replace(/ (.)/g, (_, letter: string) => letter.toUpperCase()),
  snake: (words: string[]) => words.join('_'),
  constant: (words: string[]) => words.join('_').toUpperCase(),
};

/** Makes identifiers of any text, and never the same one twice. */
export class Identifiers {
  private readonly taken: Set<string>;

  constructor(
    private readonly style: keyof typeof styles,
    reserved: Iterable<string> = [],
  ) {
    this.taken = new Set(reserved);
  }

  /** `kind` stands in for a text with no Latin letters, and is added to a name that is taken. */
  add(text: string, kind: string): string {
    const plain = text.normalize('NFKD').replace(/\p{M}/gu, '');
    const words: string[] =
      plain
        .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
        .toLowerCase()
        .match(/[a-z\d]{1,24}/g)
        ?.slice(0, 8) ?? [];
    if (!/^[a-z]/.test(words[0] ?? '')) words.unshift(kind);
    const endings = words[0] === kind ? [[]] : [[], [kind]];
    for (let attempt = 0; ; attempt++) {
      const name = styles[this.style]([...words, ...(endings[attempt] ?? [String(attempt + 2 - endings.length)])]);
      if (this.taken.has(name)) continue;
      this.taken.add(name);
      return name;
    }
  }
}
