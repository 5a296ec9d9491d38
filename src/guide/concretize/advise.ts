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
import { loginWallOn, madeBy } from './login-wall.js';
import { ground, triedKeyOf, type Grounding } from './ground.js';
import { isGone, isPartOfLater, noteItems } from './items.js';
import { consentOn, namedOption, spend } from './mentions.js';
import { advance, windowOf, type Pursuit } from './pursuit.js';
import { approach, nextProbe, openEntryPoint, surestEntryPoint, type Probe } from './search.js';
import { keyOf, type Snapshot } from './snapshot.js';

/** An assertion that held. */
export type Check = { type: 'present' | 'absent'; text: string } | { type: 'checked'; bounds: Bounds; isOn: boolean };

export type Advice =
  | { kind: 'act'; step: number; grounding: Grounding }
  /**
   * Fill this whole form. `edits` are the steps that name its fields, and `through` is the last step that sending it
   * completes.
   */
  | { kind: 'form'; form: Form; edits: { step: number; grounding: Grounding }[]; through: number | undefined }
  | { kind: 'probe'; step: number; probe: Probe }
  | { kind: 'wait' }
  /** `held` is the widget of a step that the guard did not let through. */
  | { kind: 'end'; isReached: boolean; why: string; held?: Widget };

const [mostActions, mostSearches, mostWaits] = [150, 40, 30];

/** The next move towards a goal. Assertions that hold on this screen are added to `checks` on the way. */
export function advise(
  snapshot: Snapshot,
  pursuit: Pursuit,
  checks: Check[],
  mayFill: (form: Form) => boolean,
): Advice {
  const { steps } = pursuit.logic;
  if (pursuit.actions++ >= mostActions) return stop(pursuit, 'it took too many actions');
  pursuit.waits = isBusy(snapshot.context) ? (pursuit.waits ?? 0) + 1 : undefined;
  // A link may lead to a page that stays blank.
  if (pursuit.waits && pursuit.descent.length && pursuit.waits % mostWaits === 0)
    return { kind: 'probe', step: pursuit.at, probe: { type: 'back' } };
  if (pursuit.waits ?? awaitsEffect(snapshot, pursuit)) return { kind: 'wait' };
  noteItems(snapshot, pursuit);
  checks.push(...proofOfTurn(snapshot, pursuit));

  for (;;) {
    const window = windowOf(pursuit);
    const held = window.find(step => isCheck(steps[step]) && holds(step, snapshot, pursuit, checks, window));
    if (held !== undefined) {
      advance(pursuit, held);
      continue;
    }
    const { picked } = snapshot;
    if (picked?.isEntryPoint)
      return {
        kind: 'probe',
        step: steps.indexOf(picked.step),
        probe: openEntryPoint(picked.target, snapshot, pursuit),
      };
    const choice = choose(window, snapshot, pursuit);
    const option =
      namedOption(choice?.grounding, snapshot, pursuit) ?? (choice ? undefined : consentOn(snapshot, pursuit));
    if (option) {
      spend(option, pursuit);
      return { kind: 'act', step: pursuit.at, grounding: { way: { action: 'click' }, target: option, score: 1 } };
    }
    const wall = loginWallOn(snapshot, pursuit, mayFill);
    if (window.every(step => steps[step]?.isOptional) && !choice) return end(pursuit);
    const isAtField = choice?.grounding.way.action === 'edit';
    const isAskedFor = wall && madeBy(wall, pursuit) !== undefined;
    if (wall && (choice?.grounding.score ?? 0) < thresholds.sure && (isAskedFor || !isAtField))
      return { kind: 'form', form: wall, edits: [], through: madeBy(wall, pursuit) };
    if (!choice) return search(window.at(-1) ?? pursuit.at, snapshot, pursuit, mayFill);

    const { step, grounding } = choice;
    const entryPoint = surestEntryPoint(grounding, Boolean(steps[step]?.isOptional), snapshot, pursuit);
    if (entryPoint) return { kind: 'probe', step, probe: openEntryPoint(entryPoint, snapshot, pursuit) };
    const { way, target } = grounding;
    const refusal = target && snapshot.forbiddenBy(target);
    if (target && refusal) {
      const remedy = refusal.remedy ? `; to let Fillip do so, set ${refusal.remedy}` : '';
      return { ...stop(pursuit, refusal.why + remedy, step), held: target.widget };
    }
    const form = target && formOf(target, way.action === 'edit', snapshot);
    if (form && (way.action === 'edit' || mayFill(form))) return formAdvice(form, step, snapshot, pursuit);
    if (target && snapshot.beyond.includes(target)) {
      const probe = approach(target, snapshot, pursuit);
      if (probe) return { kind: 'probe', step, probe };
      continue;
    }
    const key = triedKeyOf(way, target, snapshot);
    const tried = pursuit.tried;
    advance(pursuit, step);
    if (target) spend(target, pursuit);
    pursuit.turned =
      target && way.checked !== undefined ? { key: keyOf(target, snapshot), isOn: way.checked } : undefined;
    const already = proofOfTurn(snapshot, pursuit);
    checks.push(...already);
    if (already.length) continue;
    Object.assign(pursuit, { tried, last: { step, key, sight: snapshot.digest } });
    return { kind: 'act', step, grounding };
  }
}

