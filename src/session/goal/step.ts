import { textsOf } from '../../guide/matching/match.js';
import { historyOf, withAdvice, withAdviceRefused } from '../../policy/goal/model/advice.js';
import { questionOn } from '../../policy/goal/model/question.js';
import { goalPolicy } from '../../policy/goal/goal.js';
import { Look } from '../../policy/goal/look.js';
import type { GoalChoice, GoalScreen, GoalState } from '../../policy/goal/state.js';
import { reviewOf, withObjection } from '../../policy/goal/model/review.js';
import { askAdvice, askObjection, type AdviserOptions } from '../../rank/model/adviser.js';
import { modelRanker } from '../../rank/model/model-ranker.js';
import { personRanker, type Chooser } from '../../rank/person.js';
import { weightsRanker } from '../../rank/weights.js';
import type { Mask } from './mask.js';

const mostHistory = 50;
const weights = weightsRanker('goal');
/** For one goal, and for one screen, where the model's evidence or its move turns out not to be there. */
const mostQuestions = { goal: 30, screen: 3 };

/** Who ranks a goal's candidates after the weights. */
export interface Advisers {
  model?: (AdviserOptions & { mask: Mask }) | undefined;
  person?: Chooser | undefined;
  /** Those of a screen's texts that may go to an embedding model. */
  shareable?: ((texts: string[]) => string[]) | undefined;
}

export interface GoalStep {
  /** With the screen taken in, and nothing done yet. */
  seen: GoalState;
  /** The best first. */
  ranked: GoalChoice[];
}

/** Puts one screen to the goal policy, and has its candidates ranked. */
export async function stepGoal(
  before: GoalState,
  given: GoalScreen,
  { model, person, shareable = texts => texts }: Advisers,
  signal: AbortSignal,
): Promise<GoalStep> {
  const screen = { ...given, hasPerson: person !== undefined, hasModel: model !== undefined };
  const { snapshot } = screen;
  const task = before.tasks[before.met.length];
  if (task && before.phase.name !== 'over') {
    const sought = (before.work.steps?.logic.steps ?? task.route).flatMap(({ ways }) =>
      ways.flatMap(({ widget }) => widget ?? []),
    );
    const shown = [...snapshot.widgets, ...snapshot.beyond].map(({ description }) => description);
    const own = [task.thing, task.where ?? '', ...task.values.flatMap(({ label }) => label ?? [])];
    await snapshot.similarity.prepare(shareable([...textsOf([...sought, ...shown]), ...own]), signal);
  }

  const reviewed = async (state: GoalState): Promise<GoalState> => {
    const isDue = before.phase.name !== 'over' && state.phase.name === 'over' && state.phase.isReached;
    if (!isDue || !model?.mask.goal) return state;
    const objection = await askObjection(model.mask.hide(reviewOf(model.mask.goal, state, screen)), model, signal);
    return objection ? withObjection(state, objection) : state;
  };
  let seen = await reviewed(goalPolicy.observe(before, screen));
  const rank = async (): Promise<GoalChoice[]> =>
    modelRanker.rank(await weights.rank(goalPolicy.propose(seen, screen), signal), signal);
  let ranked = await rank();
  const isInDoubt = (): boolean =>
    seen.phase.name === 'seeking' &&
    !ranked[0]?.isSure &&
    !ranked[0]?.isAdvised &&
    (seen.questions ?? 0) < mostQuestions.goal;
  for (let asked = 0; model && asked < mostQuestions.screen && isInDoubt(); asked++) {
    const advice = await askAdvice(model.mask.hide(questionOn(model.mask.goal, new Look(seen, screen))), model, signal);
    seen = { ...seen, questions: (seen.questions ?? 0) + 1 };
    if (!advice) break;
    seen = await reviewed(withAdvice(seen, screen, model.mask.show(advice), model.mask.secrets));
    ranked = await rank();
    if (!ranked[0]?.isAdvised) seen = withAdviceRefused(seen);
  }
  if (person) ranked = await personRanker(person).rank(ranked, signal);
  return { seen, ranked };
}

export function afterChoice(seen: GoalState, choice: GoalChoice): GoalState {
  // Only a model is told what was done.
  const history = seen.seen && [...(seen.history ?? []), ...historyOf(choice, seen)].slice(-mostHistory);
  return choice.did.reduce(goalPolicy.note, { ...seen, history, checks: undefined });
}
