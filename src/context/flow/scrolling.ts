import { hasArea, heightOf } from '../../screen/bounds.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';
import type { Layout } from '../layout.js';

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

/** The edge of its scroller that cuts a widget down to a sliver, on which a tap would miss. */
export function cutOffAt(widget: Widget, layout: Layout): 'top' | 'bottom' | undefined {
  const scroller = heightOf(widget.bounds) < layout.line * 0.75 ? scrollerOf(widget, layout) : undefined;
  if (!scroller) return undefined;
  return widget.bounds[3] >= scroller.bounds[3] - 2
    ? 'bottom'
    : widget.bounds[1] <= scroller.bounds[1] + 2
      ? 'top'
      : undefined;
}

/** Changes when the screen scrolls or turns a page, but not when a clock or a countdown ticks. */
export function viewportOf({ captions, inputs }: Layout): string {
  const words = captions.slice(0, 200).map(({ text, widget }) => [text.replace(/\d+/g, ''), widget.bounds[1]]);
  return digest(
    words,
    inputs.slice(0, 50).map(({ bounds }) => bounds),
  );
}
