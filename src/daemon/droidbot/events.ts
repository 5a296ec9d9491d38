import { centreOf, containsPoint, sameBounds, type Bounds } from '../../screen/bounds.js';
import { boundsOf } from '../../screen/readers/json-values.js';
import type { Screen, Widget } from '../../screen/screen.js';
import type { Action, Direction } from '../../policy/action.js';
import type { OwnAction } from '../../journal/events.js';
import { clip } from '../../support/clip.js';
import { isObject, textOf, type JsonObject } from '../../support/json.js';
import { withoutReferences } from '../../support/references.js';

/** One of DroidBot's input events, as it sends them. */
export type InputEvent = JsonObject;

const eventTypes = { tap: 'touch', 'long-tap': 'long_touch', type: 'set_text' };
/** DroidBot names a scroll after the way that the content is read, and Fillip after the finger. */
const fingerDirections = new Map<unknown, Direction>([
  ['UP', 'down'],
  ['DOWN', 'up'],
  ['LEFT', 'right'],
  ['RIGHT', 'left'],
]);

/** What DroidBot tells events apart by, within one state. */
export function keyOf(event: InputEvent): string {
  const { view_str: name, bounds } = viewOf(event);
  return JSON.stringify([event.event_type, name ?? bounds, event.name, event.direction, event.text]);
}

/** The event that carries an action out, if DroidBot offers one. */
export function eventFor(action: Action, offered: readonly InputEvent[]): InputEvent | undefined {
  if (action.type === 'back') return offered.find(({ name }) => name === 'BACK');
  if (action.type !== 'tap' && action.type !== 'long-tap' && action.type !== 'type') return undefined;
  if (action.type === 'type' && !survivesTyping(action.text)) return undefined;
  return eventOn(action.target.bounds, eventTypes[action.type], offered);
}

/**
 * DroidBot must send some event on every turn. These are the ones that spoil nothing for an action that is to follow:
 * a touch on the field that it concerns, or on something that does not react.
 */
export function idleEvents(action: Action, offered: readonly InputEvent[], screen: Screen): InputEvent[] {
  const touches = offered.filter(event => event.event_type === 'touch');
  const controls = screen.widgets.filter(reactsToTouch);
  const inert = touches.filter(event => !controls.some(({ bounds }) => containsPoint(bounds, pointOf(event))));
  const focused = touches.filter(event => viewOf(event).editable && viewOf(event).focused);
  // On a web page, a touch beside the field would take the focus from it.
  return action.type === 'enter' ? [...focused, ...inert] : [...inert, ...focused];
}

/** Goes by where the finger comes down, since DroidBot also touches the text within a button. */
export function isHeld(event: InputEvent, avoid: readonly Bounds[]): boolean {
  // Enter and the like press whatever has the focus.
  if (event.event_type === 'key') return avoid.length > 0 && event.name !== 'BACK';
  return isObject(event.view) && avoid.some(bounds => containsPoint(bounds, pointOf(event)));
}

export function toOwnAction(event: InputEvent): OwnAction {
  const target = targetOf(event);
  switch (event.event_type) {
    case 'touch':
      return { type: 'tap', target };
    case 'long_touch':
      return { type: 'long-tap', target };
    case 'set_text':
      return { type: 'type', target, text: textOf(event.text) };
    case 'scroll': {
      // The scrolls that DroidBot thinks up are in lower case, for which its finger presses and does not move.
      const direction = fingerDirections.get(event.direction);
      return direction ? { type: 'swipe', direction, target } : { type: 'long-tap', target };
    }
    case 'key':
      return { type: textOf(event.name).toLowerCase().slice(0, 40) || 'key' };
    case 'intent': {
      const verb = textOf(event.intent).split(' ')[1];
      return { type: verb === 'start' ? 'launch' : verb === 'force-stop' ? 'stop' : 'intent' };
    }
    default:
      return { type: textOf(event.event_type).slice(0, 40) };
  }
}

/** Spaces travel to DroidBot's keyboard as `--`, in a command line that is split at any other white space. */
function survivesTyping(text: string): boolean {
  return text !== '' && !/[^\S ]|\p{Cc}/u.test(text) && text.replaceAll(' ', '--').replaceAll('--', ' ') === text;
}

function eventOn(bounds: Bounds, type: string, offered: readonly InputEvent[]): InputEvent | undefined {
  const isWithin = (event: InputEvent): boolean => {
    const [left, top, right, bottom] = boundsOf(viewOf(event).bounds);
    return left >= bounds[0] && top >= bounds[1] && right <= bounds[2] && bottom <= bounds[3];
  };
  const inside = offered.filter(event => event.event_type === type && isWithin(event));
  return inside.find(event => sameBounds(boundsOf(viewOf(event).bounds), bounds)) ?? inside[0];
}

function reactsToTouch({ role, clickable, checkable, scrollable }: Widget): boolean {
  return role === 'text-field' || checkable || (clickable && !scrollable && role !== 'web-view');
}

function targetOf(event: InputEvent): OwnAction['target'] {
  if (!isObject(event.view)) return undefined;
  const { bounds, resource_id: id, text, content_description: description, editable } = event.view;
  const label = (editable ? '' : textOf(text)) || textOf(description);
  return { bounds: boundsOf(bounds), resourceId: textOf(id).slice(0, 200), label: withoutReferences(clip(label, 200)) };
}

function pointOf(event: InputEvent): ReturnType<typeof centreOf> {
  return centreOf(boundsOf(viewOf(event).bounds));
}

function viewOf({ view }: InputEvent): JsonObject {
  return isObject(view) ? view : {};
}
