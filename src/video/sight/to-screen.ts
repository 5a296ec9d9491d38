import { areaOf, centreOf, containsPoint, onSameLine, scaled, type Bounds } from '../../screen/bounds.js';
import { buildScreen } from '../../screen/build-screen.js';
import { roleOf } from '../../screen/roles.js';
import type { Screen, Widget, WidgetProperties } from '../../screen/screen.js';
import { textOf, type Part } from './parts.js';

const classes: Record<Part['kind'], string> = {
  text: 'TextView',
  icon: 'ImageButton',
  image: 'ImageView',
  button: 'Button',
  checkbox: 'CheckBox',
  radio: 'RadioButton',
  field: 'EditText',
  panel: 'FrameLayout',
};

/** The tree that a dump of these parts might have had. `scale` gives the video's own pixels. */
export function toScreen(
  parts: readonly Part[],
  bounds: Bounds,
  scale: number,
  touched?: Part,
): { screen: Screen; widget: Widget | undefined } {
  const root: Part = { kind: 'panel', bounds, words: [] };
  const panels = parts.filter(({ kind }) => kind === 'panel').sort((a, b) => areaOf(a.bounds) - areaOf(b.bounds));
  const holds = (panel: Part, part: Part): boolean =>
    areaOf(panel.bounds) > areaOf(part.bounds) && containsPoint(panel.bounds, centreOf(part.bounds));
  const parents = new Map(parts.map(part => [part, panels.find(panel => holds(panel, part)) ?? root]));
  const order: Part[] = [];
  const reader = {
    propertiesOf(part: Part): WidgetProperties {
      order.push(part);
      return propertiesOf(part, scale, part === touched);
    },
    childrenOf: (parent: Part): Part[] =>
      parts
        .filter(part => parents.get(part) === parent)
        .sort((a, b) => (onSameLine(a.bounds, b.bounds) ? a.bounds[0] - b.bounds[0] : a.bounds[1] - b.bounds[1])),
  };
  const screen = buildScreen([root], reader, { format: 'uiautomator' });
  return { screen, widget: touched && screen.widgets[order.indexOf(touched)] };
}

function propertiesOf(part: Part, scale: number, isTouched: boolean): WidgetProperties {
  const { kind, name = '' } = part;
  const className = `android.widget.${classes[kind]}`;
  const isControl = isTouched || !['text', 'image', 'panel'].includes(kind);
  return {
    role: roleOf(className),
    className,
    packageName: '',
    resourceId: '',
    ...(kind === 'field' ? { text: '', hint: textOf(part), showingHint: false } : { text: textOf(part) }),
    description: name,
    bounds: scaled(part.bounds, scale),
    ...{ visible: true, enabled: true, clickable: isControl, focusable: isControl },
    checkable: kind === 'checkbox' || kind === 'radio',
    ...{ longClickable: false, focused: false, checked: false, selected: false, scrollable: false, password: false },
  };
}
