import type { Field } from '../context/fields/field.js';
import { fieldTypes, isSecret, kindOf, subtypeOf, type FieldType } from '../context/kinds.js';
import { Reader } from '../context/language/reading.js';
import type { Sense } from '../context/language/vocabulary.js';
import { wordsOf } from '../context/language/words.js';
import { idNameOf } from '../screen/screen.js';
import { once } from '../support/once.js';
import { references, referenceTo } from '../support/references.js';
import { gap } from './messages/parse.js';
import { Redactor, type UserValue } from './redactor.js';

export { holdsReference, referenceTo } from '../support/references.js';
export type { UserValue };

export type ValueMap = Readonly<Record<string, string>>;

/** The user's own values, by resource id, label or kind. */
export class UserValues {
  private readonly layers: { exact: Map<string, UserValue>; loose: Map<string, UserValue> }[];
  private foreign: readonly (ValueMap | undefined)[] = [];

  /** An earlier map beats a later one. */
  constructor(...maps: (ValueMap | undefined)[]) {
    this.layers = maps.map(map => {
      const entries = entriesOf(map);
      return {
        exact: new Map(entries.map(entry => [entry.key, entry])),
        loose: new Map(entries.map(entry => [loosely(entry.key), entry])),
      };
    });
  }

  /** Also redacts the secrets among these, which it never types. An app's text shows in other packages' windows too. */
  hiding(foreign: readonly (ValueMap | undefined)[]): this {
    this.foreign = foreign;
    return this;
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
    // The key `password` is also the id of many a field, and the heading above many another.
    const isDue = ({ key }: UserValue): boolean => widget.password || isSecret(type) || !isSecretKind(key);
    for (const { exact, loose } of this.layers) {
      const found = [
        ...[widget.resourceId, idNameOf(widget)].map(id => id && exact.get(id)),
        ...[label, placeholder].map(text => loosely(text) && loose.get(loosely(text))),
        ...kinds.map(kind => exact.get(kind)),
      ].find(entry => entry && isDue(entry));
      if (found) return found;
    }
    return undefined;
  }

  /** Replaces the user's values in a text with references such as ‹password›. */
  redact(text: string): string {
    return this.redactor().replace(text, referenceTo);
  }

  /** For text that is to be read as rules, which would keep pieces of a password where no search finds them. */
  withoutSecrets(text: string): string {
    return this.secrets().replace(text, () => gap);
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
      text.replace(references, (reference, key: string) => this.get(key) ?? reference);
    return JSON.parse(json, (_, value: unknown) => (typeof value === 'string' ? expand(value) : value));
  }

  get(key: string): string | undefined {
    return this.layers.find(({ exact }) => exact.has(key))?.exact.get(key)?.value;
  }

  private readonly all = once(() => this.layers.flatMap(({ exact }) => [...exact.values()]));
  private readonly redactor = once(
    () => new Redactor([...this.all(), ...this.foreign.flatMap(entriesOf).filter(isTellingSecret)]),
  );
  private readonly secrets = once(() => new Redactor(this.all().filter(isTellingSecret)));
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

/** A key such as `password`, `etPin` or "Card number". The goal's own are `secret`, `secret-2` and so on. */
function namesSecret(key: string): boolean {
  return (
    /^secret\b|password/i.test(key) ||
    fieldTypes.some(type => isSecret(type) && [type, subtypeOf(type)].includes(key)) ||
    new Reader([key], 'en')
      .read(key)
      .all('fields')
      .some(({ meaning }) => isSecret(meaning.key))
  );
}

/** A key that says nothing but a kind of secret, and so names no field in particular. */
function isSecretKind(key: string): boolean {
  const isKind = ({ section, key }: Sense): boolean => section === 'fields' && isSecret(key as FieldType);
  return namesSecret(key) && !new Reader([key], 'en').read(key).wordsOutside(isKind).length;
}

/** A short plain word, such as "test", is as likely to be the app's own. */
function isTellingSecret({ key, value }: UserValue): boolean {
  return !/^\p{L}{1,9}$/u.test(value) && namesSecret(key);
}

function entriesOf(map: ValueMap | undefined): UserValue[] {
  return Object.entries(map ?? {}).map(([key, value]) => ({ key, value }));
}

/** "E-mail *" and "email" are one label. */
function loosely(label: string): string {
  return wordsOf(label).join('');
}
