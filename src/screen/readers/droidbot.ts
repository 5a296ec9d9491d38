import { isObject, listOf, textOf, type JsonObject } from '../../support/json.js';
import { buildScreen } from '../build-screen.js';
import { malformedDump } from '../dump-errors.js';
import { parseComponent } from '../packages.js';
import { roleOf } from '../roles.js';
import type { Screen, WidgetProperties } from '../screen.js';
import { boundsOf, numberOf } from './json-values.js';

/** A `state_*.json` file: a flat list of views that name their children by index. */
export function readDroidBotState(state: JsonObject): Screen {
  const views = listOf(state.views);
  const seen = new Set<JsonObject>();
  const childrenOf = (view: JsonObject): JsonObject[] => {
    if (seen.has(view)) throw malformedDump(`view ${views.indexOf(view)} is listed as a child more than once`);
    seen.add(view);
    return listOf(view.children)
      .map(child => (isObject(child) ? child : views[numberOf(child)]))
      .filter(isObject);
  };
  const linked = new Set(views.filter(isObject).flatMap(view => listOf(view.children).map(numberOf)));
  const roots = views.filter((_, index) => !linked.has(index)).filter(isObject);
  if (!roots.length && linked.size) throw malformedDump('its views are children of each other, with no root');
  const component = parseComponent(textOf(state.foreground_activity));
  return buildScreen(roots, { propertiesOf, childrenOf }, { format: 'droidbot', ...component });
}

/** The nested form, which DroidBot sends to its `-humanoid` hook. */
export function readDroidBotTree(root: JsonObject): Screen {
  const childrenOf = (view: JsonObject): JsonObject[] => listOf(view.children).filter(isObject);
  return buildScreen(Object.keys(root).length ? [root] : [], { propertiesOf, childrenOf }, { format: 'droidbot' });
}

function propertiesOf(view: JsonObject): WidgetProperties {
  const className = textOf(view.class);
  // `editable` is also true of selectable text, so it counts only for an app's own classes.
  const isOwnField = view.editable === true && view.focusable === true && !/^android\.|^$/.test(className);
  const role = isOwnField ? 'text-field' : roleOf(className);
  return {
    role,
    className,
    packageName: textOf(view.package),
    resourceId: textOf(view.resource_id),
    text: textOf(view.text),
    description: textOf(view.content_description),
    bounds: boundsOf(view.bounds),
    visible: view.visible !== false,
    enabled: view.enabled !== false,
    clickable: view.clickable === true,
    longClickable: view.long_clickable === true,
    focusable: view.focusable === true || (view.focusable === undefined && role === 'text-field'),
    focused: view.focused === true,
    checkable: view.checkable === true,
    checked: view.checked === true,
    selected: view.selected === true,
    scrollable: view.scrollable === true,
    password: view.is_password === true,
  };
}
