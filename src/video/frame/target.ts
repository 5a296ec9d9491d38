import { centreOf, distance, encloses, heightOf, type Bounds, type Point } from '../../screen/bounds.js';
import type { FrameElement } from './elements.js';
import { dp } from './shapes.js';

/** Avgust's 10 pixels. */
const growth = 4 * dp;
const maxGrowth = 48 * dp;
/** A control takes touches this far from what is drawn of it. */
const padding = 12 * dp;
const maxRowHeight = 160 * dp;

/**
 * The element that a touch was meant for, by Avgust's rules: grow the boxes until one is under it, drop those that contain
 * another, and take the nearest centre. A row of a list is touched anywhere along its line, so width counts for less.
 */
export function targetOf(elements: readonly FrameElement[], touch: Point): FrameElement | undefined {
  const controls = elements.filter(({ kind }) => kind !== 'panel');
  // A touch on the blank of a card means the card, but one just beside an icon in a toolbar means the icon.
  const cards = elements.filter(
    element =>
      element.kind === 'panel' &&
      heightOf(element.bounds) <= maxRowHeight &&
      controls.some(({ bounds }) => encloses(element.bounds, bounds)),
  );
  for (let grown = 0; grown <= maxGrowth; grown += growth) {
    const under = [
      ...controls.filter(({ bounds }) => gapTo(bounds, touch) <= grown),
      ...cards.filter(({ bounds }) => grown > padding && gapTo(bounds, touch) === 0),
    ];
    const away = ({ bounds }: FrameElement): number => distance(centreOf(bounds), touch);
    const [nearest] = under
      .filter(element => !under.some(other => other !== element && encloses(element.bounds, other.bounds)))
      .sort((a, b) => away(a) - away(b));
    if (nearest) return nearest;
  }
  return undefined;
}

function gapTo([left, top, right, bottom]: Bounds, [x, y]: Point): number {
  const across = Math.max(0, left - x, x - right);
  return Math.max(Math.min(across, padding + across / 12), top - y, y - bottom);
}
