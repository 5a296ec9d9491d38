import type { Action } from './action.js';

/** Something that could be done on a screen. */
export interface Candidate {
  action: Action;
  reason: string;
  /** What a ranker goes by. A feature that is absent counts as 0. */
  features: Readonly<Record<string, number>>;
}

/** A candidate, with what its policy is to be told if it is carried out. */
export type Choice<Event> = Candidate & { did: Event[] };

/** One way of deciding what to do next. It neither acts nor ranks, and its state is plain data, which is stored. */
export interface Policy<State, Screen, Event, Own extends Choice<Event> = Choice<Event>> {
  /** Takes in a screen. Like `note`, it changes no argument. */
  observe(state: State, screen: Screen): State;
  /** Empty where it has nothing to do. */
  propose(state: State, screen: Screen): Own[];
  /** Takes in what has happened between two screens. */
  note: (state: State, event: Event) => State;
}
