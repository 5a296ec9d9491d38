// What a web page's dump shows only by its shape: it has no class for a dialog, a label or a drop-down.
import { readPageTexts } from '../../context/fields/page-texts.js';
import { tidy } from '../../context/language/words.js';
import { documentOf, isInPage, type Layout } from '../../context/layout.js';
import { centreOf, containsPoint, heightOf, sameBounds, widthOf } from '../../screen/bounds.js';
import { isWithin, type Screen, type Widget } from '../../screen/screen.js';

/** The veil that takes the touches around a dialog. It fills the page, and its one smaller child hides other texts. */
export function isBackdrop(widget: Widget, { captions }: Layout): boolean {
  const { clickable, bounds, children } = widget;
  const [box] = children;
  if (!clickable || !box || children.length > 1 || !isInPage(widget)) return false;
  return (
    sameBounds(bounds, documentOf(widget).bounds) &&
    widthOf(box.bounds) < widthOf(bounds) &&
    heightOf(box.bounds) < heightOf(bounds) &&
    captions.some(
      ({ widget: under }) =>
        under.index < widget.index && !isWithin(widget, under) && containsPoint(box.bounds, centreOf(under.bounds)),
    )
  );
}

/** The box that a `<label>` ticks. It comes just before, and has the label's text for its name. */
export function boxLabelledBy(label: Widget, { widgets }: Screen): Widget | undefined {
  const box = widgets[label.index - 1];
  const isLabel = label.role === 'other' && !label.focusable && label.text !== '';
  return isLabel && box?.checkable && tidy(box.text) === tidy(label.text) && isInPage(label) ? box : undefined;
}

/** A page's `<select>` is a plain view that takes focus, shows its value and comes right after its label. */
export function isDropDown(widget: Widget, screen: Screen): boolean {
  const { role, focusable, text, description, index } = widget;
  if (role === 'dropdown') return true;
  if (role !== 'other' || !focusable || !text || description || !isInPage(widget)) return false;
  const { label } = readPageTexts(widget, screen);
  return label !== '' && screen.widgets.slice(Math.max(0, index - 2), index).some(other => tidy(other.text) === label);
}
