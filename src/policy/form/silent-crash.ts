// After a crash Android brings back the activity beneath, with no dialog. Only the device can tell that from "Save and go back".
import { withoutTimers } from '../../context/flow/changes.js';
import { findNotices } from '../../context/flow/notices.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { digest } from '../../support/hash.js';
import type { Look } from './look.js';
import type { FormScreen, FormState } from './state.js';

const mostKept = 8;

export function withWayHere(state: FormState, { isUnwatched, setting }: FormScreen): FormState {
  if (!isUnwatched) return state;
  const [way, here] = [state.wayHere ?? [], wordsOn(setting.context)];
  // Coming back to a screen has closed those that were opened from it.
  return {
    ...state,
    wayHere: [...(way.includes(here) ? way.slice(0, way.indexOf(here)) : way), here].slice(-mostKept),
  };
}

/** The screen after a submit is one that led to the form, and says nothing that it did not say then. */
export function mayHaveCrashed({ state, screen, context, run }: Look): boolean {
  const { activity } = context.app;
  // A crash ends the activity that it happened in, and with it a web page's history.
  const isSameActivity = activity
    ? activity === run.activity
    : context.layout.shown.some(({ role }) => role === 'web-view');
  return !isSameActivity && !screen.toasts.length && Boolean(state.wayHere?.includes(wordsOn(context)));
}

function wordsOn({ layout, reader }: ScreenContext): string {
  const texts = [...findNotices(layout), ...layout.captions].slice(0, 400);
  return digest([...new Set(texts.map(({ text }) => withoutTimers(text, reader)))]).slice(0, 10);
}
