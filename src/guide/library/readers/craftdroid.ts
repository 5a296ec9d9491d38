// The tests of CraftDroid (Lin et al., ASE 2019): a JSON list of events, each with its widget's attributes.
import { z } from 'zod';
import { defined } from '../../../support/json.js';
import type { YamlDocument } from '../../../support/yaml-file.js';
import { fingerDirections } from '../../../testcase/test-case.js';
import type { Way, WidgetDescription } from '../../logic.js';
import { idName, named, packageIn, widgetAtXPath, type Source } from './source.js';

const text = z
  .string()
  .optional()
  .transform(value => (value === 'null' ? '' : value?.trim()) || undefined);
const event = z.looseObject({
  class: text,
  'resource-id': text,
  text,
  'content-desc': text,
  password: text,
  parent_text: text,
  sibling_text: text,
  package: text,
  activity: text,
  action: z.array(z.string()).catch([]),
});
type Event = z.infer<typeof event>;

/** JSON is YAML, whose reader knows the lines. */
export function readCraftDroid(document: YamlDocument): Source {
  const events = document.parse(z.array(event));
  const unread: string[] = [];
  const steps = events.flatMap((event, at) => {
    const ways = waysOf(event);
    if (typeof ways === 'string') unread.push(`${document.locate([at])}: ${ways}`);
    return typeof ways === 'string' ? [] : ways.map(way => ({ ways: [way] }));
  });
  const app = events.map(event => event.package ?? packageIn(event['resource-id'])).find(Boolean);
  return { tests: [{ app, steps }], unread };
}

/** One step for each way, or why there is none. */
function waysOf(event: Event): Way[] | string {
  const [action, ...args] = event.action;
  if (!action) return 'the event has no action';
  if (action === 'KEY_BACK') return [{ action: 'back' }];
  if (/^(?:sleep|restart_app|hide_keyboard)$/.test(action)) return [];
  if (action.includes('send_keys')) {
    const edit: Way = defined({ action: 'edit', widget: fieldOf(event), value: args[0] });
    return action.endsWith('_enter') ? [edit, { action: 'enter' }] : [edit];
  }

  const isOracle = action.startsWith('wait_until_');
  const widget = named({ ...widgetOf(event), ...(isOracle && awaited(args[1], args[2] ?? '')) });
  const direction = fingerDirections.find(direction => action === `swipe_${direction}`);
  if (direction) return [defined({ action: 'swipe', direction, widget })];
  if (!isOracle && action !== 'click' && action !== 'long_press') return 'its action is not known';
  if (!widget) return 'its widget has no text, description or id';
  if (isOracle) return [{ action: action.endsWith('_invisible') ? 'absent' : 'present', widget }];
  return [{ action: action === 'click' ? 'click' : 'long-press', widget }];
}

function widgetOf(event: Event): WidgetDescription {
  const neighbours = [...new Set([event.sibling_text, event.parent_text])].filter(text => text !== undefined);
  return defined({
    text: event.text,
    description: event['content-desc'],
    id: idName(event['resource-id']),
    className: event.class,
    neighbours: neighbours.length ? neighbours : undefined,
    activity: event.activity,
  });
}

/** An empty field's text is its hint. A password field's may be the password. */
function fieldOf(event: Event): WidgetDescription {
  const { text, ...widget } = widgetOf(event);
  const label = event.password === 'true' ? 'Password' : text === event.action[1] ? undefined : text;
  return defined({ ...widget, label: label ?? event.parent_text });
}

function awaited(by: string | undefined, value: string): WidgetDescription | undefined {
  if (by === 'xpath') return widgetAtXPath(value);
  return by === 'text' ? { text: value } : by === 'content-desc' ? { description: value } : { id: idName(value) };
}
