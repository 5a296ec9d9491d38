import { captionOf } from '../../guide/concretize/snapshot.js';
import type { OutlineItem } from '../../prompts/step-prompt.js';
import { isWithin, type Widget } from '../../screen/screen.js';
import { nameOf, type DescribedWidget } from '../../guide/matching/describe.js';

/**
 * CAT's simplified hierarchy: a layout with one child is left out, and any other is one more indent.
 * An option's number is its place in `options`, which must be in the screen's order.
 */
export function outlineOf(options: readonly DescribedWidget[], texts: readonly DescribedWidget[]): OutlineItem[] {
  const isNameOfOption = (text: DescribedWidget): boolean =>
    options.some(option => isWithin(text.widget, option.widget) || nameOf(option) === nameOf(text));
  const shown = [...options, ...texts.filter(text => !isNameOfOption(text))].sort(byIndex);
  const branches = new Map<Widget, Set<Widget>>();
  for (const { widget } of shown)
    for (let child = widget; child.parent; child = child.parent)
      branches.set(child.parent, (branches.get(child.parent) ?? new Set<Widget>()).add(child));
  const depthOf = ({ parent }: Widget): number =>
    parent ? depthOf(parent) + ((branches.get(parent)?.size ?? 0) > 1 ? 1 : 0) : -1;
  return shown.map(described => ({
    depth: Math.max(0, depthOf(described.widget)),
    role: roleOf(described),
    name: captionOf(described),
    number: options.indexOf(described) + 1 || undefined,
  }));
}

export function byIndex(a: DescribedWidget, b: DescribedWidget): number {
  return a.widget.index - b.widget.index;
}

function roleOf({ widget, description: { kind = 'text' } }: DescribedWidget): string {
  if (widget.checkable) return widget.checked ? 'switch, on,' : 'switch, off,';
  return kind === 'control' ? 'button' : kind;
}
