import type { Action } from './action.js';

/** Something that could be done on a screen. */
export interface Candidate {
  action: Action;
  reason: string;
  /** What a ranker goes by. A feature that is absent counts as 0. */
  features: Readonly<Record<string, number>>;
}

/** One way of deciding what to do next. It neither acts nor ranks, and its state is plain data, which is stored. */
export interface Policy<State, Screen, Choice extends Candidate = Candidate> {
  /** Takes in a screen. `last` is what was done since the one before, if this policy chose it. Changes no argument. */
  observe(state: State, screen: Screen, last?: Omit<Choice, keyof Candidate>): State;
  /** Empty where it has nothing to do. */
  propose(state: State, screen: Screen): Choice[];
}
