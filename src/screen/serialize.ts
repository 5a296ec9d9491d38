import { noBounds } from './bounds.js';
import { buildScreen } from './build-screen.js';
import type { Screen, Widget, WidgetProperties } from './screen.js';

const usual: WidgetProperties = {
  role: 'other',
  className: '',
  packageName: '',
  resourceId: '',
  text: '',
  description: '',
  bounds: noBounds,
  visible: true,
  enabled: true,
  clickable: false,
  longClickable: false,
  focusable: false,
  focused: false,
  checkable: false,
  checked: false,
  selected: false,
  scrollable: false,
  password: false,
};

const optional = ['hint', 'showingHint', 'inputType', 'maxLength', 'multiline', 'error', 'invalid'] as const;
const keys = [...(Object.keys(usual) as (keyof WidgetProperties)[]), ...optional];

type StoredWidget = Partial<WidgetProperties> & { children?: StoredWidget[] };
type StoredScreen = Omit<Screen, 'widgets' | 'bounds'> & { version: 1; windows: StoredWidget[] };

/** A screen as JSON that is the same for the same content, whatever file it came from. `edit` may change each widget. */
export function serializeScreen(
  screen: Screen,
  edit: (widget: Widget) => Partial<WidgetProperties> = () => ({}),
): string {
  const store = (widget: Widget): StoredWidget => {
    const [edited, stored] = [edit(widget), {} as Record<string, unknown>];
    for (const key of keys) {
      const value = key in edited ? edited[key] : widget[key];
      if (value !== usual[key]) stored[key] = value;
    }
    if (widget.children.length) stored.children = widget.children.map(store);
    return stored;
  };
  const { format, packageName, appName, activity, fragments } = screen;
  const windows = screen.widgets.filter(({ parent }) => !parent).map(store);
  return JSON.stringify({
    version: 1,
    format,
    packageName,
    appName,
    activity,
    fragments,
    windows,
  } satisfies StoredScreen);
}

export function deserializeScreen(json: string): Screen {
  const { windows, ...facts } = JSON.parse(json) as StoredScreen;
  return buildScreen(
    windows,
    { propertiesOf: widget => ({ ...usual, ...widget }), childrenOf: widget => widget.children ?? [] },
    facts,
  );
}
