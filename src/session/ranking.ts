import type { Candidate } from '../policy/policy.js';
import { rankByWeights, type Weighed } from '../rank/weights.js';
import type { Turn } from './turn.js';

const mostRecorded = 5;

/** The journal gets the best few, so that the inspector can show why this one won. */
export function best<Choice extends Candidate>(
  policy: Weighed,
  choices: readonly Choice[],
  turn: Turn,
): Choice | undefined {
  const ranked = rankByWeights(policy, choices);
  turn.report.candidates = ranked
    .slice(0, mostRecorded)
    .map(({ action, reason, features, score }) => ({ action, reason, features, score }));
  return ranked[0];
}
