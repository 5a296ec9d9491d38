import { wordsOf } from '../context/language/words.js';
import {
  centreOf,
  containsPoint,
  distance,
  grow,
  horizontalOverlap,
  onSameLine,
  type Bounds,
} from '../screen/bounds.js';
import type { Word } from './frame/ocr.js';
import { elementsOf } from './frame/elements.js';
import { dp } from './frame/shapes.js';
import type { FrameContent } from './frame/content.js';

const maxPlaces = 20;

/** Where typed text went, and the words around it, nearest first, by which it is found again after a scroll. */
interface Place {
  bounds: Bounds;
  landmarks: Word[];
}

/** What the user typed, held in memory only to keep it out of the screens that follow. */
export class TypedText {
  private readonly typed = new Set<string>();
  /** Where it went. The next frame may read it quite differently, but has it in the same place. */
  private places: Place[] = [];
  /** The words that were in view before the typing. */
  private earlier = new Set<string>();

  /**
   * Takes a frame from before some typing and one from during or after it. Gives the places where text came, from the
   * top. `line` is such a place that is known already.
   */
  learn(before: FrameContent, after: FrameContent, line?: Bounds): Bounds[] {
    const old = before.texts.flat();
    const isNew = (word: Word): boolean =>
      !old.some(({ text, bounds }) => text === word.text && distance(centreOf(bounds), centreOf(word.bounds)) < 8 * dp);
    const fresh = after.texts.flat().filter(isNew);
    const wasMasked = (bounds: Bounds): boolean =>
      elementsOf(before).some(element => element.isMasked && onSameLine(element.bounds, bounds));
    const fields = elementsOf(after).filter(
      ({ kind, words, isMasked, bounds }) =>
        kind === 'field' && (words.some(isNew) || (isMasked && !wasMasked(bounds))),
    );
    // Where a field is seen to change, what came outside it is the app's own advice.
    const known = line ? [line] : fields.map(({ bounds }) => bounds);
    const isKnown = ({ bounds }: Word): boolean => known.some(place => isOn(place, bounds));
    const words = known.length ? [...fresh, ...after.doubtful].filter(isKnown) : fresh;
    for (const { text } of words) this.typed.add(keyOf(text));

    const byHeight = (a: Bounds, b: Bounds): number => a[1] - b[1];
    const places = known.length
      ? known.sort(byHeight)
      : words
          .map(({ bounds }) => bounds)
          .sort(byHeight)
          .slice(0, 1);
    if (places.length) {
      this.earlier = new Set(old.map(({ text }) => text));
      const lasting = after.texts.flat().filter(({ text }) => this.earlier.has(text));
      this.places = [...this.places, ...places.map(bounds => placeAmong(lasting, bounds))].slice(-maxPlaces);
    }
    return places;
  }

  /** Leaves out what was typed, whether in its field or echoed elsewhere. */
  scrub(content: FrameContent): FrameContent {
    const all = content.texts.flat();
    const isSameScreen = all.filter(({ text }) => this.earlier.has(text)).length > all.length / 2;
    const lastPlaces = this.places.flatMap(place => [place.bounds, afterScroll(place, all)]);
    if (!isSameScreen) this.places = [];
    const places = isSameScreen ? lastPlaces : [];
    const fields = elementsOf(content).filter(({ kind }) => kind === 'field');
    const isInField = ({ bounds }: Word): boolean =>
      fields.some(field => containsPoint(field.bounds, centreOf(bounds)));
    // A field that is too tight to be read while it has the focus may be clear once the form has moved or was sent.
    const isFinished = ({ text, bounds }: Word): boolean => {
      const key = keyOf(text);
      const isInPlace = lastPlaces.some(place => isOn(place, bounds));
      return [...this.typed].some(
        typed => (typed.length > 1 && key.startsWith(typed)) || (isInPlace && isPieceOf(typed, key)),
      );
    };
    for (const word of all.filter(word => isInField(word) && !this.earlier.has(word.text) && isFinished(word)))
      this.typed.add(keyOf(word.text));
    const isTyped = (word: Word): boolean =>
      this.echoes(keyOf(word.text)) ||
      (places.some(place => isOn(place, word.bounds)) &&
        (!this.earlier.has(word.text) || this.begins(keyOf(word.text)))) ||
      // What autofill put there is as private.
      (isInField(word) && /\S@\S|\d{4}/.test(word.text));
    // A line that holds typed text in a field holds nothing else.
    const texts = content.texts.map(words =>
      words.some(word => isTyped(word) && isInField(word)) ? [] : words.filter(word => !isTyped(word)),
    );
    const icons = content.icons.filter(({ bounds, name }) => name ?? !places.some(place => isOn(place, bounds)));
    return { ...content, texts: texts.filter(words => words.length), doubtful: [], icons };
  }

  private begins(key: string): boolean {
    return [...this.typed].some(typed => typed.startsWith(key));
  }

  private echoes(key: string): boolean {
    return key !== '' && [...this.typed].some(typed => isEcho(key, typed));
  }
}

/** Allows for OCR's slips, for a line that is cut short, and for the last letter, which the last frame of typing lacks. */
function isEcho(word: string, typed: string): boolean {
  if (typed.length < 4)
    return typed !== '' && word.startsWith(typed) && word.length <= typed.length + Number(typed.length > 1);
  const slips = word.length <= typed.length + (typed.length > 4 ? 3 : 1) ? typed.length / 4 : typed.length / 6;
  return slipsWithin(typed, word) <= slips || (word.length >= 4 && slipsWithin(word, typed) <= word.length / 6);
}

/** A field's border can hide the first letters, and its caret can spoil the last. */
function isPieceOf(typed: string, word: string): boolean {
  return typed.length >= 3 && slipsWithin(typed, word) <= typed.length / 4;
}

function placeAmong(words: readonly Word[], bounds: Bounds): Place {
  const away = (word: Word): number => Math.abs(centreOf(word.bounds)[1] - centreOf(bounds)[1]);
  return { bounds, landmarks: words.toSorted((a, b) => away(a) - away(b)).slice(0, 12) };
}

function afterScroll({ bounds: [left, top, right, bottom], landmarks }: Place, words: readonly Word[]): Bounds {
  const [shift = 0] = landmarks.flatMap(({ text, bounds }) => {
    const [same, another] = words.filter(word => word.text === text && Math.abs(word.bounds[0] - bounds[0]) < 4 * dp);
    return same && !another ? same.bounds[1] - bounds[1] : [];
  });
  return [left, top + shift, right, bottom + shift];
}

function isOn(place: Bounds, bounds: Bounds): boolean {
  return onSameLine(place, bounds) && horizontalOverlap(grow(place, 12 * dp), bounds) > 0;
}

/** A word in one spelling for the characters that OCR confuses. */
function keyOf(text: string): string {
  const plain = wordsOf(text).join('');
  return plain.replace(/[1i]/g, 'l').replaceAll('0', 'o').replaceAll('5', 's').replaceAll('rn', 'm');
}

/** The fewest edits that make `part` a piece of `whole`. */
function slipsWithin(part: string, whole: string): number {
  let row = new Array<number>(whole.length + 1).fill(0);
  for (let i = 0; i < part.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < whole.length; j++)
      next.push(Math.min((row[j] ?? 0) + Number(part[i] !== whole[j]), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    row = next;
  }
  return Math.min(...row);
}