/**
 * Whether to wait once more for the last press to show. If the screen still has not changed, its step is tried again.
 */
function awaitsEffect(snapshot: Snapshot, pursuit: Pursuit): boolean {
  const { last } = pursuit;
  if (!last) return false;
  if (last.sight === snapshot.digest && !last.hasWaited) return (last.hasWaited = true);
  pursuit.last = undefined;
  if (last.sight !== snapshot.digest) pursuit.tried = [];
  else Object.assign(pursuit, { at: last.step, made: pursuit.made.slice(0, -1), tried: [...pursuit.tried, last.key] });
  return false;
}

function holds(
  index: number,
  snapshot: Snapshot,
  pursuit: Pursuit,
  checks: Check[],
  window: readonly number[],
): boolean {
  const step = pursuit.logic.steps[index] as LogicStep;
  const [way] = step.ways;
  const [best] = ground(step, snapshot, pursuit).filter(
    ({ way, score }) => way.shows !== undefined || score >= thresholds.sure,
  );
  const seen = best?.target?.widget.text;
  if (way?.action === 'present') {
    // An earlier step that can still be made on this screen comes before the assertion.
    if (
      !best ||
      choose(
        window.filter(other => other < index),
        snapshot,
        pursuit,
      )
    )
      return false;
    if (seen) checks.push({ type: 'present', text: seen });
    return true;
  }
  if (way?.shows !== undefined && isPartOfLater(way.shows, pursuit)) return true;
  const text = way?.shows === undefined ? way?.widget?.text : pursuit.typed[way.shows];
  if (best || text === undefined || (way?.shows !== undefined && !isGone(way.shows, snapshot, pursuit))) return false;
  checks.push({ type: 'absent', text });
  return true;
}

/** A form is filled in one go, which completes each following step that concerns it, up to its submit button. */
function formAdvice(form: Form, first: number, snapshot: Snapshot, pursuit: Pursuit): Advice {
  const edits: { step: number; grounding: Grounding }[] = [];
  let through = first;
  for (const [offset, step] of pursuit.logic.steps.slice(first).entries()) {
    if (isCheck(step)) break;
    const groundings = ground(step, snapshot, pursuit).filter(({ score }) => score >= thresholds.plausible);
    const edit = groundings.find(
      ({ way, target }) =>
        way.action === 'edit' &&
        target &&
        formOf(target, true, snapshot) === form &&
        !edits.some(({ grounding }) => grounding.target === target),
    );
    if (edit) edits.push({ step: first + offset, grounding: edit });
    // A value that the goal asks for must not be lost: its field may be on the next screen.
    else if (isEdit(step) && step.ways.some(({ value }) => value !== undefined)) break;
    else if (
      !isEdit(step) &&
      step.isOptional &&
      !groundings.some(({ target }) => target && formOf(target, false, snapshot))
    )
      continue;
    through = first + offset;
    if (!isEdit(step)) break;
  }
  return { kind: 'form', form, edits, through };
}

/** The assertion that the last switch is in the state that the goal asks for, once it is. */
function proofOfTurn(snapshot: Snapshot, pursuit: Pursuit): Check[] {
  const { turned } = pursuit;
  const target = turned && snapshot.widgets.find(described => keyOf(described, snapshot) === turned.key);
  const box = target && boxOf(target, snapshot);
  if (!box || box.checked !== turned.isOn) return [];
  pursuit.turned = undefined;
  return [{ type: 'checked', bounds: box.bounds, isOn: box.checked }];
}

function boxOf({ widget }: DescribedWidget, { context }: Snapshot): Widget | undefined {
  return context.layout.shown.find(inner => inner.checkable && isWithin(inner, widget));
}

function search(step: number, snapshot: Snapshot, pursuit: Pursuit, mayFill: (form: Form) => boolean): Advice {
  const { forms, layout } = snapshot.context;
  // A screen with little but a form, such as one that asks for a code, cannot be left without filling it.
  const [form] = forms.filter(
    form =>
      form.purpose !== 'search' &&
      mayFill(form) &&
      (form.purpose !== 'sign-in' || loginWallOn(snapshot, pursuit, mayFill)),
  );
  const controls = snapshot.widgets.filter(({ description }) => description.kind === 'control');
  const isBare = controls.length <= 3 && layout.captions.length <= 12;
  // A form is also filled if the next step asserts its outcome and it still has empty fields.
  const { steps } = pursuit.logic;
  const isAwaited =
    steps[step]?.ways[0]?.action === 'present' &&
    steps.slice(0, step).some(isEdit) &&
    form?.fields.some(({ value }) => !value);
  if (form?.submit && !pursuit.descent.length && (isBare || isAwaited))
    return { kind: 'form', form, edits: [], through: undefined };
  const probe = pursuit.searches++ < mostSearches ? nextProbe(snapshot, pursuit) : undefined;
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
