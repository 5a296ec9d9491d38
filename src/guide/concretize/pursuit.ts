import type { Logic, Way } from '../logic.js';

/** How far a goal has come. */
export interface Pursuit {
  logic: Logic;
  /** The first step that is neither made nor skipped. */
  at: number;
  /** The steps that were made. A goal is not reached if all its steps were skipped. */
  made: number[];
  /** What each `edit` step typed. */
  typed: Record<number, string>;
  /** For each typed text, the places that have shown it, and how many steps had been made when it was last seen. */
  shown?: Record<number, { places: string[]; made: number }> | undefined;
  /** What was pressed or scrolled without success since the last step was made. */
  tried: string[];
  /** The places from which the search for this step has opened an entry point, the outermost first. */
  descent: string[];
  /** The goal's words that earlier presses have matched. */
  spent?: string[] | undefined;
}

export function startPursuit(logic: Logic): Pursuit {
  return { logic, at: 0, made: [], typed: {}, tried: [], descent: [] };
}

/** The steps that could come next: the optional ones, up to and including the first required one. */
export function windowOf({ logic: { steps }, at }: Pursuit): number[] {
  const required = steps.findIndex((step, index) => index >= at && !step.isOptional);
  return steps.map((_, index) => index).slice(at, required < 0 ? undefined : required + 1);
}

/** All the ways to make one of the steps that could come next. */
export function nextWays(pursuit: Pursuit): Way[] {
  return windowOf(pursuit).flatMap(step => pursuit.logic.steps[step]?.ways ?? []);
}
