import type { Logic } from '../logic.js';

/** How far a goal has come. It is stored after each step, so it is plain data, and bounded by the limit on actions. */
export interface Pursuit {
  logic: Logic;
  /** The first step that is neither made nor skipped. */
  at: number;
  /** Those that were made. A goal of which every step was skipped is not reached. */
  made: number[];
  /** What each `edit` step typed. */
  typed: Record<number, string>;
  /** The places that have shown it, and how many steps were made when one last did. */
  shown?: Record<number, { places: string[]; made: number }> | undefined;
  /** Each thing that was pressed or scrolled to no avail since the last step was made. */
  tried: string[];
  /** The places through which the search for this step has gone down. */
  descent: string[];
  /** The last action, until the next screen has said what came of it. */
  last?: { step: number; key: string; sight: string; hasWaited?: true | undefined } | undefined;
  /** The switch that the last action was to turn. */
  turned?: { key: string; isOn: boolean } | undefined;
  /** The goal's words that the presses so far have used up. */
  spent?: string[] | undefined;
  counsel?: Counsel | undefined;
  /** The turns in a row on which the screen was blank. */
  waits?: number | undefined;
  actions: number;
  /** Since the last step was made. */
  searches: number;
}

/** A model's part in a pursuit. */
export interface Counsel {
  /** The step of each screen about which it was asked. */
  asked: number[];
  /** The names of the latest presses. */
  pressed: string[];
  /** A press that it alone took for a step, with digests of what the screen said before. */
  unjudged?: { step: number; name: string; texts: string[] } | undefined;
}

export function startPursuit(logic: Logic): Pursuit {
  return { logic, at: 0, made: [], typed: {}, tried: [], descent: [], actions: 0, searches: 0 };
}

/** Steps up to this one are made, or skipped. */
export function advance(pursuit: Pursuit, made: number): void {
  Object.assign(pursuit, { at: made + 1, descent: [], searches: 0, tried: [] });
  pursuit.made.push(made);
}

/** The steps that could come next: those that only some apps have, and the first that all do. */
export function windowOf({ logic: { steps }, at }: Pursuit): number[] {
  const required = steps.findIndex((step, index) => index >= at && !step.isOptional);
  return steps.map((_, index) => index).slice(at, required < 0 ? undefined : required + 1);
}
