// The candidates that hand a form to the form policy, which fills it in whole and sends it.
import type { Form } from '../../context/forms/form.js';
import { isCheck, isEdit } from '../../guide/abstraction/steps.js';
import { formOf, type Match } from '../../guide/concretize/choose.js';
import { triedKeyOf, type Grounding } from '../../guide/concretize/ground.js';
import { loginWallOn, madeBy } from '../../guide/concretize/login-wall.js';
import { isSetting } from '../../guide/concretize/mismatch.js';
import { thresholds } from '../../guide/matching/match.js';
import { beginning } from '../form/due.js';
import type { Look } from './look.js';
import type { GoalChoice } from './state.js';

/** The steps that name a form's fields, and the last step that sending it makes. */
interface Filling {
  edits: Match[];
  through: number | undefined;
}

/** Where a value's field is in doubt, each field that could take it is a candidate of its own. */
export function formChoices(
  form: Form,
  first: Match,
  look: Look,
  about: Pick<GoalChoice, 'step' | 'target' | 'key' | 'match' | 'features' | 'suggestion'>,
): GoalChoice[] {
  const given = new Map([[first.step, first.grounding]]);
  const filling = fillingOf(form, first.step, given, look);
  const choice = { ...formChoice(form, filling, look), ...about };
  const isInDoubt = ({ grounding: { way, score } }: Match): boolean =>
    way.value !== undefined && score < thresholds.sure;
  const doubt = look.screen.isAdvised && form.fields.length > 1 && filling.edits.find(isInDoubt);
  if (!doubt || about.features.unlikely) return [choice];
  if (doubt.step === first.step) return [{ ...choice, isDoubtful: true }];

  const { step } = doubt;
  const withField = (grounding: Grounding, features: GoalChoice['features']): GoalChoice => ({
    ...formChoice(form, fillingOf(form, first.step, new Map([...given, [step, grounding]]), look), look),
    step,
    target: grounding.target,
    key: triedKeyOf(grounding.way, grounding.target, look.snapshot),
    match: grounding.score,
    features,
  });
  const others = look
    .ground(step)
    .filter(
      one => isFieldOf(form, one, look) && filling.edits.every(({ grounding }) => grounding.target !== one.target),
    );
  return [
    { ...withField(doubt.grounding, about.features), isDoubtful: true },
    ...others.map(grounding => withField(grounding, { unlikely: 1 })),
    // This one keeps the suggestion that a person can pick, which names the first field.
    { ...choice, features: { unlikely: 1 } },
  ];
}

/** A sign-in or a sign-up that stands in the way, or is the very form that the goal asks for. */
export function loginChoices(look: Look): GoalChoice[] {
  const { state, snapshot, screen } = look;
  const form = loginWallOn(snapshot, state, screen.mayFill);
  const { score = 0, way } = look.best()?.grounding ?? {};
  const through = form && madeBy(form, state);
  if (!form || score >= thresholds.sure || (way?.action === 'edit' && through === undefined)) return [];
  return [{ ...formChoice(form, { edits: [], through }, look), features: { login: 1 } }];
}

export function formChoice(form: Form, { edits, through }: Filling, look: Look): GoalChoice {
  const { steps } = look.state.logic;
  const fields = edits.flatMap(({ step, grounding: { way, target } }) => {
    const field = form.fields.find(({ widget }) => widget === target?.widget);
    return field ? { step, field: field.id, value: way.value } : [];
  });
  const order = {
    fields,
    isForGoal: through !== undefined,
    isSparing: fields.some(({ step }) => steps[step] && isSetting(steps[step])),
    keepsMessage: steps
      .slice(through === undefined ? look.state.at : through + 1)
      .every(one => isCheck(one) || one.isOptional),
  };
  return { ...beginning(form), features: {}, did: [{ type: 'began-form', fields, through }], order };
}

/** Sending a form makes each following step that concerns it, up to its button. `given` settles some steps' fields. */
function fillingOf(form: Form, first: number, given: ReadonlyMap<number, Grounding>, look: Look): Filling {
  const edits: Match[] = [];
  let through = first;
  for (const [at, step] of [...look.state.logic.steps.entries()].slice(first)) {
    if (isCheck(step)) break;
    const settled = given.get(at);
    const groundings = settled ? [settled] : look.ground(at).filter(({ score }) => score >= thresholds.plausible);
    const grounding = groundings.find(
      one => isFieldOf(form, one, look) && !edits.some(edit => edit.grounding.target === one.target),
    );
    const sendsForm = groundings.some(({ target }) => target && formOf(target, false, look.snapshot));
    if (grounding) edits.push({ step: at, grounding });
    // A value that the goal asks for must not be lost: its field may be on the next screen.
    else if (isEdit(step) && step.ways.some(({ value }) => value !== undefined)) break;
    else if (!isEdit(step) && step.isOptional && !sendsForm) continue;
    through = at;
    if (!isEdit(step)) break;
  }
  return { edits, through };
}

function isFieldOf(form: Form, { way, target }: Grounding, { snapshot }: Look): boolean {
  return way.action === 'edit' && target !== undefined && formOf(target, true, snapshot) === form;
}
