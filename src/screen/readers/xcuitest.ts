import { buildScreen } from '../build-screen.js';
import { roleOf } from '../roles.js';
import type { Role, Screen, WidgetProperties } from '../screen.js';
import { decodeEntities, type XmlElement } from '../xml.js';

const tappable = new Set<Role>(['text-field', 'button', 'switch', 'checkbox', 'radio']);

/** The page source of Appium's iOS driver. Bounds are in points. */
export function readXcuitest(root: XmlElement): Screen {
  const roots = root.tag === 'AppiumAUT' ? root.children : [root];
  const application = roots[0]?.attributes ?? {};
  return buildScreen(
    roots,
    { propertiesOf, childrenOf: element => element.children },
    { format: 'xcuitest', packageName: application.bundleId ?? '', appName: decodeEntities(application.name) },
  );
}

function propertiesOf({ tag, attributes, children }: XmlElement): WidgetProperties {
  const role = roleOf(tag);
  const number = (name: string): number => (Number.isFinite(Number(attributes[name])) ? Number(attributes[name]) : 0);
  const name = decodeEntities(attributes.name);
  const label = decodeEntities(attributes.label);
  const value = decodeEntities(attributes.value);
  const isField = role === 'text-field';
  // A plain container's label is only its children's labels joined.
  const caption = tag.endsWith('Other') && children.length ? '' : label;
  return {
    role,
    className: tag,
    packageName: '',
    // The name is the accessibility identifier, and falls back to the label where there is none.
    resourceId: name === label ? '' : name,
    text: isField ? value : caption,
    description: isField ? label : '',
    bounds: [number('x'), number('y'), number('x') + number('width'), number('y') + number('height')],
    visible: attributes.visible !== 'false',
    enabled: attributes.enabled !== 'false',
    clickable: tappable.has(role) || tag.endsWith('Cell') || (tag.endsWith('Other') && caption !== ''),
    longClickable: false,
    focusable: isField,
    focused: attributes.focused === 'true',
    checkable: role === 'switch',
    checked: role === 'switch' && value === '1',
    selected: attributes.selected === 'true',
    scrollable: role === 'list' || tag.endsWith('ScrollView'),
    password: tag.endsWith('SecureTextField'),
    hint: attributes.placeholderValue && decodeEntities(attributes.placeholderValue),
    multiline: isField ? tag.endsWith('TextView') : undefined,
  };
}
