import { isLauncherPackage } from '../screen/packages.js';
import type { Widget } from '../screen/screen.js';
import type { Outcome } from '../policy/findings.js';
import { condense, formPartOf } from './condense.js';
import { isFirstRun } from '../journal/part.js';
import { widgetAt, type Screens } from '../journal/screens.js';
import { isSamePage } from './pages.js';
import type { Gesture, Stop } from './trail.js';

/** One move from a screen to a later one: a press, a whole form, or a burst of random input. */
export interface Leg {
  /** Indexes of stops. The last leg of a trail may end past it. */
  from: number;
  to: number;
  /** The fewest gestures that seem enough for this move. */
  gestures: Gesture[];
  /** All the gestures that were made, if `gestures` is only a guess. */
  unabridged?: Gesture[] | undefined;
  /** It is added to the leg's length, so that a route prefers legs that are sure. */
  doubt: number;
  /** The leg only scrolls the page in this direction. */
  scroll?: 'up' | 'down' | undefined;
  /** It can start only from the screen where it was made, and not from another of the same place. */
  isBound?: boolean | undefined;
  outcome?: Outcome | undefined;
  crash?: string | undefined;
}

const doubts = { guess: 2, blind: 20 };
/** The doubt of a leg that a test cannot repeat. */
export const unrepeatable = 100_000;
const repeatable = new Set(['tap', 'long-tap', 'type', 'swipe', 'enter', 'back', 'launch', 'clear-data']);

export function legsOf(stops: readonly Stop[], screens: Screens): Leg[] {
  const legs: Leg[] = [];
  for (let from = 0; from < stops.length; from = legs.at(-1)?.to ?? Infinity) {
    const stop = stops[from] as Stop;
    const to = endOfForm(stops, from);
    const leg = to ? formLeg(stops, from, to) : plainLeg(stop, stops[from + 1], from, screens);
    leg.crash = stops[leg.to - 1]?.crash;
    if (!to) leg.gestures.unshift(...preparationFor(leg, legs, stops, screens));
    const before = legs.at(-1);
    // The app may crash only after some looks at a spinner.
    const isLate = !stop.gestures.length && leg.crash !== undefined && before?.from && before.crash === undefined;
    if (isLate) Object.assign(before, { to: leg.to, crash: leg.crash });
    else legs.push(leg);
  }
  return legs;
}

/** The stop at which Fillip was done with the form that it began here, if it began one. */
function endOfForm(stops: readonly Stop[], from: number): number | undefined {
  const formAt = (at: number): string | undefined => stops[at]?.gestures.map(formPartOf)[0]?.form;
  const form = formAt(from);
  if (form === undefined) return undefined;
  const resumesAt = (at: number): boolean =>
    formAt(at) === form || (isFirstRun(stops[at]?.gestures[0]?.part) && resumesAt(at + 1));
  const goesOn = (at: number): boolean =>
    !stops[at - 1]?.crash && (stops[at]?.outcome?.result ?? 'rejected') === 'rejected' && resumesAt(at);
  let to = from + 1;
  while (goesOn(to)) to++;
  return to;
}

export function formLeg(stops: readonly Stop[], from: number, to: number): Leg {
  const gestures = condense(stops.slice(from, to).flatMap(stop => stop.gestures));
  // A link needs the submit that had it sent, and the keypad that sets a PIN looks like the one that asks for it.
  const isBound =
    gestures.some(gesture => gesture.action.type === 'open' || formPartOf(gesture)?.isKeypad) || undefined;
  return { from, to, gestures, doubt: 0, isBound, outcome: stops[to]?.outcome };
}

