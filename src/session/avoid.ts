import { isOnScreen } from '../context/layout.js';
import { sameBounds } from '../screen/bounds.js';
import type { Widget } from '../screen/screen.js';
import { targetOf } from './action.js';
import { avoidedOn, type Avoided } from './guarding.js';
import type { Turn } from './turn.js';

/** Where a caller must not touch. It may go by coordinates alone, and touch things that Fillip would never pick. */
export function areasToAvoid(turn: Turn): Avoided[] {
  const { guard } = turn;
  const { screen, forms, layout } = turn.setting.context;
  const everywhere = guard.judge({ type: 'swipe' });
  if (everywhere) return [{ ...everywhere, target: { bounds: screen.bounds, resourceId: '', label: '' } }];

  const avoided = avoidedOn(turn);
  const isListed = ({ bounds }: { bounds: readonly number[] }): boolean =>
    avoided.some(({ target }) => sameBounds(target.bounds, bounds));
  // A card is too tall to count as a control. One that holds other controls is only their background.
  const cards = layout.shown
    .filter(widget => (widget.clickable || widget.longClickable) && widget.enabled && isOnScreen(widget))
    .filter(widget => widget.role !== 'text-field' && !widget.scrollable && widget.role !== 'web-view')
    .filter(widget => !isListed(widget) && !hasControls(widget))
    .slice(0, mostCards)
    .map(widget => ({ widget, hold: guard.press(widget) }));
  // Any text may be the one that sends a form, and an explorer may follow it with Enter.
  const inputs = forms.slice(0, mostForms).flatMap(form => {
    const hold = guard.submit(form);
    return form.fields.filter(({ widget }) => !isListed(widget)).map(({ widget }) => ({ widget, hold }));
  });
  return [
    ...avoided,
    ...[...cards, ...inputs].flatMap(({ widget, hold }) =>
      hold ? { ...hold, target: targetOf(widget, guard.screen.pressed(widget).caption.text) } : [],
    ),
  ];
}

const [mostCards, mostForms] = [300, 20];

function hasControls({ children }: Widget): boolean {
  return children.some(child => child.clickable || child.role === 'text-field' || hasControls(child));
}
