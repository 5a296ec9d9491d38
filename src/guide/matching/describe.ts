import type { Field } from '../../context/fields/field.js';
import { isSecret } from '../../context/kinds.js';
import { tidy } from '../../context/language/words.js';
import { isOnScreen, type Caption, type Layout } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { heightOf, horizontalOverlap, onSameLine, verticalOverlap } from '../../screen/bounds.js';
import { ancestorOf, descendantsOf, idNameOf, isWithin, type Role, type Widget } from '../../screen/screen.js';
import type { WidgetDescription } from '../logic.js';

export interface DescribedWidget {
  widget: Widget;
  description: WidgetDescription;
}

const controlRoles = new Set<Role>(['button', 'checkbox', 'radio', 'switch', 'dropdown']);
const maxNeighbours = 3;
const maxTextLength = 200;

/** All that can be pressed, typed into or read on a screen, from the top left to the bottom right. */
export function describeWidgets(context: ScreenContext): DescribedWidget[] {
  const described = context.layout.shown
    .filter(widget => isOnScreen(widget) && (kindOf(widget) !== 'text' || tidy(widget.text || widget.description)))
    .map(widget => ({ widget, description: describeWidget(widget, context) }));
  return inReadingOrder(described);
}

/** Holds nothing that was typed into a field for a secret. */
export function describeWidget(widget: Widget, context: ScreenContext): WidgetDescription {
  const { layout, fields, skipped, screen } = context;
  const kind = kindOf(widget);
  const isIt = (field: Field): boolean => field.widget === widget;
  const field = kind === 'field' ? (fields.find(isIt) ?? skipped.find(isIt)) : undefined;
  const inside = kind === 'field' ? [] : layout.captionsWithin(widget).filter(caption => caption.widget !== widget);
  const outside = captionsNear(widget, layout);
  const text = kind === 'field' ? valueOf(field) : widget.text;
  const label = field?.label ?? (text ? undefined : (titleOf(inside) ?? captionFor(widget, outside, layout)));
  const neighbours = [...new Set([...inside, ...outside].map(caption => clip(caption.text)))]
    .filter(neighbour => neighbour !== label)
    .slice(0, maxNeighbours);
  const texts = {
    text,
    description: widget.description,
    id: idNameOf(widget),
    hint: field ? field.placeholder || widget.hint : widget.hint,
    label,
    className: widget.className,
    icon: kind === 'control' ? iconIn(widget, layout) : undefined,
    activity: screen.activity,
  };
  const known = Object.entries(texts).flatMap(([key, value = '']) =>
    clip(value) ? [[key, clip(value)] as const] : [],
  );
  return { kind, ...Object.fromEntries(known), ...(neighbours.length ? { neighbours } : {}) };
}

function kindOf(widget: Widget): NonNullable<WidgetDescription['kind']> {
  if (widget.role === 'text-field') return 'field';
  // A list takes the clicks of its rows, which are then not marked as clickable themselves.
  if (widget.role === 'list' || widget.role === 'web-view' || widget.role === 'pager') return 'text';
  const isRow = widget.parent?.role === 'list' && widget.parent.clickable;
  return widget.clickable || widget.longClickable || widget.checkable || controlRoles.has(widget.role) || isRow
    ? 'control'
    : 'text';
}

function valueOf(field: Field | undefined): string {
  return !field || field.widget.password || isSecret(field.type) ? '' : field.value;
}

/** The first text with words in it: a badge or a price often comes before a row's title. */
function titleOf(inside: readonly Caption[]): string | undefined {
  const hasWords = ({ text }: Caption): boolean => /\p{L}{2}/u.test(text);
  return (inside.find(caption => caption.widget.text && hasWords(caption)) ?? inside.find(hasWords) ?? inside[0])?.text;
}

/** A switch or a tick is named by the text on its line, and an icon by the text that shares its row or tile. */
function captionFor(widget: Widget, outside: readonly Caption[], layout: Layout): string | undefined {
  const isPlain = (caption: Caption): boolean => kindOf(caption.widget) === 'text';
  if (widget.checkable || (controlRoles.has(widget.role) && widget.role !== 'button')) {
    const beside = outside.filter(caption => isPlain(caption) && onSameLine(caption.widget.bounds, widget.bounds));
    const row = ancestorOf(widget, at => kindOf(at) === 'control' && heightOf(at.bounds) < layout.line * 5, 3);
    return titleOf(row ? layout.captionsWithin(row).filter(isPlain) : beside);
  }
  const [sibling, ...others] = widget.parent?.children.filter(child => child !== widget) ?? [];
  if (widget.description || others.length) return undefined;
  return outside.find(caption => caption.widget === sibling && isPlain(caption))?.text;
}

/** A dump has no image names, but the id of the image in a container serves as one. */
function iconIn(widget: Widget, layout: Layout): string | undefined {
  if (widget.lastIndex - widget.index > 8) return undefined;
  const image = descendantsOf(layout.screen, widget).find(({ role, resourceId }) => role === 'image' && resourceId);
  return image && idNameOf(image);
}

/** The captions within a few lines of a widget, the nearest first. */
function captionsNear(widget: Widget, layout: Layout): Caption[] {
  const distanceTo = ({ bounds }: Widget): number =>
    Math.max(0, -horizontalOverlap(bounds, widget.bounds)) / 4 + Math.max(0, -verticalOverlap(bounds, widget.bounds));
  return layout
    .captionsAround(widget)
    .filter(caption => !isWithin(caption.widget, widget) && distanceTo(caption.widget) < layout.line * 4)
    .sort((a, b) => distanceTo(a.widget) - distanceTo(b.widget));
}

/** Widgets of one line seldom start at the same height, so lines are gathered first. */
function inReadingOrder(described: readonly DescribedWidget[]): DescribedWidget[] {
  const lines: DescribedWidget[][] = [];
  for (const item of described.toSorted((a, b) => a.widget.bounds[1] - b.widget.bounds[1])) {
    const line = lines.at(-1);
    const [first, own] = [line?.[0]?.widget.bounds, item.widget.bounds];
    if (first && verticalOverlap(first, own) > Math.max(heightOf(first), heightOf(own)) / 3) line?.push(item);
    else lines.push([item]);
  }
  return lines.flatMap(line => line.sort((a, b) => a.widget.bounds[0] - b.widget.bounds[0]));
}

function clip(text: string): string {
  return tidy(text).slice(0, maxTextLength);
}
