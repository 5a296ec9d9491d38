import type { FieldType } from '../kinds.js';
import type { Reader } from '../language/reading.js';
import { screenWords } from '../language/screen-words.js';
import { pattern } from '../language/word-lists.js';

/** The kind of value that a unit measures, if the whole text is one. */
export function unitType(text: string, reader: Reader): FieldType | undefined {
  if (!text || text.length > 12) return undefined;
  if (/^[A-Z]{0,2}\p{Sc}$/u.test(text)) return 'amount';
  if (/^[%％]$/.test(text)) return 'percent';
  if (/^(?:°[CF]|[℃℉])$/.test(text)) return 'number/temperature';
  const reading = reader.read(text);
  const [unit] = reading.all('units');
  return unit?.start === 0 && unit.end === reading.words.length ? unit.meaning.key : undefined;
}

/** "Weight (kg, optional)", "Price, €" and "Tip %" close with a unit. */
export function closingUnit(label: string): string[] {
  const end = label.slice(-40);
  const bracketed = /[(（[]([^()（）]+)[)）\]][\s*:]*$/.exec(end)?.[1];
  return (
    bracketed?.split(',').map(part => part.trim().replace(pattern`^${screenWords.beforeUnit} `, '')) ??
    / (\S{1,3}?)[\s*:]*$/.exec(end)?.slice(1) ??
    []
  );
}
