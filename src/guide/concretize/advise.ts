import { isBusy } from '../../context/flow/loading.js';
import type { Form } from '../../context/forms/form.js';
import { isWithin } from '../../screen/screen.js';
import { describeLogicStep } from '../abstraction/logic-file.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { ground, showing, triedKeyOf, type Grounding } from './ground.js';
import { advance, type Pursuit } from './pursuit.js';
import { nextProbe, type Probe } from './search.js';
import type { Sight } from './sight.js';

/** An assertion that held. */
export interface Check {
  type: 'present' | 'absent';
  text: string;
}

export type Advice =
  | { kind: 'act'; step: number; grounding: Grounding }
  /** Fill this whole form. `edits` are the steps that name fields of it, and `through` is the last step that it makes. */
  | { kind: 'form'; form: Form; edits: { step: number; grounding: Grounding }[]; through: number | undefined }
  | { kind: 'probe'; step: number; probe: Probe }
  | { kind: 'wait' }
  | { kind: 'end'; isReached: boolean; why: string };

const [mostActions, mostSearches] = [150, 40];

/** The next move towards a goal. Assertions that hold on this screen are added to `checks` on the way. */
export function advise(sight: Sight, pursuit: Pursuit, checks: Check[], mayFill: (form: Form) => boolean): Advice {
  const { steps } = pursuit.logic;
  if (pursuit.actions++ >= mostActions) return stop(pursuit, 'it took too many actions');
  if (isBusy(sight.context) || awaitsEffect(sight, pursuit)) return { kind: 'wait' };
  for (const [step, text] of Object.entries(pursuit.typed))
    if (showing(text, sight).length) pursuit.shownAt[Number(step)] = sight.place;

  for (;;) {
    const window = windowOf(pursuit);
    const held = window.find(step => isAssertion(steps[step]) && holds(step, sight, pursuit, checks, window));
    if (held !== undefined) {
      advance(pursuit, held);
      continue;
    }
    const choice = choose(window, sight, pursuit);
    const gate = sight.context.forms.find(form => ['sign-in', 'sign-up'].includes(form.purpose) && mayFill(form));
    if (window.every(step => steps[step]?.isOptional) && !choice) return end(pursuit);
    if (gate && (choice?.grounding.score ?? 0) < thresholds.sure && !choice?.grounding.way.action.startsWith('edit'))
      return { kind: 'form', form: gate, edits: [], through: undefined };
    if (!choice) return search(window.at(-1) ?? pursuit.at, sight, pursuit, mayFill);

    const { step, grounding } = choice;
    const { way, target } = grounding;
    const risk = target && way.action !== 'edit' && sight.forbiddenBy(target);
    if (risk) return stop(pursuit, `it may ${risk.replace('-', ' ')}; to let Fillip do so, set allow: [${risk}]`, step);
    const form = target && formOf(target, way.action === 'edit', sight);
    if (form && (way.action === 'edit' || mayFill(form))) return formAdvice(form, step, sight, pursuit);
    const key = triedKeyOf(way, target, sight);
    const tried = pursuit.tried;
    advance(pursuit, step);
    if (way.checked !== undefined && target && isChecked(target, sight) === way.checked) continue;
    Object.assign(pursuit, { tried, last: { step, key, sight: sight.digest } });
    return { kind: 'act', step, grounding };
  }
}

/** The steps that could come next: those that only some apps have, and the first that all do. */
function windowOf({ logic: { steps }, at }: Pursuit): number[] {
  const required = steps.findIndex((step, index) => index >= at && !step.isOptional);
  return steps.map((_, index) => index).slice(at, required < 0 ? undefined : required + 1);
}

/** A press that changed nothing was not the step, which gets another try. */
function awaitsEffect(sight: Sight, pursuit: Pursuit): boolean {
  const { last } = pursuit;
  if (!last) return false;
  if (last.sight === sight.digest && !last.hasWaited) return (last.hasWaited = true);
  pursuit.last = undefined;
  if (last.sight !== sight.digest) pursuit.tried = [];
  else Object.assign(pursuit, { at: last.step, made: pursuit.made.slice(0, -1), tried: [...pursuit.tried, last.key] });
  return false;
}

/** The first step of the window that is surely here, or else the first that may be. One that may be skipped must be likelier. */
function choose(
  window: readonly number[],
  sight: Sight,
  pursuit: Pursuit,
): { step: number; grounding: Grounding } | undefined {
  const { steps } = pursuit.logic;
  const { sure, plausible } = thresholds;
  const options = window.flatMap(step => {
    const logicStep = steps[step];
    if (!logicStep || isAssertion(logicStep)) return [];
    // "Sign up" on the way to a form is not the button that submits it.
    const leadsToForm =
      logicStep.isOptional && window.some(later => later > step && steps[later]?.ways[0]?.action === 'edit');
    const isApt = ({ target }: Grounding): boolean => !(leadsToForm && target && formOf(target, false, sight));
    const grounding = ground(logicStep, sight, pursuit).find(isApt);
    // Once all that is needed is done, a stray press could only undo it.
    const isAfterthought = steps.slice(step).every(later => later.isOptional || isAssertion(later));
    const least = isAfterthought ? sure : logicStep.isOptional ? (sure + plausible) / 2 : plausible;
    return grounding && grounding.score >= least ? { step, grounding } : [];
  });
  return options.find(({ grounding }) => grounding.score >= thresholds.sure) ?? options[0];
}

