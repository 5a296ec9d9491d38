import type { Logic, Way } from '../logic.js';

/** How far a goal has come. It is stored after each step, so it is plain data, and bounded by the limit on actions. */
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
  /**
   * The last action, until the next screen shows its effect. `sight` is the digest of the screen on which it was made.
   */
  last?: { step: number; key: string; sight: string; hasWaited?: true | undefined } | undefined;
  /** The switch that the last action was to turn. */
  turned?: { key: string; isOn: boolean } | undefined;
  /** The goal's words that earlier presses have matched. */
  spent?: string[] | undefined;
  counsel?: ModelHistory | undefined;
  /** The turns in a row on which the screen was blank. */
  waits?: number | undefined;
  actions: number;
  /** The search moves since the last step was made. */
  searches: number;
}

/** What a model has been asked and has chosen for this goal. */
export interface ModelHistory {
  /** For each question, the index of the step that it was about. */
  asked: number[];
  /** The names of the latest presses. */
  pressed: string[];
  /** A press that only the model matched to a step, with digests of the texts that were on the screen before it. */
  unjudged?: { step: number; name: string; texts: string[] } | undefined;
}

export function startPursuit(logic: Logic): Pursuit {
  return { logic, at: 0, made: [], typed: {}, tried: [], descent: [], actions: 0, searches: 0 };
}

/** Records that a step was made. Any before it that were not made count as skipped. */
export function advance(pursuit: Pursuit, made: number): void {
  Object.assign(pursuit, { at: made + 1, descent: [], searches: 0, tried: [] });
  pursuit.made.push(made);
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
