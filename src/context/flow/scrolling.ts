import { centreOf, hasArea, heightOf, widthOf } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';
import { documentOf, isOnScreen, type Layout } from '../layout.js';

function scrollsVertically({ scrollable, role, className, bounds }: Widget): boolean {
  if (!hasArea(bounds) || ['pager', 'dropdown', 'text-field', 'picker'].includes(role)) return false;
  // Older WebViews scroll without saying so.
  return role === 'web-view' || (scrollable && !className.includes('Horizontal'));
}

/** What scrolls the widget; with no widget, the tallest thing that scrolls. */
export function scrollerOf(widget: Widget | undefined, layout: Layout): Widget | undefined {
  if (widget) return ancestorOf(widget, scrollsVertically);
  return layout.shown.filter(scrollsVertically).sort((a, b) => heightOf(b.bounds) - heightOf(a.bounds))[0];
}

/** The way to move a finger to bring a widget into reach: it is scrolled away, or cut to a sliver on which a tap would miss. */
export function swipeTowards(widget: Widget, layout: Layout): 'up' | 'down' | 'left' | 'right' | undefined {
  const [left, top, right, bottom] = widget.bounds;
  const isThin = heightOf(widget.bounds) < layout.line * 0.75;
  const frame = isThin || widthOf(widget.bounds) < layout.line / 2 ? scrollerOf(widget, layout)?.bounds : undefined;
  if (!frame) return undefined;
  if (!left && !top && !right && !bottom) {
    // Some versions give all that is out of sight the same empty bounds.
    const firstShown = layout.captions.find(
      caption => documentOf(caption.widget) === documentOf(widget) && !isWithin(widget, caption.widget),
    );
    return firstShown && firstShown.widget.index > widget.index ? 'down' : 'up';
  }
  if (isThin && Math.max(top, bottom) >= frame[3] - 2) return 'up';
  if (isThin && Math.min(top, bottom) <= frame[1] + 2) return 'down';
  if (widthOf(widget.bounds) >= layout.line / 2) return undefined;
  return Math.max(left, right) >= frame[2] - 2 || (!isOnScreen(widget) && left > centreOf(frame)[0])
    ? 'left'
    : isOnScreen(widget) && left > frame[0] + 2
      ? undefined
      : 'right';
}

/** Changes when the screen scrolls or turns a page, but not when a clock or a countdown ticks. */
export function viewportOf({ captions, inputs }: Layout): string {
  const words = captions
    .slice(0, 200)
    .map(({ text, widget }) => [text.replace(/\d+/g, ''), widget.bounds[0], widget.bounds[1]]);
  return digest(
    words,
    inputs.slice(0, 50).map(({ bounds }) => bounds),
  );
}
