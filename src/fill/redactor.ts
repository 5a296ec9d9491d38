import { referenceTo, references } from '../support/references.js';

export interface UserValue {
  key: string;
  value: string;
}

/** A value of one or two characters is in every text, and tells nobody anything. */
const shortest = 3;
/** A longer one is found only as it was given, which keeps the pattern small. */
const longestRespelt = 200;

const entityNames: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

/** Finds values in text. Apps and their servers say them back in any case, and escaped for JSON, XML or a URL. */
export class Redactor {
  private readonly keys: string[];
  private readonly pattern: RegExp | undefined;

  /** Of two equal values, the earlier gives the key. */
  constructor(values: readonly UserValue[]) {
    const sought = values
      .filter(({ value }) => value.length >= shortest && value.search(references) < 0)
      .sort((a, b) => b.value.length - a.value.length);
    this.keys = sought.map(({ key }) => key);
    // A reference is passed over, or the value "password" would be found in ‹password›.
    const own = this.keys.map(key => literal(referenceTo(key)));
    const groups = sought.map(({ value }) => `(${patternOf(value)})`);
    this.pattern = sought.length ? new RegExp([...groups, ...own].join('|'), 'gi') : undefined;
  }

  replace(text: string, standIn: (key: string) => string): string {
    if (!this.pattern) return text;
    return text.replace(this.pattern, (found, ...groups: unknown[]) => {
      const key = this.keys[groups.findIndex(group => group !== undefined)];
      return key === undefined ? found : standIn(key);
    });
  }
}

function patternOf(value: string): string {
  if (value.length > longestRespelt) return literal(value);
  const forms = new Set([value, value.normalize('NFD'), value.normalize('NFKC'), value.trim()]);
  return [...forms]
    .filter(form => form.length >= shortest)
    .map(form => form.replace(/\s+|\\+|[^a-zA-Z\d]/gu, spellingsOf))
    .join('|');
}

/** A run of spaces or backslashes is taken as one, as it may come back merged or doubled. */
function spellingsOf(run: string): string {
  const characters = [...new Set(run)];
  const escaped = characters.flatMap(escapesOf);
  if (/\s/.test(run)) return `(?:${escaped.join('|')}|\\\\[nrt]|[\\s+]){1,${run.length}}`;
  if (run.startsWith('\\')) return `(?:${escaped.join('|')}|\\\\){1,${run.length * 4}}`;
  const cases = [...new Set([run, run.toUpperCase(), run.toLowerCase()])];
  return `(?:${cases.flatMap(escapesOf).join('|')}|\\\\{0,3}(?:${cases.map(literal).join('|')}))`;
}

function escapesOf(character: string): string[] {
  const code = character.codePointAt(0) ?? 0;
  const name = entityNames[character];
  return [
    character.replace(/[^]/g, unit => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    Buffer.from(character).toString('hex').replace(/../g, '%$&'),
    `&(?:${name ? `${name}|` : ''}#0{0,3}${code}|#x0{0,3}${code.toString(16)});`,
  ];
}

function literal(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}
