// What a step finds out about the app, beside its action.
import type { Outcome } from '../client/types.js';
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

export type { Outcome };

export const results = ['accepted', 'rejected', 'unknown', 'given-up'] as const satisfies Outcome['result'][];

export interface Lesson {
  field: string;
  label: string;
  /** Empty if the app said nothing. */
  message: string;
  rules: string[];
}
