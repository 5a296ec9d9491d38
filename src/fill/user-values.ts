import type { Field } from '../context/fields/field.js';
import { kindOf, subtypeOf } from '../context/kinds.js';
import { wordsOf } from '../context/language/words.js';
import { idNameOf } from '../screen/screen.js';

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

  get all(): UserValue[] {
    return this.layers.flatMap(({ exact }) => [...exact.values()]);
  }

  /** The most specific key wins: the id, then the label, then the kind. */
  for(field: Field): UserValue | undefined {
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

  /** Takes the user's values out of a text that came from the screen, where an app may show them. */
  redact(text: string): string {
    return this.all
      .filter(({ value }) => value.length >= 3)
      .sort((a, b) => b.value.length - a.value.length)
      .reduce((rest, { value }) => rest.replace(new RegExp(value.replace(/[^\w\s]/g, '\\$&'), 'gi'), '…'), text);
  }
}

/** "E-mail *" and "email" are one label. */
function loosely(label: string): string {
  return wordsOf(label).join('');
}
