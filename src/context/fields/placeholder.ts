import { idNameOf, type Widget } from '../../screen/screen.js';
import type { Reader } from '../language/reading.js';
import { tidy } from '../language/words.js';
import { isInPage } from '../layout.js';
import { isBullets, isMask, shapeOf } from './value-shapes.js';

export type TextRole = 'placeholder' | 'value' | 'unsure';

/** An empty Android field reports its hint as its text. This tells the two apart, as far as a dump allows. */
export function roleOfText(widget: Widget, otherNames: readonly string[], reader: Reader): TextRole {
  const text = tidy(widget.text);
  if (widget.showingHint || text === tidy(widget.hint ?? '')) return 'placeholder';
  // An empty number input on a web page has its label as text, and no hint.
  const dumpKnows = widget.hint !== undefined && (widget.hint !== '' || !isInPage(widget));
  if (dumpKnows || isBullets(text)) return 'value';
  // On a web page, that is the only text that is not a value.
  if (isInPage(widget) && otherNames.length)
    return otherNames.some(name => name.startsWith(text) || text.startsWith(name)) ? 'placeholder' : 'value';
  if (isMask(text)) return 'placeholder';
  if (shapeOf(text) || !/\p{L}/u.test(text)) return 'value';
  // "Password123!" names a kind too, but no label mixes letters with digits in one word.
  if (/^\S*(?:[a-z]\d{2}|\d[!@#$%])\S*$/i.test(text)) return 'value';

  const reading = reader.read(text);
  if (reading.words.length > 24 || widget.text.trim().includes('\n\n')) return 'value';
  const namesAKind =
    reading.all('fields').length > 0 ||
    reading.has('cues', 'name') ||
    (reading.words.length <= 2 && (reading.has('cues', 'from') || reading.has('cues', 'to')));
  const asks =
    /(?:\.\.\.|…|[?？*:：])$/.test(text) ||
    (['prompt', 'example', 'optional'] as const).some(cue => reading.has('cues', cue));
  const known = new Set([idNameOf(widget), ...otherNames].flatMap(name => reader.read(name).words));
  const repeatsItsName = reading.words.every(word => known.has(word));
  if (widget.password)
    return namesAKind || repeatsItsName || (asks && reading.words.length > 2) ? 'placeholder' : 'value';
  if (namesAKind || asks || repeatsItsName) return 'placeholder';
  return otherNames.length ? 'value' : 'unsure';
}
