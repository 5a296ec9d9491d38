import type { Field } from '../context/fields/field.js';
import { clip } from '../support/clip.js';
import type { Arrival } from './harm/pressing.js';
import type { KnownField } from './reading/screen-text.js';
import type { Risk } from './risks.js';

/** What the guard knows of the run so far. It is stored after each step, so it is plain data, and bounded. */
export interface History {
  /** The last screen: its place, whose it was, and what going on from it would have done. */
  screen?: { place: string; isApps: boolean; isSignUp?: boolean | undefined; risk?: Risk | undefined } | undefined;
  /** Its fields as they were first seen, since typing takes a hint away. */
  fields?: KnownField[] | undefined;
  /** A dialog of the system is up, and another app was in front before it. */
  isStray?: boolean | undefined;
  /** The press since the last screen. `allowed` is a risk that was let through for it alone. */
  pressed?:
    | { caption: string; submits?: boolean | undefined; isWayOut?: boolean | undefined; allowed?: Risk | undefined }
    | undefined;
  arrival?: (Arrival & { allowed?: Risk | undefined }) | undefined;
  /** The names of what this run has added to the app. */
  created?: string[] | undefined;
  hasMadeAccount?: boolean | undefined;
  /** The forms that have caused a mail or an SMS, each by its fields' ids, and the buttons, each by its caption. */
  mailed?: string[][] | undefined;
}

const mostKept = 50;

/** Takes in a new screen. A form keeps the press that led to it, and its own button says nothing of what comes next. */
export function arriveAt(history: History, screen: NonNullable<History['screen']>, shown: readonly Field[]): History {
  const { pressed, screen: before } = history;
  const hasMoved = before?.place !== screen.place || (pressed !== undefined && !pressed.submits);
  const { caption, submits, allowed, isWayOut } = pressed ?? {};
  const lead = submits ? { isSignUp: before?.isSignUp } : { caption };
  const arrival = isWayOut ? {} : { ...lead, allowed, risk: before?.risk };
  const known = (before?.place === screen.place && history.fields) || [];
  const met = shown.filter(field => !known.some(({ id }) => id === field.id));
  const fields = [...known, ...met.map(({ id, label, type }) => ({ id, label: clip(label, 80), type }))].slice(
    0,
    mostKept,
  );
  return { ...history, screen, fields, pressed: undefined, arrival: hasMoved ? arrival : history.arrival };
}

export function withCreated(history: History, names: readonly string[]): History {
  return { ...history, created: [...new Set([...(history.created ?? []), ...names])].slice(-mostKept) };
}

export function withMailed(history: History, keys: string[]): History {
  return hasMailed(history, keys)
    ? history
    : { ...history, mailed: [...(history.mailed ?? []), keys].slice(-mostKept) };
}

/** Part of a form is that form: it may have scrolled. */
export function hasMailed({ mailed = [] }: History, keys: readonly string[]): boolean {
  return mailed.some(
    known => known[0] === keys[0] && keys.filter(key => known.includes(key)).length * 2 > keys.length + 1,
  );
}
