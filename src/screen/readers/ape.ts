import { union, type Bounds } from '../bounds.js';
import { buildScreen } from '../build-screen.js';
import { idNameOf, type Screen, type Widget, type WidgetProperties } from '../screen.js';
import type { XmlElement } from '../xml.js';
import { readAndroidXml } from './android-xml.js';

const page = { width: 1080, margin: 40, row: 60 };
/** Ape's default for `ape.truncateTextLength`. */
const usualCut = 8;

/** Fastbot's trees start with a `<node>` too, but have bounds and read like a `uiautomator dump`. */
export function isApeTree({ tag, attributes }: XmlElement): boolean {
  return tag === 'node' && attributes.bounds === undefined && attributes['scroll-type'] !== undefined;
}

/** A tree that Ape saved. It has no bounds, so its widgets are laid out in a column, in the order of the tree. */
export function readApeTree(root: XmlElement): Screen {
  const { widgets } = readAndroidXml(root);
  const places = layOut(widgets);
  const isCut = widgets.every(({ text }) => text.length <= usualCut);
  const propertiesOf = (widget: Widget): WidgetProperties => ({
    ...widget,
    bounds: places.get(widget) ?? widget.bounds,
    text: isCut ? completed(widget) : widget.text,
    password: widget.role === 'text-field' && /^[•●]+$/.test(widget.text),
  });
  return buildScreen(widgets.slice(0, 1), { propertiesOf, childrenOf: ({ children }) => children }, { format: 'ape' });
}

function layOut(widgets: readonly Widget[]): Map<Widget, Bounds> {
  const places = new Map<Widget, Bounds>();
  let bottom = 0;
  let previous: Widget | undefined;
  const addRow = (row: readonly Widget[]): void => {
    const top = bottom + gapBetween(previous, row[0]);
    const { margin } = page;
    const width = Math.floor((page.width - 2 * margin) / row.length);
    bottom = top + page.row * (row[0]?.role === 'text-field' ? 2 : 1);
    for (const [at, widget] of row.entries())
      places.set(widget, [margin + at * width, top, margin + (at + 1) * width, bottom]);
    previous = row.at(-1);
  };

  const place = (widget: Widget): void => {
    const { children, role } = widget;
    if (!children.length || role === 'text-field') addRow([widget]);
    if (role === 'text-field') {
      // Compose keeps a field's label inside it.
      for (const inner of widgets.slice(widget.index + 1, widget.lastIndex + 1))
        places.set(inner, places.get(widget) ?? inner.bounds);
    } else if (children.length) {
      if (isRow(children)) addRow(children);
      else for (const child of children) place(child);
      places.set(widget, union(children.map(child => places.get(child) ?? child.bounds)));
    }
  };

  const [root] = widgets;
  if (!root) return places;
  place(root);
  // A window that is much smaller than a display would be taken for a dialog.
  return places.set(root, [0, 0, page.width, Math.max(bottom + 600, 1920)]);
}

/** A label hugs the field under it. Any other text between two fields is the upper one's helper or error. */
function gapBetween(above: Widget | undefined, below: Widget | undefined): number {
  if (above?.role !== 'text' || below?.role !== 'text-field') return 30;
  const isRemark = above.text.length > 40 || /[.!]$/.test(above.text) || /error|helper/i.test(idNameOf(above));
  return isRemark || above.parent?.role === 'field-wrapper' ? 70 : 10;
}

/** What nearly always stands side by side: a bare tick box with its caption, and the boxes of a code. */
function isRow(siblings: readonly Widget[]): boolean {
  if (siblings.some(({ children }) => children.length)) return false;
  if (siblings.length === 2) return siblings.filter(({ checkable, text }) => checkable && !text).length === 1;
  const stems = new Set(siblings.map(({ resourceId }) => resourceId.replace(/(?<!\d)\d+$/, '')));
  const areBoxes = siblings.every(({ role, text }) => role === 'text-field' && text.length <= 1);
  return areBoxes && stems.size === 1 && siblings.length >= 4 && siblings.length <= 10;
}

/** "First na" on a widget whose id is `first_name` was "First name". */
function completed(widget: Widget): string {
  const { text } = widget;
  const stub = text.length === usualCut ? /[a-z]+$/i.exec(text)?.[0].toLowerCase() : undefined;
  if (!stub) return text;
  const words = idNameOf(widget).split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);
  return text + (words.find(word => word.toLowerCase().startsWith(stub))?.slice(stub.length) ?? '');
}
