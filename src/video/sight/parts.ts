import {
  areaOf,
  centreOf,
  containsPoint,
  encloses,
  grow,
  heightOf,
  horizontalOverlap,
  onSameLine,
  union,
  widthOf,
  type Bounds,
} from '../../screen/bounds.js';
import type { Word } from './ocr.js';
import { dp } from './shapes.js';
import type { Box, Sight } from './sight.js';

/** A widget as a frame shows it. */
export interface Part {
  kind: 'text' | 'icon' | 'image' | 'button' | 'checkbox' | 'radio' | 'field' | 'panel';
  bounds: Bounds;
  words: Word[];
  /** Of its icon. */
  name?: string | undefined;
  /** A field with something in it that is no words, such as a password's dots. */
  isMasked?: boolean;
}

const maxControlHeight = 72 * dp;

/** Makes controls of the boxes, texts and icons that belong together. */
export function partsOf(sight: Sight): Part[] {
  const loose = new Set<Part>([
    ...sight.texts.map((words): Part => ({ kind: 'text', bounds: union(words.map(({ bounds }) => bounds)), words })),
    ...sight.icons.map(({ bounds, name }): Part => ({ kind: 'icon', bounds, words: [], name })),
    ...sight.images.map((bounds): Part => ({ kind: 'image', bounds, words: [] })),
  ]);
  const merge = (part: Part, ...absorbed: Part[]): void => {
    for (const each of absorbed) loose.delete(each);
    loose.add(part);
  };
  const within = (bounds: Bounds): Part[] =>
    [...loose].filter(part => containsPoint(bounds, centreOf(part.bounds)) && areaOf(part.bounds) < areaOf(bounds));

  for (const box of sight.boxes.toSorted((a, b) => areaOf(a.bounds) - areaOf(b.bounds)))
    merge(...controlIn(box, within(box.bounds), sight));
  for (const rule of sight.rules) {
    const bounds: Bounds = [rule[0], rule[3] - 36 * dp, rule[2], rule[3]];
    const inside = within(bounds);
    if (isUnderlinedField(bounds, inside, sight)) merge(...fieldOf(bounds, inside));
  }
  for (const icon of [...loose].filter(({ kind }) => kind === 'icon')) {
    const texts = [...loose].filter(({ kind }) => kind === 'text');
    const caption = captionOf(icon, texts);
    const kind = icon.name === 'checkbox' || icon.name === 'radio' ? icon.name : 'button';

    if (caption) merge({ kind, bounds: union([icon.bounds, caption.bounds]), words: caption.words }, icon, caption);
    else if (kind !== 'button') merge({ kind, bounds: icon.bounds, words: [] }, icon);
  }
  return [...loose];
}

export function textOf({ words }: Pick<Part, 'words'>): string {
  return words.map(({ text }) => text).join(' ');
}

/** What a box is, and the parts that it absorbs. */
function controlIn({ bounds, isFilled }: Box, inside: Part[], sight: Sight): [Part, ...Part[]] {
  const texts = inside
    .filter(({ kind }) => kind === 'text')
    .sort((a, b) => (onSameLine(a.bounds, b.bounds) ? a.bounds[0] - b.bounds[0] : a.bounds[1] - b.bounds[1]));
  const icons = inside.filter(({ kind }) => kind === 'icon');
  const panel: [Part] = [{ kind: 'panel', bounds, words: [] }];
  const isBar = widthOf(bounds) > widthOf(sight.bounds) - 4 * dp;
  if (texts.length + icons.length < inside.length || texts.length > 2 || icons.length > 3) return panel;
  if (heightOf(bounds) > maxControlHeight)
    return !inside.length && !isBar && !isFilled && widthOf(bounds) > 160 * dp ? fieldOf(bounds, []) : panel;
  if (!texts.length && widthOf(bounds) <= maxControlHeight)
    return [{ kind: 'icon', bounds, words: [], name: icons[0]?.name }, ...inside];

  const isCentred = (parts: Part[]): boolean =>
    parts.length > 0 && Math.abs(centreOf(union(parts.map(part => part.bounds)))[0] - centreOf(bounds)[0]) < 8 * dp;
  const isSpread =
    widthOf(union(inside.map(part => part.bounds))) >
    inside.reduce((sum, part) => sum + widthOf(part.bounds) + 16 * dp, 0);
  if (
    texts.length &&
    !isSpread &&
    (isCentred(texts) || isCentred(inside) || (isFilled && !isBar && widthOf(bounds) < 200 * dp))
  )
    return [{ kind: 'button', bounds, words: texts.flatMap(({ words }) => words) }, ...inside];
  return isBar || texts.length > 1 ? panel : fieldOf(bounds, inside);
}

/** An icon in a field, such as the one that clears it, stays a widget. */
function fieldOf(bounds: Bounds, inside: readonly Part[]): [Part, ...Part[]] {
  const content = inside.filter(part => part.kind === 'text' || widthOf(part.bounds) > heightOf(part.bounds) * 1.6);
  const words = content.flatMap(part => part.words);
  return [{ kind: 'field', bounds, words, isMasked: content.length > 0 && !words.length }, ...content];
}

/** Unlike a divider, it stops short of both sides of the screen. Unlike a link's, it is longer than its text. */
function isUnderlinedField(bounds: Bounds, inside: readonly Part[], sight: Sight): boolean {
  const texts = inside.filter(({ kind }) => kind === 'text');
  return (
    widthOf(bounds) >= 100 * dp &&
    bounds[0] > 4 * dp &&
    bounds[2] < sight.bounds[2] - 4 * dp &&
    bounds[3] < sight.bounds[3] - 24 * dp &&
    inside.every(({ kind }) => kind === 'text' || kind === 'icon') &&
    texts.length <= 1 &&
    texts.every(text => encloses(grow(bounds, 2 * dp), text.bounds) && bounds[2] - text.bounds[2] > 12 * dp)
  );
}

/** Avgust joins a control with the text on its line. A tab or a tile has its text underneath. */
function captionOf({ bounds, name }: Part, texts: readonly Part[]): Part | undefined {
  const isTick = name === 'checkbox' || name === 'radio';
  const reach = (isTick ? 48 : name === 'back' || name === 'menu' ? 6 : 14) * dp;
  const gapTo = (text: Part): number => text.bounds[0] - bounds[2];
  const [beside] = texts
    .filter(text => onSameLine(text.bounds, bounds) && gapTo(text) > -2 * dp && gapTo(text) <= reach)
    .sort((a, b) => gapTo(a) - gapTo(b));
  const isUnder = ({ bounds: text }: Part): boolean =>
    horizontalOverlap(text, bounds) > 0 &&
    Math.abs(centreOf(text)[0] - centreOf(bounds)[0]) <= 4 * dp &&
    text[1] >= bounds[3] - dp &&
    text[1] - bounds[3] <= 16 * dp;
  // A narrow form puts the label of a tick above it.
  const isOver = ({ bounds: text }: Part): boolean =>
    Math.abs(text[0] - bounds[0]) <= 24 * dp && text[3] <= bounds[1] && bounds[1] - text[3] <= 28 * dp;
  return (
    beside ??
    (isTick
      ? texts.some(text => onSameLine(text.bounds, bounds))
        ? undefined
        : texts.find(isOver)
      : texts.find(isUnder))
  );
}
