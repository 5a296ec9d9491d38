import { isBusy } from '../../context/flow/loading.js';
import type { Form } from '../../context/forms/form.js';
import type { Bounds } from '../../screen/bounds.js';
import { isWithin, type Widget } from '../../screen/screen.js';
import { describeLogicStep } from '../abstraction/logic-file.js';
import { isCheck, isEdit } from '../abstraction/steps.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { choose, formOf } from './choose.js';
import { gateOn, madeBy } from './gates.js';
import { ground, triedKeyOf, type Grounding } from './ground.js';
import { isGone, isPartOfLater, noteItems } from './items.js';
import { consentOn, namedOption, spend } from './mentions.js';
import { advance, windowOf, type Pursuit } from './pursuit.js';
import { approach, nextProbe, openDoor, surestDoor, type Probe } from './search.js';
import { keyOf, type Sight } from './sight.js';

/** An assertion that held. */
export type Check = { type: 'present' | 'absent'; text: string } | { type: 'checked'; bounds: Bounds; isOn: boolean };

export type Advice =
  | { kind: 'act'; step: number; grounding: Grounding }
  /** Fill this whole form. `edits` are the steps that name fields of it, and `through` is the last step that it makes. */
  | { kind: 'form'; form: Form; edits: { step: number; grounding: Grounding }[]; through: number | undefined }
  | { kind: 'probe'; step: number; probe: Probe }
  | { kind: 'wait' }
  /** `held` is the widget of a step that the guard did not let through. */
  | { kind: 'end'; isReached: boolean; why: string; held?: Widget };

const [mostActions, mostSearches, mostWaits] = [150, 40, 30];

/** The next move towards a goal. Assertions that hold on this screen are added to `checks` on the way. */
export function advise(sight: Sight, pursuit: Pursuit, checks: Check[], mayFill: (form: Form) => boolean): Advice {
  const { steps } = pursuit.logic;
  if (pursuit.actions++ >= mostActions) return stop(pursuit, 'it took too many actions');
  pursuit.waits = isBusy(sight.context) ? (pursuit.waits ?? 0) + 1 : undefined;
  // A link may lead to a page that stays blank.
  if (pursuit.waits && pursuit.descent.length && pursuit.waits % mostWaits === 0)
    return { kind: 'probe', step: pursuit.at, probe: { type: 'back' } };
  if (pursuit.waits ?? awaitsEffect(sight, pursuit)) return { kind: 'wait' };
  noteItems(sight, pursuit);
  checks.push(...proofOfTurn(sight, pursuit));

  for (;;) {
    const window = windowOf(pursuit);
    const held = window.find(step => isCheck(steps[step]) && holds(step, sight, pursuit, checks, window));
    if (held !== undefined) {
      advance(pursuit, held);
      continue;
    }
    const { picked } = sight;
    if (picked?.isDoor)
      return { kind: 'probe', step: steps.indexOf(picked.step), probe: openDoor(picked.target, sight, pursuit) };
    const choice = choose(window, sight, pursuit);
    const option = namedOption(choice?.grounding, sight, pursuit) ?? (choice ? undefined : consentOn(sight, pursuit));
    if (option) {
      spend(option, pursuit);
      return { kind: 'act', step: pursuit.at, grounding: { way: { action: 'click' }, target: option, score: 1 } };
    }
    const gate = gateOn(sight, pursuit, mayFill);
    if (window.every(step => steps[step]?.isOptional) && !choice) return end(pursuit);
    const isAtField = choice?.grounding.way.action === 'edit';
    const isOwnGate = gate && madeBy(gate, pursuit) !== undefined;
    if (gate && (choice?.grounding.score ?? 0) < thresholds.sure && (isOwnGate || !isAtField))
      return { kind: 'form', form: gate, edits: [], through: madeBy(gate, pursuit) };
    if (!choice) return search(window.at(-1) ?? pursuit.at, sight, pursuit, mayFill);

    const { step, grounding } = choice;
    const door = surestDoor(grounding, Boolean(steps[step]?.isOptional), sight, pursuit);
    if (door) return { kind: 'probe', step, probe: openDoor(door, sight, pursuit) };
    const { way, target } = grounding;
    const refusal = target && sight.forbiddenBy(target);
    if (target && refusal) {
      const remedy = refusal.remedy ? `; to let Fillip do so, set ${refusal.remedy}` : '';
      return { ...stop(pursuit, refusal.why + remedy, step), held: target.widget };
    }
    const form = target && formOf(target, way.action === 'edit', sight);
    if (form && (way.action === 'edit' || mayFill(form))) return formAdvice(form, step, sight, pursuit);
    if (target && sight.beyond.includes(target)) {
      const probe = approach(target, sight, pursuit);
      if (probe) return { kind: 'probe', step, probe };
      continue;
    }
    const key = triedKeyOf(way, target, sight);
    const tried = pursuit.tried;
    advance(pursuit, step);
    if (target) spend(target, pursuit);
    pursuit.turned = target && way.checked !== undefined ? { key: keyOf(target, sight), isOn: way.checked } : undefined;
    const already = proofOfTurn(sight, pursuit);
    checks.push(...already);
    if (already.length) continue;
    Object.assign(pursuit, { tried, last: { step, key, sight: sight.digest } });
    return { kind: 'act', step, grounding };
  }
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
  if (way?.shows !== undefined && isPartOfLater(way.shows, pursuit)) return true;
  const text = way?.shows === undefined ? way?.widget?.text : pursuit.typed[way.shows];
  if (best || text === undefined || (way?.shows !== undefined && !isGone(way.shows, sight, pursuit))) return false;
  checks.push({ type: 'absent', text });
  return true;
}

