import { captionOf, reachable } from '../../guide/concretize/snapshot.js';
import { textsOf } from '../../guide/matching/match.js';
import { goalPolicy, withVerdict } from '../../policy/goal/goal.js';
import type { GoalChoice, GoalScreen, GoalState } from '../../policy/goal/state.js';
import { Adviser, type AdviserOptions } from '../../rank/model/adviser.js';
import { ModelRanker, type ModelHistory } from '../../rank/model/model-ranker.js';
import { personRanker, type Chooser } from '../../rank/person.js';
import { weightsRanker } from '../../rank/weights.js';
import { pushBounded } from '../../support/bounded.js';

const weights = weightsRanker('goal');
const mostPressed = 5;

/** Who ranks a goal's candidates after the weights. */
export interface Advisers {
  model?: (AdviserOptions & { history: ModelHistory }) | undefined;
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
  const screen = { isAdvised: Boolean(model ?? person), ...given };
  const { snapshot } = screen;
  const sought = before.logic.steps.flatMap(({ ways }) => ways.flatMap(({ widget }) => widget ?? []));
  const shown = reachable(snapshot, before).map(({ description }) => description);
  if (before.phase.name !== 'over')
    await snapshot.similarity.prepare(shareable(textsOf([...sought, ...shown])), signal);

  let seen = goalPolicy.observe(before, screen);
  if (seen.phase.name === 'asking') {
    const { press, news } = seen.phase;
    const isMade =
      model && (await new Adviser(seen.logic, model).isMade(press.step, press.weakMatch ?? '', news, signal));
    seen = withVerdict(seen, screen, isMade ?? false);
  }
  let ranked = await weights.rank(goalPolicy.propose(seen, screen), signal);
  if (model) {
    const kept = await new ModelRanker(new Adviser(seen.logic, model), seen.logic, snapshot, model.history).rank(
      ranked,
      signal,
    );
    // What the model has ruled out counts as tried, and may leave the goal something else to propose.
    const keys = ranked.flatMap(({ key, did }) => (key && kept.every(other => other.did !== did) ? key : []));
    seen = goalPolicy.note(seen, { type: 'tried', keys });
    ranked =
      keys.length && !kept[0]?.features.model ? await weights.rank(goalPolicy.propose(seen, screen), signal) : kept;
  }
  if (person) ranked = await personRanker(person).rank(ranked, signal);
  const target = ranked[0]?.target;
  if (model && target) pushBounded(model.history.pressed, mostPressed, model.hide(captionOf(target)));
  return { seen, ranked };
}

export function afterChoice(seen: GoalState, { did, features }: GoalChoice): GoalState {
  const state = did.reduce(goalPolicy.note, { ...seen, checks: undefined });
  return features.model && !features.person ? goalPolicy.note(state, { type: 'model-chose' }) : state;
}
