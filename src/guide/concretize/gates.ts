import type { Form } from '../../context/forms/form.js';
import { isEdit } from '../abstraction/steps.js';
import type { LogicStep } from '../logic.js';
import { purposeOf } from './aptness.js';
import { windowOf, type Pursuit } from './pursuit.js';
import type { Sight } from './sight.js';

/** A sign-in or sign-up that may stand in the way. It does not for a goal that is done from outside an account. */
export function gateOn({ context }: Sight, pursuit: Pursuit, mayFill: (form: Form) => boolean): Form | undefined {
  const { logic } = pursuit;
  const wanted = windowOf(pursuit).map(at => purposeOf(logic.steps[at] as LogicStep, logic));
  if (wanted.includes('recover')) return undefined;
  const gates = wanted.includes('sign-up')
    ? ['sign-up']
    : wanted.includes('sign-in')
      ? ['sign-in']
      : ['sign-in', 'sign-up'];
  return context.forms.find(form => gates.includes(form.purpose) && mayFill(form));
}

/** The last step that a gate makes, where it is the very form that the logic asks for next, whatever its fields are called. */
export function madeBy({ purpose }: Form, pursuit: Pursuit): number | undefined {
  const { logic } = pursuit;
  const first = windowOf(pursuit).at(-1) ?? pursuit.at;
  const [step, submit] = [logic.steps[first], logic.steps.findIndex((later, at) => at > first && !isEdit(later))];
  if (!step || !isEdit(step) || submit < 0 || purposeOf(step, logic) !== purpose) return undefined;
  const hasValue = logic.steps.slice(first, submit).some(({ ways }) => ways.some(({ value }) => value !== undefined));
  return hasValue ? undefined : submit;
}
