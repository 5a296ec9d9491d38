import {
  centreOf,
  containsPoint,
  heightOf,
  horizontalOverlap,
  onSameLine,
  widthOf,
  type Bounds,
} from '../../screen/bounds.js';
import { commonAncestor, isWithin, type Role, type Widget } from '../../screen/screen.js';
import type { Reader } from '../language/reading.js';
import { around, documentOf, isOnScreen, type Caption, type Layout } from '../layout.js';

/** The captions around a field, by where they stand. Each list has the likeliest label first. */
export interface Neighbours {
  inside: Caption[];
  overlay: Caption[];
  before: Caption[];
  after: Caption[];
  above: Caption[];
  below: Caption[];
}

const textRoles = new Set<Role>(['text', 'other']);

export function neighboursOf(field: Widget, layout: Layout, reader: Reader): Neighbours {
  const others = [...layout.inputsAround(field), ...around(layout.dropdowns, ({ index }) => index, field.index)].filter(
    isOnScreen,
  );
  const page = documentOf(field);
  const found: Neighbours = { inside: [], overlay: [], before: [], after: [], above: [], below: [] };
  for (const caption of isOnScreen(field) ? layout.captionsAround(field) : []) {
    const { widget } = caption;
    if (!textRoles.has(widget.role) || isWithin(field, widget) || widget.parent?.role === 'button') continue;
    const side = isWithin(widget, field) ? 'inside' : sideOf(widget.bounds, field.bounds, layout.line);
    if (!side || documentOf(widget) !== page) continue;
    if (side === 'inside' || !others.some(other => takes(other, widget, field, side))) found[side].push(caption);
  }

  const [left, top, right, bottom] = field.bounds;
  found.before.sort((a, b) => b.widget.bounds[2] - a.widget.bounds[2]);
  found.overlay.sort((a, b) => a.widget.bounds[0] - b.widget.bounds[0]);
  found.after.sort((a, b) => a.widget.bounds[0] - b.widget.bounds[0]);
  found.below.sort((a, b) => a.widget.bounds[1] - b.widget.bounds[1]);
  const cost = ({ widget, text }: Caption): number => {
    const reading = reader.read(text);
    const offset = Math.min(Math.abs(widget.bounds[0] - left), Math.abs(widget.bounds[2] - right) + layout.line);
    const levels = field.depth - (commonAncestor(field, widget)?.depth ?? 0);
    return (
      Math.max(0, top - widget.bounds[3]) / layout.line +
      Math.min(offset / layout.line, 3) * 0.3 +
      Math.min(levels, 6) * 0.1 +
      (text.length > 45 ? 2.5 : 0) +
      (widget.clickable ? 0.3 : 0) +
      (reading.has('actions', 'detour') ? 5 : 0) -
      (reading.all('fields').length ? 0.7 : 0)
    );
  };
  found.above = found.above
    .map(caption => ({ caption, cost: cost(caption) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ caption }) => caption);
  found.below = found.below.filter(({ widget }) => widget.bounds[1] - bottom < layout.line * 0.75);
  // Arabic puts the label on the right.
  return reader.language === 'ar' ? { ...found, before: found.after, after: found.before } : found;
}

type Side = Exclude<keyof Neighbours, 'inside'>;

function sideOf(caption: Bounds, field: Bounds, line: number): Side | undefined {
  const [x, y] = centreOf(caption);
  const overlap = horizontalOverlap(caption, field);
  const startsInside = containsPoint(field, [caption[0], caption[3] - 1]) && y < centreOf(field)[1];
  if (onSameLine(caption, field) || (startsInside && field[1] < caption[3] - heightOf(caption) / 4)) {
    if (heightOf(caption) > Math.max(heightOf(field) * 2.5, line * 3)) return undefined;
    if (overlap > Math.min(widthOf(caption), widthOf(field)) / 2) return 'overlay';
    return x < centreOf(field)[0] ? 'before' : 'after';
  }
  if (y < field[1] && field[1] - caption[3] < line * 3 && caption[3] < field[3])
    return overlap > 0 || (caption[0] < field[0] && field[1] - caption[3] < line / 2) ? 'above' : undefined;
  return overlap > 0 && y > field[3] && caption[1] - field[3] < line * 2 ? 'below' : undefined;
}

/** True if another field has the better claim to a caption. */
function takes(other: Widget, caption: Widget, field: Widget, side: Side): boolean {
  if (isWithin(caption, other) || (side !== 'overlay' && containsPoint(other.bounds, centreOf(caption.bounds))))
    return true;
  const [own, text, rival] = [field.bounds, caption.bounds, other.bounds];
  const [x, y] = centreOf(rival);
  switch (side) {
    case 'overlay':
      return false;
    case 'before':
      return onSameLine(rival, text) && x > text[0] && x < own[0];
    case 'after':
      return onSameLine(rival, text) && x < text[2] && x > own[2];
    case 'above':
    case 'below': {
      if (onSameLine(rival, text)) return true;
      const [from, to] = side === 'above' ? [text[1], own[1]] : [own[3], text[1]];
      if (y > from && y < to && horizontalOverlap(rival, own) > 0) return true;
      // Side by side under one caption: it belongs to the field that it stands over.
      if (onSameLine(rival, own)) return horizontalOverlap(own, text) <= 0 && horizontalOverlap(rival, text) > 0;
      return isNearer(other, caption, field, side);
    }
  }
}

/** Text between two fields is the helper of the upper one or the label of the lower one. */
function isNearer(other: Widget, caption: Widget, field: Widget, side: 'above' | 'below'): boolean {
  const [upper, lower] = side === 'above' ? [other, field] : [field, other];
  const gapAbove = caption.bounds[1] - upper.bounds[3];
  const gapBelow = lower.bounds[1] - caption.bounds[3];
  const slack = heightOf(caption.bounds) / 2;
  if (gapAbove < -slack || gapBelow < -slack || horizontalOverlap(other.bounds, caption.bounds) <= 0) return false;
  const kinship = (input: Widget): number => commonAncestor(caption, input)?.depth ?? 0;
  const grouped = kinship(upper) - kinship(lower);
  const isHelper = grouped ? grouped > 0 : gapBelow > gapAbove + slack / 2;
  return isHelper === (side === 'above');
}