function plainLeg(stop: Stop, next: Stop | undefined, from: number, screens: Screens): Leg {
  const leg = { from, to: from + 1, doubt: 0 };
  const isAway = (at: Stop | undefined): boolean => {
    const packageName = at?.isOutside ? screens(at.screen).screen.packageName : '';
    return isLauncherPackage(packageName) || packageName === 'android';
  };
  const clearing = stop.gestures.find(({ action }) => action.type === 'clear-data');
  if (clearing) return { ...leg, gestures: [clearing] };
  // However the app was left and came back, a test starts it again.
  if (isAway(stop) || (next && stop.gestures.length === 1 && stop.gestures[0]?.action.type === 'launch')) {
    const launch = { action: { type: 'launch' }, screen: stop.screen, isBlind: false };
    const doubt = stop.gestures.length > 1 ? doubts.blind : doubts.guess;
    return { ...leg, gestures: isAway(next) ? [] : [launch], doubt, isBound: true };
  }
  if (isAway(next) && !stop.crash) return { ...leg, gestures: [], doubt: doubts.guess };
  if (stop.gestures.some(({ action }) => !repeatable.has(action.type)))
    return { ...leg, gestures: [], doubt: next?.place === stop.place ? 0 : unrepeatable };

  const [only, second] = stop.gestures;
  if (second) return { ...leg, ...explainBurst(stop, next, screens) };
  const isInPlace = next?.place === stop.place && isSamePage(screens(stop.screen), screens(next.screen));
  if (only?.action.type === 'swipe' && next?.place === stop.place && /up|down/.test(only.action.direction ?? ''))
    return { ...leg, gestures: [], scroll: only.action.direction === 'up' ? 'down' : 'up' };
  // Back may only have closed the keyboard.
  const isIdle = !only || (only.action.type === 'back' && isInPlace);
  return { ...leg, gestures: isIdle ? [] : [only] };
}

/** Only the first screen of a burst is known, so the first gesture that does something there is the likeliest cause. */
function explainBurst(stop: Stop, next: Stop | undefined, screens: Screens): Omit<Leg, 'from' | 'to'> {
  const acts = (screen: string) => (gesture: Gesture) => {
    const { type } = gesture.action;
    const widget = type === 'tap' || type === 'long-tap' ? widgetAt(gesture.action, screens(screen)) : undefined;
    return type === 'back' || (widget?.enabled === true && !isInput(widget));
  };
  const all = stop.gestures.filter(({ action }) => action.type !== 'launch');
  const at = all.findIndex(acts(stop.screen));
  const first = all[at] && { ...all[at], isBlind: false };
  if (!first) return { gestures: next?.place === stop.place ? [] : all, doubt: doubts.blind };
  const rest = all.slice(at + 1);
  const unabridged = [first, ...rest];
  if (!rest.length) return { gestures: [first], doubt: 0 };
  if (stop.crash || !next) return { gestures: unabridged, doubt: doubts.blind };
  // The more gestures followed, the likelier it is that they led through screens which were not recorded.
  const doubt = doubts.guess + rest.length + (rest.some(acts(next.screen)) ? doubts.blind : 0);
  return { gestures: [first], unabridged, doubt };
}

/** The explorer's earlier typing and ticking on this screen, which a test needs if this leg submits it or crashes. */
function preparationFor(leg: Leg, earlier: readonly Leg[], stops: readonly Stop[], screens: Screens): Gesture[] {
  const [gesture] = leg.gestures;
  if (!gesture || gesture.isFillips) return [];
  const context = screens(gesture.screen);
  const pressed = widgetAt(gesture.action, context);
  const submits =
    gesture.action.type === 'enter' || context.forms.some(({ submit }) => submit && submit.widget === pressed);
  if (!submits && !leg.crash) return [];

  const place = stops[leg.from]?.place;
  const start = earlier.findLastIndex(
    ({ from, outcome }) => stops[from]?.place !== place || outcome?.result === 'accepted',
  );
  return earlier
    .slice(start + 1)
    .flatMap(({ gestures }) => gestures)
    .filter(other => {
      const role = formPartOf(other)?.role;
      const widget = role || other.isBlind ? undefined : widgetAt(other.action, screens(other.screen));
      return role ? role !== 'submit' && role !== 'answer' : other.action.type === 'type' || widget?.checkable;
    })
    .slice(-60);
}

function isInput({ role, checkable }: Widget): boolean {
  return role === 'text-field' || checkable;
}
