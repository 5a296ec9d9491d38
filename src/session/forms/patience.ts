// An app may show nothing at all while its server thinks, and a form that is sent again may be taken twice.
import { findNotices } from '../../context/flow/notices.js';
import { digest } from '../../support/hash.js';
import type { FormRun } from '../state.js';
import type { Turn } from '../turn.js';
import { timelessKeyOf } from './tracking.js';

const longestSilenceMs = 5000;
/** When the screen is worth another look, from the submit. */
const looksAtMs = [0, 500, 1500, 3000, longestSilenceMs, 7500, 10_500, 14_000];

export const mostWaits = looksAtMs.length;

export function noteSubmit(turn: Turn, run: FormRun): void {
  run.submitted = turn.clock && { at: turn.clock.now(), said: saidOn(turn) };
}

export function mayStillAnswer({ clock }: Turn, { submitted, waits }: FormRun): boolean {
  return Boolean(clock && submitted && clock.now() - submitted.at < longestSilenceMs && waits < mostWaits);
}

/** A complaint that was up before the submit is no answer to it. */
export function saysNothingNew(turn: Turn, { submitted, heard }: FormRun): boolean {
  return !heard.length && !turn.state.toasts.length && submitted?.said === saidOn(turn);
}

/** Holds back the answer `wait` until the next look is due, since many callers ask again at once. */
export async function pace({ clock, signal }: Turn, { submitted, waits }: FormRun): Promise<void> {
  const dueMs = looksAtMs[waits - 1] ?? 0;
  const leftMs = clock && submitted ? Math.min(dueMs, submitted.at + dueMs - clock.now()) : 0;
  if (leftMs > 0) await clock?.pause(leftMs, signal);
}

function saidOn(turn: Turn): string {
  const { layout } = turn.setting.context;
  const texts = findNotices(layout).map(notice => timelessKeyOf(notice, turn));
  return digest(
    texts,
    layout.inputs.findIndex(({ focused }) => focused),
  );
}
