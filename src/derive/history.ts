import { isSecret } from '../context/kinds.js';
import type { ScreenContext } from '../context/screen-context.js';
import type { Screens } from '../journal/screens.js';
import { listKeyOf } from '../policy/explore/lists.js';
import { formPartOf } from './condense.js';
import { renderingsOf } from './dates.js';
import { intentsIn } from './intents.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import type { Stop } from './trail.js';

/** In stops. */
const longestAbsence = 100;

/** A session, as tests are cut from it. */
export interface History {
  stops: readonly Stop[];
  legs: readonly Leg[];
  screens: Screens;
}

export function screenAt(at: number, { stops, screens }: History): ScreenContext | undefined {
  const stop = stops[at];
  return stop && screens(stop.screen);
}

/** Whether two stops are at one place, or at one native list with and without rows. */
export function isSameList(one: Stop | undefined, other: Stop | undefined, { screens }: History): boolean {
  if (!one || !other || one.place === other.place) return one !== undefined && other !== undefined;
  const [a, b] = [screens(one.screen), screens(other.screen)];
  return one.activity === other.activity && !one.isOutside && !isPage(a) && !isPage(b) && listKeyOf(a) === listKeyOf(b);
}

/** The stops of the last stay at a place, up to a stop. It may have been scrolled. */
export function lastVisitTo(at: Stop | undefined, end: number, history: History): Stop[] {
  const past = history.stops.slice(Math.max(0, end - longestAbsence), end + 1);
  const last = past.findLastIndex(stop => isSameList(stop, at, history));
  const start = past.slice(0, last + 1).findLastIndex(({ place }) => place !== past[last]?.place) + 1;
  return past.slice(start, last + 1);
}

export function isLaunch({ gestures }: Leg): boolean {
  return gestures[0]?.action.type === 'launch';
}

export function isPassed({ outcome }: Leg): boolean {
  return outcome?.result === 'accepted';
}

export function isStuck({ outcome, gestures }: Leg): boolean {
  return (outcome?.result === 'given-up' || outcome?.result === 'rejected') && gestures.some(formPartOf);
}

export function typedIn({ gestures }: Leg): string[] {
  return gestures
    .filter(gesture => !isSecret(formPartOf(gesture)?.type ?? 'other'))
    .flatMap(({ action }) => action.text || []);
}

/** All that an app may show back of a form: what was typed, and each way of writing a date that was picked. */
export function enteredIn(leg: Leg, { screens }: History): string[] {
  const dates = intentsIn(leg.gestures, screens).flatMap(({ value, isDate }) =>
    isDate ? [...renderingsOf(value).keys()] : [],
  );
  return [...typedIn(leg), ...dates];
}

/** The tap that opened the screen on which a leg starts. */
export function openerOf(leg: Leg, { legs, stops }: History): Leg | undefined {
  const { place } = stops[leg.from] ?? {};
  const opener = legs.findLast(({ from, to }) => to <= leg.from && stops[from]?.place !== place);
  return opener?.gestures.length === 1 && opener.gestures[0]?.action.type === 'tap' ? opener : undefined;
}
