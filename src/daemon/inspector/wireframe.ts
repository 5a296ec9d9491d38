import { hasArea, intersection, type Bounds } from '../../screen/bounds.js';
import type { Screen, Widget } from '../../screen/screen.js';
import type { Role } from '../../support/role.js';
import type { Box, Wireframe } from './model.js';

const [mostBoxes, longestText] = [600, 300];

const looks: Partial<Record<Role, Box['look']>> = {
  dialog: 'window',
  toolbar: 'bar',
  'text-field': 'field',
  dropdown: 'field',
  button: 'button',
  checkbox: 'tick',
  radio: 'tick',
  switch: 'tick',
  image: 'image',
};

/** What a person would see of a screen: its controls and texts, without the layouts that hold them. */
export function wireframeOf(screen: Screen): Wireframe {
  const visibleParts = new Map<Widget | undefined, Bounds>([[undefined, screen.bounds]]);
  const boxes: Box[] = [];
  for (const widget of screen.widgets) {
    const clip = visibleParts.get(widget.parent) ?? screen.bounds;
    const bounds = intersection(widget.bounds, clip);
    visibleParts.set(widget, widget.scrollable ? bounds : clip);
    const look = widget.visible && hasArea(bounds) && lookOf(widget);
    if (look) boxes.push(boxOf(widget, look, bounds));
  }
  // The front window comes last, and matters most.
  return { bounds: screen.bounds, boxes: boxes.slice(-mostBoxes) };
}

function lookOf(widget: Widget): Box['look'] | undefined {
  const { role, parent, clickable, children, text, description } = widget;
  const isDrawer = parent?.className.endsWith('DrawerLayout') && parent.children[0] !== widget;
  if ((!parent || isDrawer) && children.length) return 'window';
  if (looks[role]) return looks[role];
  if (children.length) return clickable ? 'area' : undefined;
  if (clickable) return 'area';
  return text || description ? 'text' : undefined;
}

function boxOf(widget: Widget, look: Box['look'], bounds: Bounds): Box {
  // A container's words are those of its children, which are drawn anyway.
  const isWordless = look === 'button' ? hasWordsInside(widget) : look !== 'field' && widget.children.length > 0;
  const text = isWordless ? '' : widget.text || widget.hint || widget.description;
  return {
    look,
    bounds,
    text: text.slice(0, longestText),
    isFaint: !widget.text || widget.showingHint || !widget.enabled || undefined,
    isOn: widget.checked || undefined,
    isInvalid: Boolean(widget.error) || widget.invalid || undefined,
  };
}

function hasWordsInside({ children }: Widget): boolean {
  return children.some(child => child.text !== '' || hasWordsInside(child));
}
