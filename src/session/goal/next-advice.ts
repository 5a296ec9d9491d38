import type { Form } from '../../context/forms/form.js';
import { isBusy } from '../../context/flow/loading.js';
import { advise, stop, type Advice } from '../../guide/concretize/advise.js';
import type { Snapshot } from '../../guide/concretize/snapshot.js';
import { consult } from '../../guide/consult/consult.js';
import type { Guide } from '../../guide/guide.js';
import { labellerOf, usageCalled } from '../../guide/walk/known-usages.js';
import { suggestionsFor } from '../../guide/walk/suggestions.js';
import { Walker } from '../../guide/walk/walker.js';
import { clip } from '../../support/clip.js';
import type { GoalState } from '../state.js';
import type { Turn } from '../turn.js';
import { adviserFor } from './adviser.js';
import { complaintAfter, notePress, takeBackIfEarly } from './aftermath.js';

/** The guide's advice, unless the app has refused the press that would end the goal. */
export async function nextAdvice(
  turn: Turn,
  goal: GoalState,
  snapshot: Snapshot,
  guide: Guide,
  mayFill: (form: Form) => boolean,
): Promise<Advice> {
  const { pursuit } = goal;
  takeBackIfEarly(goal, turn, snapshot);
  const { last } = pursuit;
  const advice = await adviceOf(turn, goal, snapshot, guide, mayFill);
  const isUnproved = advice.kind === 'end' && advice.isReached && last && !turn.report.checks?.length;
  const complaint = isUnproved ? complaintAfter(goal, turn, snapshot) : undefined;
  if (advice.kind === 'act') notePress(goal, advice.grounding.target, snapshot);
  return complaint ? stop(pursuit, `the app said "${clip(complaint, 120)}"`, last?.step) : advice;
}

/** Who has the say: the caller's chooser, then the goal's usage model, then the rules and a language model. */
async function adviceOf(
  turn: Turn,
  { pursuit, walk }: GoalState,
  snapshot: Snapshot,
  { library, model }: Guide,
  mayFill: (form: Form) => boolean,
): Promise<Advice> {
  const checks = (turn.report.checks ??= []);
  const byRules = (picked?: Snapshot['picked']): Advice => advise({ ...snapshot, picked }, pursuit, checks, mayFill);
  if (isBusy(snapshot.context)) return byRules();
  const usage = walk && usageCalled(walk.usage, library);
  if (walk && !usage) return stop(pursuit, 'its usage is no longer in the library');
  const walker = usage && new Walker(walk, usage.model, labellerOf(library), snapshot, pursuit);
  if (walker?.isWaiting || walker?.isAtEnd) return byRules();
  if (walker?.isLost) return stop(pursuit, 'no end state of its usage was reached');

  const recommended = walker?.suggest();
  const suggestions = recommended ?? (turn.choose ? suggestionsFor(snapshot, pursuit) : []);
  const choice = suggestions.length ? await turn.choose?.(suggestions) : undefined;
  if (choice === 'done')
    return pursuit.made.length
      ? { kind: 'end', isReached: true, why: 'you said that the goal is reached' }
      : stop(pursuit, 'you ended it before its first step');
  const chosen = choice ?? recommended?.find(({ isLikely }) => isLikely);
  if (chosen) return byRules(chosen.take());
  walker?.seek();
  return consult(snapshot, pursuit, checks, mayFill, adviserFor(turn, model));
}
