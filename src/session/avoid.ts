import { isOnScreen } from '../context/layout.js';
import type { Hold } from '../guard/hold.js';
import { sameBounds } from '../screen/bounds.js';
import type { Widget } from '../screen/screen.js';
import { targetOf, type Target } from './action.js';
import { controlsOf } from './candidates.js';
import type { Turn } from './turn.js';

/** A control that a caller should not press by itself. */
export interface Avoided extends Hold {
  target: Target;
}

/** Where a caller must not touch. It may go by coordinates alone, and touch things that Fillip would never pick. */
export function areasToAvoid(turn: Turn): Avoided[] {
  const { bounds } = turn.setting.context.screen;
  const everywhere = turn.guard.judge({ type: 'swipe' });
  return everywhere ? [{ ...everywhere, target: { bounds, resourceId: '', label: '' } }] : widgetsToAvoid(turn);
}

/** The controls, cards and fields of a screen that the guard would hold back. */
export function widgetsToAvoid({ guard, setting: { context } }: Turn): Avoided[] {
  const avoided: Avoided[] = [];
  const note = (widget: Widget, hold: Hold | undefined, label?: string): void => {
    if (hold) avoided.push({ ...hold, target: targetOf(widget, label ?? guard.screen.pressed(widget).caption.text) });
  };
  const isUnlisted = ({ bounds }: Widget): boolean => !avoided.some(({ target }) => sameBounds(target.bounds, bounds));

  for (const { widget, text } of controlsOf(context)) note(widget, guard.press(widget), text);
  for (const field of context.fields) note(field.widget, guard.replace(field), field.label);
  // A card is too tall to count as a control. One that holds other controls is only their background.
  const cards = context.layout.shown
    .filter(widget => (widget.clickable || widget.longClickable) && widget.enabled && isOnScreen(widget))
    .filter(widget => widget.role !== 'text-field' && !widget.scrollable && widget.role !== 'web-view')
    .filter(widget => isUnlisted(widget) && !hasControls(widget));
  for (const card of cards.slice(0, mostCards)) note(card, guard.press(card));
  // Any text may be the one that sends a form, and an explorer may follow it with Enter.
  for (const form of context.forms.slice(0, mostForms)) {
    const hold = guard.submit(form);
    for (const { widget } of form.fields) if (isUnlisted(widget)) note(widget, hold);
  }
  return avoided;
}

const [mostCards, mostForms] = [300, 20];

function hasControls({ children }: Widget): boolean {
  return children.some(child => child.clickable || child.role === 'text-field' || hasControls(child));
}
