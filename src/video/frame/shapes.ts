import {
  areaOf,
  encloses,
  grow,
  hasArea,
  heightOf,
  intersection,
  onSameLine,
  union,
  widthOf,
  type Bounds,
} from '../../screen/bounds.js';
import { colourAt, contrast, type Picture } from '../picture.js';
import { componentsOf, edgesOf, type Component } from './components.js';

/** Frames are looked at with this many pixels to a dp, whatever the phone had. */
export const dp = 2;

/** What is drawn in a frame, before anything is read. */
export interface Shapes {
  /** Outlined or filled rectangles, and round buttons. */
  boxes: Bounds[];
  /** Letters, and the strokes of icons. */
  marks: Bounds[];
  /** Horizontal lines, such as the one under a field. */
  rules: Bounds[];
  images: Bounds[];
}

const inkEdge = 36;
const faintEdge = 9;
const maxMarkHeight = 48 * dp;
const statusBarHeight = 24 * dp;

export function shapesOf(picture: Picture): Shapes {
  const edges = edgesOf(picture);
  const shapes: Shapes = { boxes: [], marks: [], rules: [], images: [] };
  for (const component of componentsOf(edges, inkEdge, 255)) {
    const kind = kindOf(component, edges);
    if (kind && (kind !== 'rules' || isLine(component.bounds, picture))) shapes[kind].push(component.bounds);
  }
  // A pale border is no ink, and boxes that touch are one outline, but each has a plain inside.
  for (const { bounds, size } of componentsOf(edges, 0, faintEdge)) {
    const isRoomy = heightOf(bounds) >= 20 * dp && widthOf(bounds) >= 24 * dp && size > areaOf(bounds) * 0.4;
    const isKnown = (box: Bounds): boolean => encloses(grow(bounds, 5 * dp), box) && encloses(grow(box, dp), bounds);
    if (isRoomy && isFramed(bounds, edges, faintEdge + 1) && !shapes.boxes.some(isKnown))
      shapes.boxes.push(grow(bounds, 1));
  }
  // Compression breaks a pale border into bits of ink.
  const isOnBorder = (mark: Bounds): boolean =>
    shapes.boxes.some(box => encloses(grow(box, 3 * dp), mark) && !hasArea(intersection(mark, grow(box, -3 * dp))));
  return {
    ...shapes,
    marks: shapes.marks.filter(mark => !isOnBorder(mark)),
    rules: shapes.rules.filter(rule => !isOnBorder(rule)),
  };
}

/** Joins marks into what a reader takes in as one: a run of words, or an icon. */
export function phrasesOf({ marks, boxes }: Shapes): Bounds[] {
  const homeOf = (mark: Bounds): number =>
    boxes
      .filter(box => encloses(box, mark))
      .reduce((least, box) => Math.min(least, areaOf(box) + box[0] / 1e4), Infinity);
  let groups = marks.map(bounds => ({ bounds, home: homeOf(bounds) })).sort((a, b) => a.bounds[0] - b.bounds[0]);
  for (const belong of [areInLine, arePartsOfOne, areInLine]) {
    const joined: typeof groups = [];
    for (const group of groups) {
      const host = joined.findLast(other => other.home === group.home && belong(other.bounds, group.bounds));
      if (host) host.bounds = union([host.bounds, group.bounds]);
      else joined.push(group);
    }
    groups = joined;
  }
  return groups
    .map(({ bounds }) => bounds)
    .filter(bounds => heightOf(bounds) >= 4 * dp && Math.max(widthOf(bounds), heightOf(bounds)) >= 7 * dp)
    .sort((a, b) => a[1] - b[1]);
}

function kindOf({ bounds, size }: Component, edges: Picture): keyof Shapes | undefined {
  const [width, height] = [widthOf(bounds), heightOf(bounds)];
  if (bounds[3] <= statusBarHeight || size < 4) return undefined;
  if (height <= 5 * dp && width >= 40 * dp) return 'rules';
  // A caret, or the side of something.
  if (width <= 3.5 * dp && height > 19 * dp) return undefined;
  const isHollow = size < (width + height) * 2 * 3 * dp;
  if (height >= 20 * dp && width >= 28 * dp && isHollow && isFramed(bounds, edges, inkEdge)) return 'boxes';
  if (height <= maxMarkHeight) {
    const isRound =
      Math.min(width, height) >= 34 * dp && Math.abs(width - height) < 3 * dp && size < width * 4 * 2 * dp;
    if (isRound) return 'boxes';
    // A line with turned-up ends, or one that a caret stands on.
    const isRule =
      width >= 80 * dp &&
      size < width * 4 * dp &&
      coverOf(bounds, bounds[3] - 2, edges, inkEdge) > 0.9 &&
      size < areaOf(bounds) / 5;
    // The edge of a card or a photo has too little in it to be a letter or an icon.
    return isRule ? 'rules' : Math.max(width, height) < 28 * dp || size > areaOf(bounds) / 8 ? 'marks' : undefined;
  }
  if (height <= 72 * dp && Math.abs(width - height) < 6 * dp) return 'boxes';
  return size > areaOf(bounds) / 25 && width > 32 * dp ? 'images' : undefined;
}

/** A line has the same colour on both sides, and the edge of a card has not. */
function isLine([left, , right, bottom]: Bounds, picture: Picture): boolean {
  const x = right - ((right - left) >> 3);
  return contrast(colourAt(picture, x, bottom - 5 * dp), colourAt(picture, x, bottom + 2 * dp)) < inkEdge;
}

/** True if a straight edge runs along its top and its bottom. A field's label may break the top one. */
function isFramed(bounds: Bounds, edges: Picture, strength: number): boolean {
  return coverOf(bounds, bounds[1], edges, strength) > 0.5 && coverOf(bounds, bounds[3] - 1, edges, strength) > 0.9;
}

/** The share of a row, corners aside, that has an edge within two pixels. */
function coverOf(bounds: Bounds, y: number, { width, pixels }: Picture, strength: number): number {
  const corner = Math.round(Math.min(heightOf(bounds) / 2, widthOf(bounds) / 3, 28 * dp));
  let covered = 0;
  for (let x = bounds[0] + corner; x < bounds[2] - corner; x++)
    if ([-2, -1, 0, 1, 2].some(by => (pixels[(y + by) * width + x] ?? 0) >= strength)) covered++;
  return covered / (widthOf(bounds) - 2 * corner);
}

function areInLine(left: Bounds, right: Bounds): boolean {
  const height = Math.max(heightOf(left), heightOf(right));
  return onSameLine(left, right) && right[0] - left[2] <= Math.min(Math.max(height * 0.7, 4 * dp), 12 * dp);
}

/** The dot of an i, a comma, or the bars of a menu icon. */
function arePartsOfOne(a: Bounds, b: Bounds): boolean {
  const common = intersection(a, b);
  const least = Math.min(heightOf(a), heightOf(b));
  if (widthOf(common) < -2 * dp) return false;
  const isIcon = Math.max(widthOf(union([a, b])), heightOf(union([a, b]))) <= 30 * dp;
  if (isIcon && (least <= 7 * dp ? heightOf(common) >= -6 * dp : heightOf(common) >= 0)) return true;
  return least <= 4 * dp && heightOf(common) >= -1.5 * dp;
}
