import { idNameOf } from '../../screen/screen.js';
import type { Field } from '../fields/field.js';
import { categoryOf } from '../kinds.js';
import type { Reader } from '../language/reading.js';

const ends: Record<string, Field['end']> = { from: 'start', minimum: 'start', to: 'finish', maximum: 'finish' };

/** Notes which end of a route, a period or a range the field is, if its label or id says. */
export function markEnd(field: Field, reader: Reader): void {
  if (categoryOf(field.type) === 'identity' && field.type !== 'email') return;
  // "To" is also a common word, so it counts only in a short text.
  const mostWords = field.type === 'other' || field.type === 'email' ? 3 : 6;
  const end = [field.label, idNameOf(field.widget)]
    .map(text => reader.read(text))
    .filter(({ words }) => words.length <= mostWords)
    .flatMap(reading => reading.all('cues').map(({ meaning }) => ends[meaning.key]))
    .find(Boolean);
  if (end) field.end = end;
}
