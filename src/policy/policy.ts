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

/** A candidate, with what its policy is to be told if it is carried out. */
export type Choice<Event> = Candidate & { did: Event[] };

export interface NotingPolicy<State, Screen, Event, Own extends Choice<Event> = Choice<Event>> {
  observe(state: State, screen: Screen): State;
  propose(state: State, screen: Screen): Own[];
  note: (state: State, event: Event) => State;
}
