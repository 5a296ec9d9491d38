// What a step finds out about the app, beside its action.
import { risks } from '../guard/risks.js';
import type { Bounds } from '../screen/bounds.js';

/** An assertion of a goal's that held. */
export type Check = { type: 'present' | 'absent'; text: string } | { type: 'checked'; bounds: Bounds; isOn: boolean };

/** An account or an item that was made, a mail or an SMS that was caused, or a risky act that was allowed. */
export const effectKinds = ['account', 'item', 'mail', ...risks] as const;

/** What stays after the run. */
export interface Effect {
  kind: (typeof effectKinds)[number];
  what: string;
}

export const results = ['accepted', 'rejected', 'unknown', 'given-up'] as const;

/** What came of a form. */
export interface Outcome {
  result: (typeof results)[number];
  form: string;
  /** Its title or its purpose. */
  name: string;
  submits: number;
  /** For people to read. Code reads the other properties. */
  why: string;
  /** What the app said, where the result goes by that. */
  message?: string | undefined;
  /** The form was given up only because the guard held it back. */
  isHeld?: true | undefined;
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
