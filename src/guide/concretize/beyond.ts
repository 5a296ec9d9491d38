// A web page's dump includes what is scrolled away, so the guide need not scroll to learn what is there.
import { swipeTowards } from '../../context/flow/scrolling.js';
import { tidy } from '../../context/language/words.js';
import { isInPage, isOnScreen } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { idNameOf } from '../../screen/screen.js';
import { defined } from '../../support/json.js';
import { describeWidget, type DescribedWidget } from '../matching/describe.js';

const [mostControls, longestName] = [150, 60];

/** The fields and named controls of a page that are off screen. */
export function widgetsBeyond(context: ScreenContext): DescribedWidget[] {
  const { screen, fields } = context;
  const controls = screen.widgets
    .filter(widget => widget.clickable && widget.enabled && widget.role !== 'text-field' && !isOnScreen(widget))
    .filter(widget => isInPage(widget) && (widget.text || widget.description).length <= longestName)
    // A link of a folded menu has no size, and no swipe brings it in.
    .filter(widget => swipeTowards(widget, context.layout))
    .flatMap((widget): DescribedWidget | [] => {
      const [text, description] = [tidy(widget.text) || undefined, tidy(widget.description) || undefined];
      const names = { text, description, id: idNameOf(widget) || undefined, className: widget.className };
      return (text ?? description) ? { widget, description: defined({ kind: 'control', ...names }) } : [];
    });
  const hidden = fields.filter(({ widget }) => !isOnScreen(widget));
  return [
    ...hidden.map(({ widget }) => ({ widget, description: describeWidget(widget, context) })),
    ...controls.slice(0, mostControls),
  ];
}
