import type { Field } from '../context/fields/field.js';
import { kindOf, subtypeOf } from '../context/kinds.js';
import { wordsOf } from '../context/language/words.js';
import { idNameOf } from '../screen/screen.js';
import { once } from '../support/once.js';

export type ValueMap = Readonly<Record<string, string>>;

export interface UserValue {
  key: string;
  value: string;
}

/** The user's own values, by resource id, label or kind. */
export class UserValues {
  private readonly layers: { exact: Map<string, UserValue>; loose: Map<string, UserValue> }[];

  /** An earlier map beats a later one. */
  constructor(...maps: (ValueMap | undefined)[]) {
    this.layers = maps.map(map => {
      const entries = Object.entries(map ?? {}).map(([key, value]) => ({ key, value }));
      return {
        exact: new Map(entries.map(entry => [entry.key, entry])),
        loose: new Map(entries.map(entry => [loosely(entry.key), entry])),
      };
    });
  }

  /** The most specific key wins: the id, then the label, then the kind. */
  for(field: Field): UserValue | undefined {
    if (this.layers.every(({ exact }) => !exact.size)) return undefined;
    const { widget, label, placeholder, type, alternatives, generation } = field;
    const subtype = subtypeOf(type);
    // The user's password is the one that they have, and a part such as the year is not the whole date.
    const kinds =
      generation === 'new'
        ? ['new-password']
        : subtype
          ? [type, subtype]
          : [type, ...(type === 'search' ? [] : alternatives)];
    if (subtype && ['code', 'host', 'title', 'place', 'full-name', 'number', 'other'].includes(kindOf(type)))
      kinds.push(kindOf(type));
    if (type === 'password-confirm') kinds.push('password');
    for (const { exact, loose } of this.layers) {
      const found = [
        ...[widget.resourceId, idNameOf(widget)].map(id => id && exact.get(id)),
        ...[label, placeholder].map(text => loosely(text) && loose.get(loosely(text))),
        ...kinds.map(kind => exact.get(kind)),
      ].find(Boolean);
      if (found) return found;
    }
    return undefined;
  }

  /** Replaces the user's values in a text with references such as ‹password›. Apps show them back, in any case. */
  redact(text: string): string {
    const { pattern, keys } = this.secrets();
    return pattern ? text.replace(pattern, found => referenceTo(keys.get(found.toLowerCase()) ?? 'value')) : text;
  }

  /** JSON for the store, with references in place of the user's values. */
  stringify(content: unknown): string {
    return JSON.stringify(content, (key, value: unknown) =>
      typeof value === 'string' && !ownWords.has(key) ? this.redact(value) : value,
    );
  }

  /** Undoes `stringify`, as far as the values are still known. */
  parse(json: string): unknown {
    const expand = (text: string): string =>
      text.replace(/‹([^‹›]*)›/g, (reference, key: string) => this.get(key) ?? reference);
    return JSON.parse(json, (_, value: unknown) => (typeof value === 'string' ? expand(value) : value));
  }

  get(key: string): string | undefined {
    return this.layers.find(({ exact }) => exact.has(key))?.exact.get(key)?.value;
  }

  /** A value of one or two characters is in every text, and tells nobody anything. */
  private readonly secrets = once(() => {
    const all = this.layers
      .flatMap(({ exact }) => [...exact.values()])
      .filter(({ value }) => value.length >= 3 && !holdsReference(value));
    const escaped = all
      .map(({ value }) => value)
      .sort((a, b) => b.length - a.length)
      .map(value => value.replace(/[^\w\s]/g, '\\$&'));
    return {
      pattern: all.length ? new RegExp(escaped.join('|'), 'gi') : undefined,
      keys: new Map(all.toReversed().map(({ key, value }) => [value.toLowerCase(), key])),
    };
  });
}

/** The properties that hold our own names for things, and never text from a screen or a user. */
const ownWords = new Set([
  'id',
  'key',
  'variable',
  'type',
  'kind',
  'source',
  'phase',
  'status',
  'purpose',
  'result',
  'direction',
  'form',
  'field',
  'confirms',
  'is',
  'screen',
  'place',
  'recent',
  'of',
  'role',
  'viewport',
  'end',
  'generation',
  'control',
  'last',
]);

export function referenceTo(key: string): string {
  return `‹${key}›`;
}

/** True of stored text whose value the user has not given again. */
export function holdsReference(text: string): boolean {
  return /‹[^‹›]*›/.test(text);
}

/** "E-mail *" and "email" are one label. */
function loosely(label: string): string {
  return wordsOf(label).join('');
}
