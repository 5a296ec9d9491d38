import { idNameOf, type Widget } from '../../screen/screen.js';
import type { Reader } from '../language/reading.js';
import { tidy } from '../language/words.js';
import { isInPage } from '../layout.js';
import { interpretId, isIdNoise } from './interpret.js';
import { isBullets, isMask, shapeOf } from './value-shapes.js';

export type TextRole = 'placeholder' | 'value' | 'unsure';

/** In words. A longer placeholder is a request. */
const longestName = 6;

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
  // "Password123!" names a kind too, but no label mixes letters with digits in one word, or runs three words together.
  if (/^\S*(?:[a-z][_%]?\d{2}|\d[!@#$%])\S*$/i.test(text) || /^(?:\p{Lu}\p{Ll}+){3,}$/u.test(text)) return 'value';
  // A mail app shows its recipients so.
  if (/<\S+@\S+>/.test(text)) return 'value';

  const reading = reader.read(text);
  if (reading.words.length > 24 || widget.text.trim().includes('\n\n')) return 'value';
  const known = new Set([idNameOf(widget), ...otherNames].flatMap(name => reader.read(name).words));
  const repeatsItsName = reading.words.every(word => known.has(word));
  // A request starts as one, or ends in a mark. An entry may have "your" or "here" anywhere.
  const isLong = reading.words.length > longestName;
  const asks =
    /(?:\.\.\.|…|[?？*●:：])$/.test(text) ||
    (['prompt', 'example', 'optional'] as const).some(cue =>
      reading.each('cues', cue).some(({ start }) => !isLong || cue !== 'prompt' || start < 3),
    );
  const namesAKind =
    reading.all('fields').length > 0 ||
    reading.has('cues', 'name') ||
    (reading.words.length <= 2 && (reading.has('cues', 'from') || reading.has('cues', 'to')));
  if (widget.password)
    return namesAKind || repeatsItsName || (asks && reading.words.length > 2) ? 'placeholder' : 'value';
  // "Responsible teacher" spells out `etTeacher`.
  const idWords = reader.read(idNameOf(widget)).words.filter(word => !isIdNoise(word));
  const spellsOutId = idWords.length > 0 && !isLong && idWords.every(word => reading.words.includes(word));
  if (asks || repeatsItsName || spellsOutId || (namesAKind && !onlyMentionsKind(widget, known, reader)))
    return 'placeholder';
  return otherNames.length ? 'value' : 'unsure';
}

/** Entries hold the words of kinds too: "restaurant", "Group meeting". `known` are the words of the field's other names. */
function onlyMentionsKind(widget: Widget, known: ReadonlySet<string>, reader: Reader): boolean {
  const text = tidy(widget.text);
  const reading = reader.read(text);
  const kinds = reading.all('fields');
  if (kinds.some(({ meaning }) => meaning.key === 'search')) return false;
  // The word is lost among others. Scripts without spaces have a word for each character, and so are never long.
  if (reading.words.length > longestName && !/\p{Lo}/u.test(text))
    return reading.wordsOutside(({ section }) => section === 'fields').length > reading.words.length * 0.7;
  if (!known.size || reading.words.some(word => known.has(word)) || reading.has('cues', 'name')) return false;
  const isVague = kinds.length > 0 && kinds.every(({ meaning }) => meaning.weak);
  // Anything may be typed as a title or a query, and the field that was typed into last has the focus.
  const byId = interpretId(idNameOf(widget), reader)?.type;
  const isOpen = widget.focused && (byId === 'title' || byId === 'search');
  const isLowerCase = /^\p{Ll}/u.test(text);
  if (kinds.some(({ meaning }) => !meaning.weak && meaning.key === byId)) return false;
  return isLowerCase ? isVague || isOpen : isOpen && reading.words.length > 1;
}
