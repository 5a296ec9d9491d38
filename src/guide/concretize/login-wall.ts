import type { Form } from '../../context/forms/form.js';
import { isEdit } from '../abstraction/steps.js';
import type { LogicStep } from '../logic.js';
import { purposeOf } from './mismatch.js';
import { windowOf, type Pursuit } from './pursuit.js';
import type { Snapshot } from './snapshot.js';

/**
 * The sign-in or sign-up form that blocks the way to the goal, if any. A goal to recover a password is not blocked by
 * one.
 */
export function loginWallOn(
  { context }: Snapshot,
  pursuit: Pursuit,
  mayFill: (form: Form) => boolean,
): Form | undefined {
  const { logic } = pursuit;
  const wanted = windowOf(pursuit).map(at => purposeOf(logic.steps[at] as LogicStep, logic));
  if (wanted.includes('recover')) return undefined;
  const purposes = wanted.includes('sign-up')
    ? ['sign-up']
    : wanted.includes('sign-in')
      ? ['sign-in']
      : ['sign-in', 'sign-up'];
  return context.forms.find(form => purposes.includes(form.purpose) && mayFill(form));
}

/**
 * If the wall is the very form that the logic asks for next, the index of the step that submits it. Its fields may have
 * any names.
 */
export function madeBy({ purpose }: Form, pursuit: Pursuit): number | undefined {
  const { logic } = pursuit;
  const first = windowOf(pursuit).at(-1) ?? pursuit.at;
  const [step, submit] = [logic.steps[first], logic.steps.findIndex((later, at) => at > first && !isEdit(later))];
  if (!step || !isEdit(step) || submit < 0 || purposeOf(step, logic) !== purpose) return undefined;
  const hasValue = logic.steps.slice(first, submit).some(({ ways }) => ways.some(({ value }) => value !== undefined));
  return hasValue ? undefined : submit;
}
