import { pressables } from '../../context/flow/dialogs.js';
import { findKeypad } from '../../context/flow/keypad.js';
import type { Control } from '../../context/forms/form.js';
import { isOnScreen } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import type { Widget } from '../../screen/screen.js';

const mostControls = 300;

/** All that takes a touch on a screen, but for its fields: buttons and links, then boxes and drop-downs, then cards. */
export function controlsOf(context: ScreenContext): Control[] {
  const { layout } = context;
  const buttons = pressables(context).filter(({ widget }) => widget.enabled);
  const listed = new Set(buttons.map(({ widget }) => widget));
  // Trying the keys for a PIN could lock the account.
  const keys = findKeypad(context)?.keys ?? [];
  const others = layout.shown.filter(widget => widget.enabled && isOnScreen(widget) && !listed.has(widget));
  const isInput = ({ checkable, role }: Widget): boolean => checkable || role === 'dropdown';
  const named = (widget: Widget): Control => ({ widget, text: layout.captionsWithin(widget)[0]?.text ?? '' });
  const cards = others.filter(widget => !isInput(widget) && isCard(widget)).slice(0, mostControls);
  const all = [...[...buttons, ...others.filter(isInput).map(named)].slice(0, mostControls), ...cards.map(named)];
  return all.filter(({ widget }) => !keys.includes(widget));
}

/** It takes a touch, and is too tall to count as a button. One that holds other controls is only their background. */
function isCard(widget: Widget): boolean {
  const { clickable, longClickable, scrollable, role } = widget;
  return (
    (clickable || longClickable) && !scrollable && role !== 'text-field' && role !== 'web-view' && !hasControls(widget)
  );
}

/** It has nothing to press or to fill in, and so may give way to another screen by itself. */
export function mayBeSplash(context: ScreenContext): boolean {
  return !context.fields.length && !controlsOf(context).length;
}

export function hasControls({ children }: Widget): boolean {
  return children.some(child => child.clickable || child.role === 'text-field' || hasControls(child));
}
