import { shownText } from './dump.js';
import type { View } from '../view.js';

/** A message on the view socket: two unused bytes, a big-endian length, and the window as JSON. */
export function frameOf(root: View): Buffer {
  const message = Buffer.from(`AccEvent >>> ${JSON.stringify({ root_node: nodeOf(root, '') })}`);
  const header = Buffer.alloc(6);
  header.writeUInt32BE(message.length, 2);
  return Buffer.concat([header, message]);
}

/** The helper sends no hint, input type, length limit or error. */
function nodeOf(view: View, parentPackage: string): object {
  const { packageName = parentPackage, children = [] } = view;
  return {
    class: view.className,
    package: packageName,
    resource_id: view.id ?? null,
    text: shownText(view) || null,
    content_description: view.description ?? null,
    bounds: view.bounds,
    visible: true,
    enabled: !view.disabled,
    clickable: Boolean(view.clickable),
    long_clickable: Boolean(view.longClickable),
    checkable: Boolean(view.checkable),
    checked: Boolean(view.checked),
    selected: Boolean(view.selected),
    scrollable: Boolean(view.scrollable),
    editable: Boolean(view.editable),
    focusable: view.focusable ?? [view.editable, view.clickable, view.scrollable].includes(true),
    focused: Boolean(view.focused),
    is_password: Boolean(view.password),
    child_count: children.length,
    children: children.map(child => nodeOf(child, packageName)),
  };
}
