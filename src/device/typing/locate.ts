import { centreOf, containsPoint, hasArea, heightOf, onSameLine, sameBounds, widthOf } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Screen, type Widget } from '../../screen/screen.js';
import type { FieldTarget } from '../device.js';

/** In pixels. */
const thickestCaret = 10;

/** A field as one dump showed it. */
export interface Sighting {
  screen: Screen;
  field: Widget;
}

/** By id where the target has one, since the keyboard may have moved the field since the caller saw it. */
export function locate(screen: Screen, { bounds, resourceId, packageName }: FieldTarget): Sighting | undefined {
  if (packageName && screen.packageName !== packageName) return undefined;
  const centre = centreOf(bounds);
  const candidates = screen.widgets.filter(widget => {
    if (!hasArea(widget.bounds)) return false;
    if (resourceId) return widget.resourceId === resourceId;
    return isInput(widget) ? containsPoint(widget.bounds, centre) : sameBounds(widget.bounds, bounds);
  });
  const distance = (widget: Widget): number =>
    Math.hypot(...centreOf(widget.bounds).map((x, i) => x - (centre[i] ?? 0)));
  const [nearest] = (candidates.some(isInput) ? candidates.filter(isInput) : candidates).sort(
    (a, b) => distance(a) - distance(b) || b.depth - a.depth,
  );
  // Some toolkits put the id on a wrapper, and the text on a node inside it.
  return nearest && { screen, field: inputsOf(screen).find(input => isWithin(input, nearest)) ?? nearest };
}

/** The same field in a later dump. `tapped` says that the focus should have gone to it in between. */
export function findAgain(earlier: Sighting, screen: Screen, { tapped = false } = {}): Sighting | undefined {
  const before = lookAlikes(earlier.screen, earlier.field);
  const now = lookAlikes(screen, earlier.field);
  const rank = before.indexOf(earlier.field);
  const stoodStill = before.length === now.length && before.every((one, at) => sameBounds(one.bounds, now[at]?.bounds));
  // Once the form has scrolled, the focus is the one landmark among fields that look alike.
  const focusBefore = tapped ? rank : before.findIndex(hasFocus);
  const focusNow = now.findIndex(hasFocus);
  const shift = stoodStill || focusBefore < 0 || focusNow < 0 ? undefined : focusNow - focusBefore;
  const field = shift === undefined && before.length !== now.length ? undefined : now[rank + (shift ?? 0)];
  return field && { screen, field };
}

/** The field that a tapped one has given way to, as a search bar does. It is of the same app, and as hidden. */
export function successorOf({ field }: Sighting, screen: Screen): Sighting | undefined {
  const next = focusedInput(screen);
  return next?.field.packageName === field.packageName && next.field.password === field.password ? next : undefined;
}

export function focusedInput(screen: Screen): Sighting | undefined {
  const field = inputsOf(screen).find(hasFocus);
  return field && { screen, field };
}

/** Where one field is two nested nodes, either may carry the flag. */
export function hasFocus(field: Widget): boolean {
  return field.focused || (field.parent !== undefined && isInput(field.parent) && field.parent.focused);
}

/** The row of equal boxes, as for a PIN, that the field is one of; otherwise nothing. */
export function boxesAround({ screen, field }: Sighting): Widget[] {
  const width = widthOf(field.bounds);
  const row = inputsOf(screen).filter(
    ({ bounds }) => onSameLine(bounds, field.bounds) && Math.abs(widthOf(bounds) - width) <= width / 10,
  );
  return row.length >= 3 && row.includes(field) ? row : [];
}

/** A page's code editor takes its text through a sliver of a field at the caret, which stays empty, and paints it itself. */
export function isEditorCaret({ field }: Sighting): boolean {
  const page = ancestorOf(field, ({ role }) => role === 'web-view');
  const { bounds } = field;
  // The page's edge cuts any field to a sliver.
  const isWhole = page !== undefined && bounds[1] > page.bounds[1] && bounds[3] < page.bounds[3];
  return isWhole && hasFocus(field) && Math.min(widthOf(bounds), heightOf(bounds)) <= thickestCaret;
}

export function lookAlikes(screen: Screen, { resourceId, className, packageName }: Widget): Widget[] {
  return screen.widgets.filter(
    widget => widget.resourceId === resourceId && widget.className === className && widget.packageName === packageName,
  );
}

export function inputsOf(screen: Screen): Widget[] {
  return screen.widgets.filter(widget => isInput(widget) && !widget.children.some(isInput));
}

function isInput(widget: Widget): boolean {
  return widget.role === 'text-field';
}
