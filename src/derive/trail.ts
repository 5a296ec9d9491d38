import { findInterruption } from '../context/flow/interruptions/find.js';
import { risks, type Risk } from '../guard/risks.js';
import type { Check, Outcome } from '../policy/findings.js';
import type { OwnAction } from '../journal/events.js';
import type { StepLocation, Step } from '../journal/journal.js';
import { isAside, type Part } from '../journal/part.js';
import { widgetAt, type Screens } from '../journal/screens.js';
import { fieldsOfPage } from './pages.js';

/** One action, by Fillip or by the explorer. */
export interface Gesture {
  action: OwnAction;
  /** The last screen that was seen before it. */
  screen: string;
  /** Other actions came between that screen and this one. */
  isBlind: boolean;
  isFillips?: true | undefined;
  part?: Part | undefined;
  /** The key of the user's value that was typed. */
  variable?: string | undefined;
  /** Those that came before the next action. */
  toasts?: string[] | undefined;
  /** What the guard took it to do, and was allowed to let through. */
  risks?: Risk[] | undefined;
}

/** A screen that was seen, and all that was done until the next one was. */
export interface Stop extends StepLocation {
  screen: string;
  /** In milliseconds since 1970. */
  at: number;
  /** It is the first, and the caller had reported a launch. */
  wasLaunched?: boolean | undefined;
  outcome?: Outcome | undefined;
  /** The goal's assertions that held here, and whether it ended here as reached. */
  checks?: Check[] | undefined;
  isReached?: boolean | undefined;
  /** What Fillip's answer here was part of. */
  part?: Part | undefined;
  gestures: Gesture[];
  /** Fillip's action that the device could not carry out. */
  failed?: Gesture | undefined;
  crash?: string | undefined;
}

const mostLooks = 10;
/** Appium keeps a toast in its dumps for 3.5 s. */
const toastMs = 4000;

/** A journal as the screens that were seen and what was done on each. Interruptions that were declined are left out. */
export function trailOf(journal: Iterable<Step>, screens: Screens, app: string): Stop[] {
  const stops: Stop[] = [];
  for (const stop of allStopsOf(journal)) {
    stop.place += fieldsOfPage(screens(stop.screen));
    const last = stops.at(-1);
    const isLeftOut = isInterruption(stop, screens, app);
    if (last && isLeftOut && !stop.outcome) {
      last.crash ??= stop.crash;
      continue;
    }
    // With nothing done in between, the later screen is the earlier one, fully loaded.
    if (last && !last.gestures.length && !last.crash) {
      stop.outcome ??= last.outcome;
      stop.checks ??= last.checks;
      stop.wasLaunched ??= last.wasLaunched;
      stops.pop();
    }
    stops.push(isLeftOut ? { ...stop, gestures: [] } : stop);
  }
  return stops;
}

function allStopsOf(journal: Iterable<Step>): Stop[] {
  const stops: Stop[] = [];
  let wasLaunched: true | undefined;
  const isLingering = lingeringToasts();
  for (const step of journal) {
    const last = stops.at(-1);
    if (step.kind === 'event') {
      const { event } = step;
      // The app may take some looks to answer.
      const answered =
        event.type === 'toast' &&
        stops
          .slice(-mostLooks)
          .findLast(stop => stop.gestures.length)
          ?.gestures.at(-1);
      if (event.type === 'toast' && answered && isLingering(event.text, step.at, answered)) continue;
      if (answered) answered.toasts = [...(answered.toasts ?? []), event.text];
      else if (last) takeEvent(event, last);
      else if (event.type === 'action' && event.action.type === 'launch') wasLaunched = true;
    } else if (step.screen) {
      const { screen, at, place, title, activity, isOutside } = step;
      const stop: Stop = { screen, at, place, title, activity, isOutside, gestures: [], ...(!last && { wasLaunched }) };
      if (step.kind === 'answer') {
        const { action, part, variable, outcome, checks, isReached } = step;
        const taken = risks.filter(risk => step.effects?.some(({ kind }) => kind === risk));
        Object.assign(stop, { outcome, checks, isReached, part });
        if (!['none', 'wait', 'done'].includes(action.type))
          stop.gestures.push({ action, screen, isBlind: false, isFillips: true, part, variable, risks: taken });
      }
      if (last) last.gestures.push(...openingOfPicker(last, stop));
      stops.push(stop);
    }
  }
  return stops;
}

/** A toast outlasts a quick run of actions, and is reported again with each new try at a form. */
function lingeringToasts(): (text: string, at: number, after: Gesture) => boolean {
  const firsts = new Map<string, { at: number; label: string | undefined }>();
  return (text, at, { action: { target } }) => {
    const first = firsts.get(text);
    if (first && at - first.at < toastMs && first.label !== target?.label) return true;
    firsts.set(text, { at, label: target?.label });
    return false;
  };
}

/** A field that takes no text may have opened its picker at the tap with which the typing began. */
function openingOfPicker({ failed, gestures }: Stop, next: Stop): Gesture[] {
  const [own, part] = [failed?.part, next.gestures[0]?.part];
  if (failed?.action.type !== 'type' || gestures.length || own?.of !== 'form' || part?.of !== 'form') return [];
  const isChoosing = part.role === 'choose' && part.field === own.field;
  return isChoosing ? [{ ...failed, action: { type: 'tap', target: failed.action.target } }] : [];
}

/** A cookie banner comes on every first run, and other tools do not get past it by themselves, so it stays. */
function isInterruption({ part, gestures, screen, crash }: Stop, screens: Screens, app: string): boolean {
  const [first, second] = gestures;
  if (gestures.every(({ isFillips }) => isFillips)) return isAside(part) && part?.of !== 'cookies';
  // The explorer may have declined it by itself.
  const found = first && !second && !crash ? findInterruption(screens(screen), app) : undefined;
  if (!first || !found || found.kind === 'cookies') return false;
  const pressed = widgetAt(first.action, screens(screen));
  return first.action.type === 'back' || found.exits.some(exit => exit !== 'back' && exit.widget === pressed);
}

function takeEvent(event: (Step & { kind: 'event' })['event'], stop: Stop): void {
  const { gestures, screen } = stop;
  if (event.type === 'crash') stop.crash ??= event.text;
  // Text that was cut short has still been typed.
  const wasNotDone = event.type === 'failed' ? event.cause !== 'truncated' : event.type === 'action' && event.instead;
  if (wasNotDone && gestures.at(-1)?.isFillips) stop.failed = gestures.pop();
  // No test needs the actions between a crash and the next recorded screen.
  if (event.type === 'action' && !['key', 'wait'].includes(event.action.type) && !stop.crash)
    gestures.push({ action: event.action, screen, isBlind: gestures.length > 0 });
}