function isAssertion(step: LogicStep | undefined): boolean {
  return step?.ways.every(({ action }) => action === 'present' || action === 'absent') ?? false;
}

function holds(index: number, sight: Sight, pursuit: Pursuit, checks: Check[], window: readonly number[]): boolean {
  const step = pursuit.logic.steps[index] as LogicStep;
  const [way] = step.ways;
  const [best] = ground(step, sight, pursuit).filter(
    ({ way, score }) => way.shows !== undefined || score >= thresholds.sure,
  );
  const seen = best?.target?.widget.text;
  if (way?.action === 'present') {
    // What is still to be pressed here comes first.
    if (
      !best ||
      choose(
        window.filter(other => other < index),
        sight,
        pursuit,
      )
    )
      return false;
    if (seen) checks.push({ type: 'present', text: seen });
    return true;
  }
  const text = way?.shows === undefined ? way?.widget?.text : pursuit.typed[way.shows];
  const isWhereItWas = way?.shows === undefined || pursuit.shownAt[way.shows] === sight.place;
  if (best || !isWhereItWas || text === undefined) return false;
  checks.push({ type: 'absent', text });
  return true;
}

/** The form that a field is in, or that a control submits. */
function formOf({ widget }: DescribedWidget, isField: boolean, { context }: Sight): Form | undefined {
  return context.forms.find(({ fields, submit }) =>
    isField ? fields.some(field => field.widget === widget) : submit && isWithin(submit.widget, widget),
  );
}

/** A form is filled whole, so it makes each of the next steps that is about it, up to its submit. */
function formAdvice(form: Form, first: number, sight: Sight, pursuit: Pursuit): Advice {
  const edits: { step: number; grounding: Grounding }[] = [];
  let through = first;
  for (const [offset, step] of pursuit.logic.steps.slice(first).entries()) {
    if (isAssertion(step)) break;
    const groundings = ground(step, sight, pursuit).filter(({ score }) => score >= thresholds.plausible);
    const edit = groundings.find(
      ({ way, target }) =>
        way.action === 'edit' &&
        target &&
        formOf(target, true, sight) === form &&
        !edits.some(({ grounding }) => grounding.target === target),
    );
    const isEdit = step.ways.some(({ action }) => action === 'edit');
    if (edit) edits.push({ step: first + offset, grounding: edit });
    // A value that the goal asks for must not be lost: its field may be on the next screen.
    else if (isEdit && step.ways.some(({ value }) => value !== undefined)) break;
    else if (!isEdit && step.isOptional && !groundings.some(({ target }) => target && formOf(target, false, sight)))
      continue;
    through = first + offset;
    if (!isEdit) break;
  }
  return { kind: 'form', form, edits, through };
}

function isChecked({ widget }: DescribedWidget, { context }: Sight): boolean | undefined {
  return context.layout.shown.find(inner => inner.checkable && isWithin(inner, widget))?.checked;
}

function search(step: number, sight: Sight, pursuit: Pursuit, mayFill: (form: Form) => boolean): Advice {
  const { forms, layout } = sight.context;
  // A screen that is little but a form, such as one that asks for a code, lets nobody past.
  const [form] = forms.filter(form => form.purpose !== 'search' && mayFill(form));
  const controls = sight.widgets.filter(({ description }) => description.kind === 'control');
  if (form?.submit && !pursuit.descent.length && controls.length <= 3 && layout.captions.length <= 12)
    return { kind: 'form', form, edits: [], through: undefined };
  const probe = pursuit.searches++ < mostSearches ? nextProbe(sight, pursuit) : undefined;
  if (probe) return { kind: 'probe', step, probe };
  return stop(
    pursuit,
    isAssertion(pursuit.logic.steps[step]) ? 'it does not hold' : 'no widget for it was found',
    step,
  );
}

function end(pursuit: Pursuit): Advice {
  return pursuit.made.length
    ? { kind: 'end', isReached: true, why: 'the goal is reached' }
    : stop(pursuit, 'no widget for it was found');
}

export function stop({ logic, at }: Pursuit, why: string, index = at): Advice & { kind: 'end' } {
  const step = logic.steps[index];
  const where = step ? ` at step ${index + 1}, ${describeLogicStep(step)}` : '';
  return { kind: 'end', isReached: false, why: `the goal is given up${where}: ${why}` };
}
