import type { Field } from '../../context/fields/field.js';
import { isBullets } from '../../context/fields/value-shapes.js';
import { wordsOf } from '../../context/language/words.js';
import { partOf, typableIn } from '../../fill/form-rules.js';
import type { TrackedField } from '../state.js';
import type { Turn } from '../turn.js';

/** What a field should hold. Undefined if that is a value of the user's which this process was never given. */
export function textOf({ entry, box }: TrackedField, { setting }: Pick<Turn, 'setting'>): string | undefined {
  if (entry?.key === undefined) return entry?.value;
  const value = typableIn(setting).get(entry.key);
  return value !== undefined && box ? partOf(value, box) : value;
}

/** Allows for the field's own formatting, and for bullets. */
export function showsText({ widget }: Field, text: string): boolean {
  if (isBullets(widget.text) && widget.password) return widget.text.length === text.length;
  return widget.text === text || (wordsOf(` ${widget.text}`).join('') || undefined) === wordsOf(` ${text}`).join('');
}
