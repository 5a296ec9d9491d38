// After a crash Android brings back the activity beneath, with no dialog. Only the device can tell that from "Save and go back".
import { withoutTimers } from '../../context/flow/changes.js';
import { findNotices } from '../../context/flow/notices.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { digest } from '../../support/hash.js';
import { pushBounded, type FormRun, type SessionState } from '../state.js';
import type { Turn } from '../turn.js';

const mostKept = 8;

/** To be called with each screen of a session that has no device. */
export function noteWayHere(state: SessionState, context: ScreenContext): void {
  if (state.run) return;
  const way = (state.wayHere ??= []);
  const here = wordsOn(context);
  // Coming back to a screen has closed those that were opened from it.
  if (way.includes(here)) way.splice(way.indexOf(here));
  pushBounded(way, mostKept, here);
}

/** The screen after a submit is one that led to the form, and says nothing that it did not say then. */
export function mayHaveCrashed({ state, setting: { context } }: Turn, run: FormRun): boolean {
  const { activity } = context.app;
  // A crash ends the activity that it happened in, and with it a web page's history.
  const isSameActivity = activity
    ? activity === run.activity
    : context.layout.shown.some(({ role }) => role === 'web-view');
  return !isSameActivity && !state.toasts.length && Boolean(state.wayHere?.includes(wordsOn(context)));
}

function wordsOn({ layout, reader }: ScreenContext): string {
  const texts = [...findNotices(layout), ...layout.captions].slice(0, 400);
  return digest([...new Set(texts.map(({ text }) => withoutTimers(text, reader)))]).slice(0, 10);
}
