import type { Decision } from '../fill/decision.js';
import type { Filler } from '../fill/filler.js';
import type { Setting } from '../fill/form-rules.js';
import type { Guard } from '../guard/guard.js';
import type { Hold } from '../guard/hold.js';
import type { Chooser } from '../rank/person.js';
import type { Check, Effect, Lesson, Outcome } from '../policy/findings.js';
import type { RankedCandidate } from '../journal/journal.js';
import type { Clock } from '../support/clock.js';
import type { FormScreen } from '../policy/form/state.js';
import type { TypeAction } from './perform.js';
import type { Action } from '../policy/action.js';
import type { Part } from '../journal/part.js';
import type { SessionState } from './state.js';

/** All that one step is decided from. */
export interface Turn {
  setting: Setting;
  state: SessionState;
  guard: Guard;
  /** Submits of one form, after which it is given up. */
  maxTries: number;
  filler: Filler;
  signal: AbortSignal;
  /** Absent where a run is judged after it has ended, and nothing can be waited for. */
  clock?: Clock | undefined;
  caller?: Pick<FormScreen, 'isSent' | 'isUnwatched' | 'isStuck'>;
  /** Looks for a one-time code and, if there is one, makes it the user's value for `otp`. */
  findCode(): Promise<'found' | 'not yet' | 'no source'>;
  /** A PNG, if the screen is read from the device. */
  screenshot?: (() => Promise<Buffer>) | undefined;
  /** Moves towards the session's goal, if it has one. */
  pursue?: (() => Promise<Move>) | undefined;
  /** Chooses what to try next, for a caller that leaves that to Fillip or is getting nowhere. */
  explore?: (() => Promise<Move | undefined>) | undefined;
  /** Picks among the goal's suggestions, in Fillip's place. */
  choose?: Chooser | undefined;
  /** Filled in along the way. */
  report: Report;
}

export interface Report {
  outcome?: Outcome;
  /** What was learnt from the app on this screen. */
  lessons: Lesson[];
  /** What would have been done, but for the guard. */
  heldBack: Hold[];
  effects: Effect[];
  /** The best of what was ranked, the one that was chosen first. */
  candidates?: RankedCandidate[] | undefined;
  /** The goal's assertions that held on it. */
  checks?: Check[];
  calls: number;
  tokens: number;
  /** What a model was asked, whether or not the cache answered. */
  prompts: string[];
}

export function emptyReport(): Report {
  return { lessons: [], heldBack: [], effects: [], calls: 0, tokens: 0, prompts: [] };
}

export interface Move {
  action: Action;
  reason: string;
  /** The action submits a form. */
  submits?: true | undefined;
  /** For `type`: where the text came from, and the key if it is the user's. */
  source?: Decision['source'] | undefined;
  key?: string | undefined;
  part?: Part | undefined;
  /** With `done`. */
  isReached?: boolean | undefined;
  /** For `type`: what could be typed straight after it. */
  next?: (() => NextEntry[]) | undefined;
}

/** An entry that the guard has passed, and that the form does not know of until it is taken. */
export interface NextEntry {
  action: TypeAction;
  take(): Move;
}

export function plain(type: 'enter' | 'back' | 'wait' | 'none', reason: string): Move {
  return { action: { type }, reason };
}

/** Notes a hold for the answer and the summary. Returns whether there was one. */
export function isHeld(hold: Hold | undefined, { report }: Turn): hold is Hold {
  if (hold && !report.heldBack.some(({ why }) => why === hold.why)) report.heldBack.push(hold);
  return hold !== undefined;
}
