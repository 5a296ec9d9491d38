import { isOnScreen } from '../../context/layout.js';
import type { Widget } from '../../screen/screen.js';

const maxLevels = 5;
// Positions further down than this depend on the scrolling, and mean nothing in another app.
const maxSiblings = 50;

/** Which of a list's like rows, tiles or tabs a widget is part of, from 0. */
export function positionOf(widget: Widget): number | undefined {
  for (let at = widget; at.parent && widget.depth - at.depth <= maxLevels; at = at.parent) {
    const { role, scrollable, children } = at.parent;
    const isList = role === 'list' || (scrollable && role !== 'pager' && role !== 'web-view' && children.length > 1);
    const rows = children.slice(0, maxSiblings).filter(child => isOnScreen(child) && isLike(child, at));
    if (rows.includes(at) && (rows.length >= 3 || isList)) return rows.indexOf(at);
  }
  return undefined;
}

/** A heading among the rows has another layout than they have. */
function isLike(a: Widget, b: Widget): boolean {
  return (
    a.className === b.className &&
    a.resourceId === b.resourceId &&
    a.clickable === b.clickable &&
    a.children[0]?.resourceId === b.children[0]?.resourceId
  );
}
