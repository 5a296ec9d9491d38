// The list of an auto-complete field or an exposed drop-down is a window that takes no focus, so no dump holds it.
import type { Screen, Widget } from '../screen/screen.js';
import { centreOf, containsPoint, sameBounds, widthOf, type Bounds } from '../screen/bounds.js';
import { parseHierarchy, type Backend, type Hierarchy } from './backends/backend.js';
import { hasCode } from './errors.js';

export function suggests({ className }: Widget): boolean {
  return /AutoComplete|Spinner$/.test(className);
}

/** The list that is open under the screen's focused field. Only such a field is worth the second look. */
export async function openList(backend: Backend, screen: Screen, signal: AbortSignal): Promise<Hierarchy | undefined> {
  if (!backend.dumpTopmost || !screen.widgets.some(widget => widget.focused && suggests(widget))) return undefined;
  try {
    const topmost = parseHierarchy(await backend.dumpTopmost(signal));
    const [list, form] = [topmost.screen.widgets[0], screen.widgets[0]];
    // With no list open it is the form again, or whatever has taken its place since.
    const hasFields = topmost.screen.widgets.some(({ role }) => role === 'text-field');
    // The bubble of a field's error is such a window too, but it offers nothing, and Back does not close it.
    const hasChoices = topmost.screen.widgets.some(({ role, clickable }) => role === 'list' || clickable);
    return list && hasChoices && !hasFields && !sameBounds(list.bounds, form?.bounds) ? topmost : undefined;
  } catch (error) {
    if (hasCode(error, 'screen-not-ready')) return undefined;
    throw error;
  }
}

/** A target is one of the list's widgets, or a bare point on it. Any other lies beneath it. */
export function isAimedAt(list: Screen, target: Bounds): boolean {
  const isPoint = widthOf(target) <= 1;
  return list.widgets.some(({ bounds }) =>
    isPoint ? containsPoint(bounds, centreOf(target)) : sameBounds(bounds, target),
  );
}

/** One dump with the list as its last window. */
export function withList(form: Hierarchy, list: Hierarchy): Hierarchy {
  const window = /<hierarchy[^>]*>([^]*)<\/hierarchy>/.exec(list.dump)?.[1] ?? '';
  // Both dumps have the toasts.
  const withoutToasts = window.replace(/<android\.widget\.Toast [^>]*\/>/g, '');
  return parseHierarchy(form.dump.replace('</hierarchy>', end => withoutToasts + end));
}
