import { describeLogicStep } from '../abstraction/logic-file.js';
import { isCheck } from '../abstraction/steps.js';
import { ground } from '../concretize/ground.js';
import { windowOf, type Pursuit } from '../concretize/pursuit.js';
import type { Snapshot } from '../concretize/snapshot.js';
import { captionOf } from '../consult/outline.js';
import type { LogicStep } from '../logic.js';

/** Something that could be done next. */
export interface Suggestion {
  /** The widget's. */
  name: string;
  why: string;
  /** From 0 to 1. */
  score: number;
  /** Commits the pursuit to it. */
  take(): NonNullable<Snapshot['picked']>;
}

/** Gives the suggestion to take, none to leave it to Fillip, or `done` if the goal is reached already. */
export type Chooser = (suggestions: readonly Suggestion[]) => Promise<Suggestion | 'done' | undefined>;

export const mostSuggestions = 5;
const leastScore = 0.1;

/** The widgets here that may make one of a logic's next steps. */
export function suggestionsFor(snapshot: Snapshot, pursuit: Pursuit): Suggestion[] {
  // The last press is taken back, or waited for, before there is anything to choose.
  if (pursuit.last?.sight === snapshot.digest) return [];
  const all = windowOf(pursuit).flatMap(at => {
    const step = pursuit.logic.steps[at] as LogicStep;
    return (isCheck(step) ? [] : ground(step, snapshot, pursuit)).flatMap(({ target, score }) =>
      target && score >= leastScore && !snapshot.forbiddenBy(target) ? { at, step, target, score } : [],
    );
  });
  return all
    .sort((a, b) => b.score - a.score)
    .filter((one, rank) => all.findIndex(({ target }) => target === one.target) === rank)
    .slice(0, mostSuggestions)
    .map(({ at, step, target, score }) => ({
      name: captionOf(target),
      why: `step ${at + 1}, ${describeLogicStep(step)}`,
      score: Math.min(score, 1),
      take() {
        pursuit.at = at;
        return { step, target, isEntryPoint: false };
      },
    }));
}
