import { areaOf, centreOf, containsPoint, onSameLine, scaled, type Bounds } from '../../screen/bounds.js';
import { buildScreen } from '../../screen/build-screen.js';
import { roleOf } from '../../screen/roles.js';
import type { Screen, Widget, WidgetProperties } from '../../screen/screen.js';
import { textOf, type FrameElement } from './elements.js';

const classes: Record<FrameElement['kind'], string> = {
  text: 'TextView',
  icon: 'ImageButton',
  image: 'ImageView',
  button: 'Button',
  checkbox: 'CheckBox',
  radio: 'RadioButton',
  field: 'EditText',
  panel: 'FrameLayout',
};

/** The tree that a dump of these elements might have had. `scale` gives the video's own pixels. */
export function toScreen(
  elements: readonly FrameElement[],
  bounds: Bounds,
  scale: number,
  touched?: FrameElement,
): { screen: Screen; widget: Widget | undefined } {
  const root: FrameElement = { kind: 'panel', bounds, words: [] };
  const panels = elements.filter(({ kind }) => kind === 'panel').sort((a, b) => areaOf(a.bounds) - areaOf(b.bounds));
  const holds = (panel: FrameElement, element: FrameElement): boolean =>
    areaOf(panel.bounds) > areaOf(element.bounds) && containsPoint(panel.bounds, centreOf(element.bounds));
  const parents = new Map(elements.map(element => [element, panels.find(panel => holds(panel, element)) ?? root]));
  const order: FrameElement[] = [];
  const reader = {
    propertiesOf(element: FrameElement): WidgetProperties {
      order.push(element);
      return propertiesOf(element, scale, element === touched);
    },
    childrenOf: (parent: FrameElement): FrameElement[] =>
      elements
        .filter(element => parents.get(element) === parent)
        .sort((a, b) => (onSameLine(a.bounds, b.bounds) ? a.bounds[0] - b.bounds[0] : a.bounds[1] - b.bounds[1])),
  };
  const screen = buildScreen([root], reader, { format: 'uiautomator' });
  return { screen, widget: touched && screen.widgets[order.indexOf(touched)] };
}

function propertiesOf(element: FrameElement, scale: number, isTouched: boolean): WidgetProperties {
  const { kind, name = '' } = element;
  const className = `android.widget.${classes[kind]}`;
  const isControl = isTouched || !['text', 'image', 'panel'].includes(kind);
  return {
    role: roleOf(className),
    className,
    packageName: '',
    resourceId: '',
    ...(kind === 'field' ? { text: '', hint: textOf(element), showingHint: false } : { text: textOf(element) }),
    description: name,
    bounds: scaled(element.bounds, scale),
    ...{ visible: true, enabled: true, clickable: isControl, focusable: isControl },
    checkable: kind === 'checkbox' || kind === 'radio',
    ...{ longClickable: false, focused: false, checked: false, selected: false, scrollable: false, password: false },
  };
}
