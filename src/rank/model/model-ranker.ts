import { isCheck, isEdit } from '../../guide/abstraction/steps.js';
import { looksDestructive } from '../../guide/concretize/entry-points.js';
import { captionOf, type Snapshot } from '../../guide/concretize/snapshot.js';
import type { Logic } from '../../guide/logic.js';
import { thresholds } from '../../guide/matching/match.js';
import { onePerWidget, withFirst, type Rankable, type Ranker } from '../ranker.js';
import type { Adviser } from './adviser.js';

/** What a model has been asked for one goal. It is stored after each step. */
export interface ModelHistory {
  /** For each question, the index of the step that it was about. */
  asked: number[];
  /** The names of the latest presses. */
  pressed: string[];
}

const [triesPerStep, triesPerGoal] = [3, 8];
const [mostLikely, mostWidgets, mostTexts] = [4, 24, 4];

/** Asks a model only where the best candidate is doubtful. Whatever goes wrong with the model, the order stands. */
export class ModelRanker implements Ranker {
  constructor(
    private readonly adviser: Adviser,
    private readonly logic: Logic,
    private readonly snapshot: Snapshot,
    private readonly history: ModelHistory,
  ) {}

  async rank<T extends Rankable>(given: readonly T[], signal: AbortSignal): Promise<T[]> {
    const candidates = [...given];
    const { history, logic, adviser } = this;
    const { step = -1, isDoubtful, target: rival } = candidates[0] ?? {};
    const tries = history.asked.filter(earlier => earlier === step).length;
    // A model's choice cannot prove an assertion.
    if (!isDoubtful || isCheck(logic.steps[step]) || tries >= triesPerStep || history.asked.length >= triesPerGoal)
      return candidates;
    history.asked.push(step);
    const forStep = candidates.filter(one => one.step === step && one.target);
    const own = onePerWidget(forStep, ({ match = -1 }) => match);
    // As in MACdroid, the first question offers only the widgets that the matcher finds plausible.
    const likely = own.filter(({ match = 0 }) => match >= thresholds.plausible);
    const texts = this.snapshot.widgets.filter(({ description }) => description.kind === 'text').slice(0, mostTexts);
    const ask = async (options: T[], shown?: typeof texts): ReturnType<Adviser['pick']> => {
      const widgets = options.flatMap(({ target }) => target ?? []);
      const question = { step, widgets, texts: shown, pressed: history.pressed };
      return widgets.length ? adviser.pick(question, rival, signal) : 'none';
    };
    const first = await ask(likely.slice(0, mostLikely));
    const pick = first === 'none' ? await ask(this.nearestToGoal(own, step), texts) : first;
    if (pick !== 'none') return withFirst(candidates, pick && own.find(({ target }) => target === pick), 'model');

    // The weak matches are ruled out. A likely one stands, whatever the model says.
    const left = candidates.filter(one => !likely.includes(one) || (one.match ?? 0) >= thresholds.likely);
    const skip = left.find(({ features }) => features.skipsStep);
    return withFirst(left, skip, 'model');
  }

  private nearestToGoal<T extends Rankable>(candidates: readonly T[], step: number): T[] {
    const { snapshot, logic } = this;
    const isFit = ({ target, match = 0 }: T): boolean => {
      if (!target || !captionOf(target) || !snapshot.widgets.includes(target)) return false;
      const { kind } = target.description;
      if (kind === 'field') return logic.steps.slice(step, step + 1).some(isEdit);
      return kind === 'control' && (match >= thresholds.plausible || !looksDestructive(target, snapshot));
    };
    const nearness = ({ target, match = 0 }: T): number =>
      Math.max(match, target ? snapshot.similarity.between(logic.summary, captionOf(target)) : 0);
    return onePerWidget(candidates.filter(isFit), nearness).slice(0, mostWidgets);
  }
}
