import { isHarmless } from '../../fill/values/harmless.js';
import { buildScreen } from '../../screen/build-screen.js';
import type { Screen, Widget, WidgetProperties } from '../../screen/screen.js';

export interface Blanks {
  /** What the fields hold. */
  contents: ReadonlyMap<Widget, string>;
  /** Lists of suggestions. */
  lists: readonly Widget[];
  /** Drop-downs, each of which becomes an empty field of this name. */
  menus: ReadonlyMap<Widget, string>;
  /** No text that holds one of these is left anywhere. */
  answers: readonly string[];
}

/** The screen as the daemon would have met it: before anything was typed or chosen. */
export function blanked(screen: Screen, { contents, lists, menus, answers }: Blanks): Screen {
  const hidden = [...contents.values(), ...answers].map(text => text.trim().toLowerCase()).filter(Boolean);
  const cleared = (text: string): string => {
    if (!text) return text;
    const lower = text.toLowerCase();
    const echoes = hidden.some(one => (one.length < 3 ? lower.trim() === one : lower.includes(one)));
    return echoes || (/[@\d]/.test(text) && !isHarmless(text.slice(0, 500))) ? '' : text;
  };
  const propertiesOf = (widget: Widget): WidgetProperties => {
    const text = widget.role === 'text-field' && !contents.has(widget) ? widget.text : cleared(widget.text);
    const properties = { ...widget, text, description: cleared(widget.description) };
    const hint = menus.get(widget);
    return hint === undefined ? properties : { ...properties, role: 'text-field', text: '', hint, focusable: true };
  };
  const childrenOf = (widget: Widget): readonly Widget[] =>
    lists.includes(widget) || menus.has(widget) ? [] : widget.children;
  const windows = screen.widgets.filter(({ parent }) => !parent);
  return buildScreen(windows, { propertiesOf, childrenOf }, screen);
}
