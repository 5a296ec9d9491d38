import { centreOf, containsPoint, encloses, grow, heightOf, union, widthOf, type Bounds } from '../../screen/bounds.js';
import { colourAlong, contrast, inkOf, type Colour, type Picture } from '../picture.js';
import { nameOfShape } from './icons.js';
import type { KeyboardFinder } from './keyboard.js';
import type { Ocr, Word } from './ocr.js';
import { dp, phrasesOf, shapesOf, type Shapes } from './shapes.js';

/** All that is kept of a frame. It leaves the keyboard out. */
export interface FrameContent {
  bounds: Bounds;
  keyboardTop: number | undefined;
  boxes: Box[];
  rules: Bounds[];
  images: Bounds[];
  /** Runs of words of one colour. */
  texts: Word[][];
  /** What OCR is too unsure of to show. It may still tell what was typed. */
  doubtful: Word[];
  icons: Icon[];
}

export interface Box {
  bounds: Bounds;
  /** It stands out from what is around it by its fill, as a button does and a field seldom does. */
  isFilled: boolean;
}

export interface Icon {
  bounds: Bounds;
  name: string | undefined;
}

/** A frame whose shapes are found, and whose text is not read yet. */
export interface Glance extends Shapes {
  keyboardTop: number | undefined;
}

// A photograph has thousands of marks.
const maxMarks = 4000;
const maxPhrases = 200;

export function glanceAt(picture: Picture, keyboards: KeyboardFinder): Glance {
  const shapes = shapesOf(picture);
  const marks =
    shapes.marks.length > maxMarks
      ? shapes.marks.filter(mark => heightOf(mark) >= 6 * dp).slice(-maxMarks)
      : shapes.marks;
  const top = keyboards.topIn(picture, marks);
  const above = (all: Bounds[]): Bounds[] => all.filter(bounds => centreOf(bounds)[1] < (top ?? Infinity));
  return {
    keyboardTop: top,
    boxes: above(shapes.boxes),
    marks: above(marks),
    rules: above(shapes.rules),
    images: above(shapes.images),
  };
}

export async function read(picture: Picture, glance: Glance, ocr: Ocr): Promise<FrameContent> {
  const icons: Icon[] = [];
  const iconAt = (bounds: Bounds): Icon => ({
    bounds,
    name:
      isIconSized(bounds) && widthOf(bounds) <= Math.max(28 * dp, heightOf(bounds) * 1.7)
        ? nameOfShape(inkOf(picture, bounds))
        : undefined,
  });
  const phrases = phrasesOf(glance)
    .map(iconAt)
    .filter(icon => !(icon.name && icons.push(icon)))
    .map(({ bounds }) => bounds)
    .sort((a, b) => widthOf(b) - widthOf(a))
    .slice(0, maxPhrases);
  const lines = await ocr.read(picture, phrases);
  const texts = phrases.flatMap((phrase, at) => {
    const words = legible(lines[at] ?? []);
    // What is left on either side of the words, or of none, is an icon.
    const [left, , right] = words.length ? union(words.map(({ bounds }) => bounds)) : [Infinity, 0, Infinity];
    const marks = glance.marks.filter(mark => encloses(phrase, mark));
    for (const rest of [marks.filter(mark => mark[2] <= left), marks.filter(mark => mark[0] >= right)])
      if (rest.length && (isIconSized(union(rest)) || !words.length)) icons.push(iconAt(union(rest)));
    return byColour(words, picture);
  });
  const boxes = glance.boxes.map(bounds => ({
    bounds,
    isFilled: contrast(colourAlong(picture, grow(bounds, -4 * dp)), colourAlong(picture, grow(bounds, 3 * dp))) > 60,
  }));
  const isInImage = ({ bounds, name }: Icon): boolean =>
    !name && glance.images.some(image => containsPoint(image, centreOf(bounds)));
  const sure = new Set(texts.flat());
  const doubtful = lines.flat().filter(word => !sure.has(word) && word.text.length >= 3);
  const { keyboardTop, rules, images } = glance;
  return {
    bounds: [0, 0, picture.width, picture.height],
    keyboardTop,
    boxes,
    rules,
    images,
    texts,
    doubtful,
    icons: icons.filter(icon => !isInImage(icon)),
  };
}

function isIconSized(bounds: Bounds): boolean {
  return (
    Math.max(widthOf(bounds), heightOf(bounds)) >= 10 * dp &&
    widthOf(bounds) <= 56 * dp &&
    widthOf(bounds) < heightOf(bounds) * 5
  );
}

/** Tesseract reads an icon as a letter or two, of which it is not sure. */
function legible(words: readonly Word[]): Word[] {
  const isSure = ({ text, confidence, bounds }: Word): boolean => {
    const { length } = text.match(/[\p{L}\p{N}]/gu) ?? [];
    if (length < 2) return /\d/.test(text) && confidence >= 85 && widthOf(bounds) < heightOf(bounds);
    return confidence >= (widthOf(bounds) < heightOf(bounds) * 1.6 ? 88 : length >= 4 ? 25 : 65);
  };
  return words.slice(Math.max(0, words.findIndex(isSure)), words.findLastIndex(isSure) + 1);
}

/** A link in a sentence is told by its colour. */
function byColour(words: readonly Word[], picture: Picture): Word[][] {
  const runs: Word[][] = [];
  let last: Colour | undefined;
  for (const word of words) {
    const [red, green, blue] = words.length > 1 ? inkOf(picture, word.bounds).colour : [0, 0, 0];
    const hue: Colour = [red - green, green - blue, blue - red];
    if (last && contrast(hue, last) < 45) runs.at(-1)?.push(word);
    else runs.push([word]);
    last = hue;
  }
  return runs;
}
