import type { Screen, Widget } from '../../screen/screen.js';

/**
 * Finds a widget by what stays the same as its form is filled. `index` does not: Ape changes it after it has applied
 * `ape.xpath`. Ape cuts texts, and Fillip may have completed them, so only their start is compared.
 */
export function xpathOf(widget: Widget, screen: Screen): string {
  const { resourceId, description, className, role } = widget;
  const caption = role === 'text-field' || resourceId || description ? '' : widget.text.slice(0, 8);
  const tests = [
    `@class=${literal(className)}`,
    `@resource-id=${literal(resourceId)}`,
    ...(description && !resourceId ? [`@content-desc=${literal(description)}`] : []),
    ...(caption ? [`starts-with(@text,${literal(caption)})`] : []),
  ];
  const alike = screen.widgets.filter(
    other =>
      other.className === className &&
      other.resourceId === resourceId &&
      (!description || Boolean(resourceId) || other.description === description) &&
      other.text.startsWith(caption),
  );
  const all = `//node[${tests.join(' and ')}]`;
  return alike.length > 1 ? `(${all})[${alike.indexOf(widget) + 1}]` : all;
}

/** XPath has no escapes. Ape drops double quotes from every text, so those can be the delimiters. */
export function literal(text: string): string {
  return text.includes("'") ? `"${text.replaceAll('"', '')}"` : `'${text}'`;
}
