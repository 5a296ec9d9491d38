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
import type { Box, FrameContent } from './content.js';

/** A widget as a frame shows it. */
export interface FrameElement {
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
export function elementsOf(content: FrameContent): FrameElement[] {
  const loose = new Set<FrameElement>([
    ...content.texts.map((words): FrameElement => ({
      kind: 'text',
      bounds: union(words.map(({ bounds }) => bounds)),
      words,
    })),
    ...content.icons.map(({ bounds, name }): FrameElement => ({ kind: 'icon', bounds, words: [], name })),
    ...content.images.map((bounds): FrameElement => ({ kind: 'image', bounds, words: [] })),
  ]);
  const merge = (element: FrameElement, ...absorbed: FrameElement[]): void => {
    for (const each of absorbed) loose.delete(each);
    loose.add(element);
  };
  const within = (bounds: Bounds): FrameElement[] =>
    [...loose].filter(
      element => containsPoint(bounds, centreOf(element.bounds)) && areaOf(element.bounds) < areaOf(bounds),
    );

  for (const box of content.boxes.toSorted((a, b) => areaOf(a.bounds) - areaOf(b.bounds)))
    merge(...controlIn(box, within(box.bounds), content));
  for (const rule of content.rules) {
    const bounds: Bounds = [rule[0], rule[3] - 36 * dp, rule[2], rule[3]];
    const inside = within(bounds);
    if (isUnderlinedField(bounds, inside, content)) merge(...fieldOf(bounds, inside));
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

export function textOf({ words }: Pick<FrameElement, 'words'>): string {
  return words.map(({ text }) => text).join(' ');
}

/** What a box is, and the elements that it absorbs. */
function controlIn(
  { bounds, isFilled }: Box,
  inside: FrameElement[],
  content: FrameContent,
): [FrameElement, ...FrameElement[]] {
  const texts = inside
    .filter(({ kind }) => kind === 'text')
    .sort((a, b) => (onSameLine(a.bounds, b.bounds) ? a.bounds[0] - b.bounds[0] : a.bounds[1] - b.bounds[1]));
  const icons = inside.filter(({ kind }) => kind === 'icon');
  const panel: [FrameElement] = [{ kind: 'panel', bounds, words: [] }];
  const isBar = widthOf(bounds) > widthOf(content.bounds) - 4 * dp;
  if (texts.length + icons.length < inside.length || texts.length > 2 || icons.length > 3) return panel;
  if (heightOf(bounds) > maxControlHeight)
    return !inside.length && !isBar && !isFilled && widthOf(bounds) > 160 * dp ? fieldOf(bounds, []) : panel;
  if (!texts.length && widthOf(bounds) <= maxControlHeight)
    return [{ kind: 'icon', bounds, words: [], name: icons[0]?.name }, ...inside];

  const isCentred = (elements: FrameElement[]): boolean =>
    elements.length > 0 &&
    Math.abs(centreOf(union(elements.map(element => element.bounds)))[0] - centreOf(bounds)[0]) < 8 * dp;
  const isSpread =
    widthOf(union(inside.map(element => element.bounds))) >
    inside.reduce((sum, element) => sum + widthOf(element.bounds) + 16 * dp, 0);
  if (
    texts.length &&
    !isSpread &&
    (isCentred(texts) || isCentred(inside) || (isFilled && !isBar && widthOf(bounds) < 200 * dp))
  )
    return [{ kind: 'button', bounds, words: texts.flatMap(({ words }) => words) }, ...inside];
  return isBar || texts.length > 1 ? panel : fieldOf(bounds, inside);
}

/** An icon in a field, such as the one that clears it, stays a widget. */
function fieldOf(bounds: Bounds, inside: readonly FrameElement[]): [FrameElement, ...FrameElement[]] {
  const entered = inside.filter(
    element => element.kind === 'text' || widthOf(element.bounds) > heightOf(element.bounds) * 1.6,
  );
  const words = entered.flatMap(element => element.words);
  return [{ kind: 'field', bounds, words, isMasked: entered.length > 0 && !words.length }, ...entered];
}

/** Unlike a divider, it stops short of both sides of the screen. Unlike a link's, it is longer than its text. */
function isUnderlinedField(bounds: Bounds, inside: readonly FrameElement[], content: FrameContent): boolean {
  const texts = inside.filter(({ kind }) => kind === 'text');
  return (
    widthOf(bounds) >= 100 * dp &&
    bounds[0] > 4 * dp &&
    bounds[2] < content.bounds[2] - 4 * dp &&
    bounds[3] < content.bounds[3] - 24 * dp &&
    inside.every(({ kind }) => kind === 'text' || kind === 'icon') &&
    texts.length <= 1 &&
    texts.every(text => encloses(grow(bounds, 2 * dp), text.bounds) && bounds[2] - text.bounds[2] > 12 * dp)
  );
}

/** Avgust joins a control with the text on its line. A tab or a tile has its text underneath. */
function captionOf({ bounds, name }: FrameElement, texts: readonly FrameElement[]): FrameElement | undefined {
  const isTick = name === 'checkbox' || name === 'radio';
  const reach = (isTick ? 48 : name === 'back' || name === 'menu' ? 6 : 14) * dp;
  const gapTo = (text: FrameElement): number => text.bounds[0] - bounds[2];
  const [beside] = texts
    .filter(text => onSameLine(text.bounds, bounds) && gapTo(text) > -2 * dp && gapTo(text) <= reach)
    .sort((a, b) => gapTo(a) - gapTo(b));
  const isUnder = ({ bounds: text }: FrameElement): boolean =>
    horizontalOverlap(text, bounds) > 0 &&
    Math.abs(centreOf(text)[0] - centreOf(bounds)[0]) <= 4 * dp &&
    text[1] >= bounds[3] - dp &&
    text[1] - bounds[3] <= 16 * dp;
  // A narrow form puts the label of a tick above it.
  const isOver = ({ bounds: text }: FrameElement): boolean =>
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
