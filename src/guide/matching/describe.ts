import type { Field } from '../../context/fields/field.js';
import { isSecret } from '../../context/kinds.js';
import { tidy } from '../../context/language/words.js';
import { isOnScreen, type Caption, type Layout } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import {
  centreOf,
  containsPoint,
  heightOf,
  horizontalOverlap,
  onSameLine,
  verticalOverlap,
  widthOf,
} from '../../screen/bounds.js';
import { ancestorOf, descendantsOf, idNameOf, isWithin, type Role, type Widget } from '../../screen/screen.js';
import { clip } from '../../support/clip.js';
import type { WidgetDescription } from '../logic.js';
import { positionOf } from './position.js';

export interface DescribedWidget {
  widget: Widget;
  description: WidgetDescription;
}

const controlRoles = new Set<Role>(['button', 'checkbox', 'radio', 'switch', 'dropdown']);
const maxNeighbours = 3;
const maxTextLength = 200;
/** More than a display has room for. Matching each one blocks the daemon for a millisecond. */
const maxWidgets = 2000;

/** All that can be pressed, typed into or read on a screen, from the top left to the bottom right. */
export function describeWidgets(context: ScreenContext): DescribedWidget[] {
  const described = context.layout.shown
    .filter(widget => isOnScreen(widget) && (kindOf(widget) !== 'text' || tidy(widget.text || widget.description)))
    .slice(0, maxWidgets)
    .map(widget => ({ widget, description: describeWidget(widget, context) }));
  return inReadingOrder(described);
}

/** Holds nothing that was typed into a field for a secret. */
export function describeWidget(widget: Widget, context: ScreenContext): WidgetDescription {
  const { layout, fields, skipped, screen } = context;
  // A child of a control that has no text can only be there to be pressed.
  const isInControl = !widget.text && !widget.description && ancestorOf(widget, at => kindOf(at) === 'control', 3);
  const kind = isInControl && kindOf(widget) === 'text' ? 'control' : kindOf(widget);
  const isIt = (field: Field): boolean => field.widget === widget;
  const field = kind === 'field' ? (fields.find(isIt) ?? skipped.find(isIt)) : undefined;
  const inside = kind === 'field' || isPanel(widget, layout) ? [] : captionsIn(widget, layout);
  const outside = captionsNear(widget, layout);
  const text = kind === 'field' ? valueOf(field) : widget.text;
  const label = field?.label ?? (text ? undefined : (titleOf(inside) ?? captionFor(widget, outside, layout)));
  const neighbours = [...new Set([...inside, ...outside].map(caption => clipped(caption.text)))]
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
  const secret = field && mayShowSecret(field, context) ? clipped(widget.text) : '';
  const known = Object.entries(texts).flatMap(([key, value = '']) =>
    clipped(value) && clipped(value) !== secret ? [[key, clipped(value)] as const] : [],
  );
  const position = kind === 'field' ? undefined : positionOf(widget);
  return {
    kind,
    ...Object.fromEntries(known),
    ...(neighbours.length > 0 && { neighbours }),
    ...(position !== undefined && { position }),
  };
}

export function nameOf({ description: { kind, text, label, description, hint } }: DescribedWidget): string {
  return (kind === 'field' ? (label ?? hint) : (text ?? label ?? description)) ?? '';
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

/** Some toolkits lay an empty control over its text instead of around it. */
function captionsIn(widget: Widget, layout: Layout): Caption[] {
  const within = layout.captionsWithin(widget);
  if (within.length || !widget.clickable || heightOf(widget.bounds) > layout.line * 4)
    return within.filter(caption => caption.widget !== widget);
  const isUnder = (other: Widget): boolean =>
    other.parent === widget.parent && kindOf(other) === 'text' && containsPoint(widget.bounds, centreOf(other.bounds));
  return layout.captionsAround(widget).filter(caption => isUnder(caption.widget));
}

/** A list or a sheet is not named by the first thing in it. */
function isPanel({ role, bounds, index, lastIndex }: Widget, layout: Layout): boolean {
  return role === 'list' || (heightOf(bounds) > layout.line * 16 && lastIndex - index > 12);
}

/** Many dumps give an empty field's hint as its text, so the text counts as a secret unless it names a kind of field. */
function mayShowSecret({ widget, type }: Field, { reader }: ScreenContext): boolean {
  if (widget.showingHint || widget.text === widget.hint || !(widget.password || isSecret(type))) return false;
  return !(/^[\p{L}\p{M}]+[*:]?$|\s/u.test(widget.text) && reader.read(widget.text).all('fields').length);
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
  // What stands beside the icon in a toolbar's corner is the screen's title.
  if (isInCorner(widget, layout)) return undefined;
  return outside.find(caption => caption.widget === sibling && isPlain(caption))?.text;
}

/** Where a toolbar has its icon for the drawer or for going back. */
function isInCorner({ text, checkable, bounds }: Widget, { screen, line }: Layout): boolean {
  const isIcon = !text && !checkable && widthOf(bounds) > line / 2 && heightOf(bounds) > line / 2;
  return isIcon && bounds[2] - screen.bounds[0] < line * 3 && bounds[3] - screen.bounds[1] < line * 4.5;
}

/** A dump has no image names, but an icon's place, or the id of the image in a container, serves as one. */
function iconIn(widget: Widget, layout: Layout): string | undefined {
  if (isInCorner(widget, layout)) return 'navigation icon';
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

function clipped(text: string): string {
  return clip(tidy(text), maxTextLength);
}
