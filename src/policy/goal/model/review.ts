// A model reads the whole run against the goal's own words before it is called reached. The rules judge each task only
// as they have understood it, so they cannot notice what they have misread.
import type { Objection, Review } from '../../../prompts/review-prompt.js';
import { clip } from '../../../support/clip.js';
import { unconfirmed } from '../ending.js';
import { Look } from '../look.js';
import type { GoalScreen, GoalState } from '../state.js';
import { questionOn } from './question.js';

const longestReason = 200;

export function reviewOf(goal: string, state: GoalState, screen: GoalScreen): Review {
  const { title, lines } = questionOn(goal, new Look({ ...state, met: state.met.slice(0, -1) }, screen));
  const tasks = state.tasks.map(({ says }, at) => ({ says, evidence: state.met[at]?.[0]?.evidence ?? '' }));
  return { goal, steps: state.history ?? [], tasks, title, lines };
}

/** The model gets one chance to make up for it, and leads from that task on. */
export function withObjection(state: GoalState, { task, why }: Objection): GoalState {
  const met = state.met.slice(0, Math.min(Math.max(task, 1), state.met.length) - 1);
  const reason = clip(why, longestReason);
  const doubted = state.tasks[met.length];
  if (!doubted) return state;
  if (state.wasDoubted) return { ...state, met, phase: unconfirmed(doubted, `the model objects: "${reason}"`) };
  return {
    ...state,
    met,
    phase: { name: 'seeking' },
    work: { entered: {}, isAdvised: true },
    history: [...(state.history ?? []), `task ${met.length + 1} is not proved: ${reason}`],
    advised: undefined,
    wasDoubted: true,
  };
}
