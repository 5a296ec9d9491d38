import { commonAncestor, isWithin, type Widget } from '../../screen/screen.js';
import type { Field } from '../fields/field.js';
import type { Reader } from '../language/reading.js';
import { around, type Layout } from '../layout.js';
import { meaningOf } from './controls.js';
import type { Control } from './form.js';

// A web page is laid out in any way and may be wider than the screen, but its tree keeps a form's parts together.

/** How deep the smallest group is that holds both. */
function kinship(a: Widget, b: Widget): number {
  return commonAncestor(a, b)?.depth ?? 0;
}

/** True if a button between the last field of a group and the next field submits the group. */
export function isClosedBefore(
  next: Field,
  group: readonly Field[],
  buttons: readonly Control[],
  reader: Reader,
): boolean {
  const [previous, last] = [group.at(-2)?.widget, group.at(-1)?.widget];
  if (!last) return false;
  return around(buttons, ({ widget }) => widget.index, last.index).some(button => {
    const { widget } = button;
    if (widget.role !== 'button' || widget.index < last.index || widget.index > next.widget.index) return false;
    // An editor's toolbar belongs to the field after it, and "Generate" to the one field beside it.
    const servesOne =
      kinship(widget, last) < kinship(widget, next.widget) ||
      (previous &&
        kinship(widget, last) > kinship(previous, last) &&
        kinship(previous, last) === kinship(last, next.widget));
    const { action, strength = 0 } = meaningOf(button, reader) ?? {};
    return !servesOne && strength >= 0.75 && action !== 'dismiss' && action !== 'detour';
  });
}

/** `wording` scores a caption, and is undefined for one that cannot be a submit's. */
export function findWebSubmit(
  fields: readonly Field[],
  buttons: readonly Control[],
  layout: Layout,
  wording: (control: Control) => number | undefined,
): Control | undefined {
  const [first, last] = [fields[0]?.widget, fields.at(-1)?.widget];
  if (!first || !last) return undefined;
  const formDepth = fields.length > 1 ? kinship(first, last) : last.depth - 2;
  const strangers = layout.inputsAround(last).filter(input => !fields.some(({ widget }) => widget === input));
  const isLastOfAll = (widget: Widget): boolean =>
    !layout.screen.widgets
      .slice(widget.index, widget.index + 60)
      .some(other => other.role === 'text-field' && kinship(other, last) >= formDepth);

  const scored = around(buttons, ({ widget }) => widget.index, last.index, 40).map(control => {
    const { widget } = control;
    const levelsOut = Math.max(0, formDepth - kinship(widget, last));
    const isAnothers = strangers.some(
      input =>
        input.index < widget.index &&
        kinship(input, widget) > Math.max(kinship(first, widget), kinship(last, widget)) &&
        (input.index > last.index || widget.index < first.index),
    );
    const place =
      widget.index > last.index
        ? isLastOfAll(widget)
          ? 0
          : -1
        : widget.index < first.index && fields.length === 1
          ? -1.5
          : -2;
    const isInField = fields.some(field => isWithin(widget, field.widget));
    const score =
      (wording(control) ?? -Infinity) +
      place -
      levelsOut * 0.7 -
      (isAnothers || isInField ? 4 : 0) -
      (widget.text ? 0 : 0.8) -
      (widget.role === 'button' ? 0 : 1.7) -
      Math.abs(widget.index - last.index) / 1000;
    return { control, score };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score > -0.9 ? best.control : undefined;
}
