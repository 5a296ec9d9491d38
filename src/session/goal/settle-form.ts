import { isCheck } from '../../guide/abstraction/steps.js';
import { stop } from '../../guide/concretize/advise.js';
import { advance } from '../../guide/concretize/pursuit.js';
import type { Turn } from '../turn.js';

/** Takes in what came of the form that was filled for the goal. Only the turn that ends a form has its outcome. */
export function settleForm({ state, report: { outcome } }: Turn): void {
  const { goal } = state;
  if (!goal) return;
  const { form, pursuit } = goal;
  goal.form = undefined;
  if (form?.through === undefined) return;
  const lost = form.fields.find(({ step, value }) => value !== undefined && (pursuit.typed[step] ?? value) !== value);
  if (outcome?.result === 'given-up')
    goal.end = stop(pursuit, `the ${outcome.name} form was not passed, as ${outcome.why}`);
  // A form that is given up as it is filled has had its outcome on an earlier turn.
  else if (!outcome && state.finished.at(-1)?.isGivenUp) goal.end = stop(pursuit, 'its form was not passed');
  else if (lost) goal.end = stop(pursuit, 'the app refused the value that it asks for', lost.step);
  else if (outcome && outcome.result !== 'rejected') advance(pursuit, form.through);
}

/** The goal has nothing left to do, so what the app says now may be all that shows it. */
export function awaitsProof({ state: { goal } }: Turn): boolean {
  return Boolean(goal?.pursuit.logic.steps.slice(goal.pursuit.at).every(step => isCheck(step) || step.isOptional));
}
