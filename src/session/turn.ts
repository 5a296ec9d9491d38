import type { Risk } from '../context/flow/risk.js';
import type { Control, Form } from '../context/forms/form.js';
import type { Decision } from '../fill/decision.js';
import type { Filler } from '../fill/filler.js';
import type { Setting } from '../fill/form-rules.js';
import type { Check } from '../guide/concretize/advise.js';
import type { Chooser } from '../guide/walk/suggestions.js';
import { targetOf, type Action } from './action.js';
import type { Part } from './part.js';
import type { SessionState } from './state.js';

/** The limits that the user sets on a session. */
export interface Conduct {
  allow: readonly Risk[];
  /** Submits of one form, after which it is given up. */
  maxTries: number;
}

/** All that one step is decided from. */
export interface Turn {
  setting: Setting;
  state: SessionState;
  conduct: Conduct;
  filler: Filler;
  signal: AbortSignal;
  /** Looks for a one-time code and, if there is one, makes it the user's value for `otp`. */
  findCode(): Promise<'found' | 'not yet' | 'no source'>;
  /** A PNG, if the screen is read from the device. */
  screenshot?: (() => Promise<Buffer>) | undefined;
  /** Moves towards the session's goal, if it has one. */
  pursue?: ((mayFill: (form: Form) => boolean) => Promise<Move>) | undefined;
  /** Picks among the goal's suggestions, in Fillip's place. */
  choose?: Chooser | undefined;
  /** Filled in along the way. */
  report: Report;
}

export interface Report {
  outcome?: Outcome;
  /** What was learnt from the app on this screen. */
  lessons: Lesson[];
  /** The goal's assertions that held on it. */
  checks?: Check[];
  calls: number;
  tokens: number;
  /** What a model was asked, whether or not the cache answered. */
  prompts: string[];
}

export const results = ['accepted', 'rejected', 'unknown', 'given-up'] as const;

/** What came of a form. */
export interface Outcome {
  result: (typeof results)[number];
  form: string;
  /** Its title or its purpose. */
  name: string;
  submits: number;
  why: string;
  /** The setting that would get past a form that was given up. */
  remedy?: string | undefined;
}

export interface Lesson {
  field: string;
  label: string;
  /** Empty if the app said nothing. */
  message: string;
  rules: string[];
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
}

export function press({ widget, text }: Control, reason: string): Move {
  return { action: { type: 'tap', target: targetOf(widget, text) }, reason };
}

export function plain(type: 'enter' | 'back' | 'wait' | 'none', reason: string): Move {
  return { action: { type }, reason };
}
