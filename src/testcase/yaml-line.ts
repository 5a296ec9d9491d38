export type YamlValue = string | number | boolean | readonly YamlValue[] | YamlMap;

export interface YamlMap {
  readonly [key: string]: YamlValue | undefined;
}

const plain = /^[\p{L}_][\p{L}\p{M}\p{N} _.@/'()!+-]*(?<! )$/u;
const keyword = /^(?:y|n|yes|no|on|off|true|false|null|_[\d_.]*|e[+-]?\d+)$/i;
const unprintable = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFEFF\uFFFE\uFFFF]/gu;

/** A value on one line, in a form that readers of YAML 1.1 and 1.2 take alike. What is undefined is left out. */
export function yamlLine(value: YamlValue): string {
  if (typeof value === 'string') return scalar(value);
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return `[${value.map(yamlLine).join(', ')}]`;
  const entries = yamlEntries(value as YamlMap);
  return entries.length ? `{ ${entries.join(', ')} }` : '{}';
}

/** A `key: value` line for each key. */
export function yamlEntries(map: YamlMap): string[] {
  return Object.entries(map).flatMap(([key, value]) =>
    value === undefined ? [] : [`${scalar(key)}: ${yamlLine(value)}`],
  );
}

function scalar(text: string): string {
  if (plain.test(text) && !keyword.test(text)) return text;
  if (text.search(unprintable) < 0) return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(unprintable, unicodeEscape);
}

/** `\u00a0`, which YAML, JavaScript and Kotlin all read. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