/** A form is filled whole, so it makes each of the next steps that is about it, up to its submit. */
function formAdvice(form: Form, first: number, sight: Sight, pursuit: Pursuit): Advice {
  const edits: { step: number; grounding: Grounding }[] = [];
  let through = first;
  for (const [offset, step] of pursuit.logic.steps.slice(first).entries()) {
    if (isCheck(step)) break;
    const groundings = ground(step, sight, pursuit).filter(({ score }) => score >= thresholds.plausible);
    const edit = groundings.find(
      ({ way, target }) =>
        way.action === 'edit' &&
        target &&
        formOf(target, true, sight) === form &&
        !edits.some(({ grounding }) => grounding.target === target),
    );
    if (edit) edits.push({ step: first + offset, grounding: edit });
    // A value that the goal asks for must not be lost: its field may be on the next screen.
    else if (isEdit(step) && step.ways.some(({ value }) => value !== undefined)) break;
    else if (
      !isEdit(step) &&
      step.isOptional &&
      !groundings.some(({ target }) => target && formOf(target, false, sight))
    )
      continue;
    through = first + offset;
    if (!isEdit(step)) break;
  }
  return { kind: 'form', form, edits, through };
}

/** The proof that a switch stands as the goal asks, once it does. */
function proofOfTurn(sight: Sight, pursuit: Pursuit): Check[] {
  const { turned } = pursuit;
  const target = turned && sight.widgets.find(described => keyOf(described, sight) === turned.key);
  const box = target && boxOf(target, sight);
  if (!box || box.checked !== turned.isOn) return [];
  pursuit.turned = undefined;
  return [{ type: 'checked', bounds: box.bounds, isOn: box.checked }];
}

function boxOf({ widget }: DescribedWidget, { context }: Sight): Widget | undefined {
  return context.layout.shown.find(inner => inner.checkable && isWithin(inner, widget));
}

function search(step: number, sight: Sight, pursuit: Pursuit, mayFill: (form: Form) => boolean): Advice {
  const { forms, layout } = sight.context;
  // A screen that is little but a form, such as one that asks for a code, lets nobody past.
  const [form] = forms.filter(
    form =>
      form.purpose !== 'search' && mayFill(form) && (form.purpose !== 'sign-in' || gateOn(sight, pursuit, mayFill)),
  );
  const controls = sight.widgets.filter(({ description }) => description.kind === 'control');
  const isBare = controls.length <= 3 && layout.captions.length <= 12;
  // Nor does the form whose outcome is awaited, while it still has empty fields.
  const { steps } = pursuit.logic;
  const isAwaited =
    steps[step]?.ways[0]?.action === 'present' &&
    steps.slice(0, step).some(isEdit) &&
    form?.fields.some(({ value }) => !value);
  if (form?.submit && !pursuit.descent.length && (isBare || isAwaited))
    return { kind: 'form', form, edits: [], through: undefined };
  const probe = pursuit.searches++ < mostSearches ? nextProbe(sight, pursuit) : undefined;
  if (probe) return { kind: 'probe', step, probe };
  return stop(pursuit, isCheck(pursuit.logic.steps[step]) ? 'it does not hold' : 'no widget for it was found', step);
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
