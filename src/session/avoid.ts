import type { Hold } from '../guard/hold.js';
import { sameBounds } from '../screen/bounds.js';
import type { Widget } from '../screen/screen.js';
import { targetOf, type Target } from '../policy/action.js';
import { controlsOf } from '../policy/explore/controls.js';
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
export function widgetsToAvoid({ guard, setting: { context } }: Pick<Turn, 'guard' | 'setting'>): Avoided[] {
  const avoided: Avoided[] = [];
  const note = (widget: Widget, hold: Hold | undefined, label?: string): void => {
    if (hold) avoided.push({ ...hold, target: targetOf(widget, label ?? guard.screen.pressed(widget).caption.text) });
  };
  const isUnlisted = ({ bounds }: Widget): boolean => !avoided.some(({ target }) => sameBounds(target.bounds, bounds));

  for (const { widget, text } of controlsOf(context))
    if (isUnlisted(widget)) note(widget, guard.press(widget), text || undefined);
  for (const field of context.fields) note(field.widget, guard.replace(field), field.label);
  // Any text may be the one that sends a form, and an explorer may follow it with Enter.
  for (const form of context.forms.slice(0, mostForms)) {
    const hold = guard.submit(form);
    for (const { widget } of form.fields) if (isUnlisted(widget)) note(widget, hold);
  }
  return avoided;
}

const mostForms = 20;
