import { findDialog } from '../../context/flow/dialogs.js';
import type { Form } from '../../context/forms/form.js';
import { isInPage } from '../../context/layout.js';
import { isWithin } from '../../screen/screen.js';
import { isCheck, isEdit } from '../abstraction/steps.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { isOfField, isWorded, purposeOf } from './aptness.js';
import { ground, type Grounding } from './ground.js';
import type { Pursuit } from './pursuit.js';
import { isUsualDoor } from './doors.js';
import type { Sight } from './sight.js';

/** The first step of the window that is surely here, or else the first that may be. One that may be skipped must be likelier. */
export function choose(
  window: readonly number[],
  sight: Sight,
  pursuit: Pursuit,
): { step: number; grounding: Grounding } | undefined {
  const { steps } = pursuit.logic;
  const { sure, plausible } = thresholds;
  const options = window.flatMap(step => {
    const logicStep = steps[step];
    if (!logicStep || isCheck(logicStep)) return [];
    if (logicStep.isOptional && isOpenAlready(logicStep, sight, pursuit)) return [];
    // "Sign up" on the way to a form is not the button that submits it.
    const leadsToForm =
      logicStep.isOptional && window.some(later => later > step && steps[later]?.ways[0]?.action === 'edit');
    const isApt = ({ way, target }: Grounding): boolean =>
      !(
        leadsToForm &&
        target &&
        (formOf(target, false, sight) ?? (way.action === 'click' && isOfField(target, sight)))
      );
    const grounding = ground(logicStep, sight, pursuit).find(isApt);
    // Once all that is needed is done, a stray press could only undo it.
    const isAfterthought = steps.slice(step).every(later => later.isOptional || isCheck(later));
    // Among a page's many links, a faint match is at best the way to the step.
    const isOnPage =
      grounding?.target &&
      grounding.way.action === 'click' &&
      isWorded(grounding.way) &&
      isInPage(grounding.target.widget);
    const least =
      isAfterthought && !findDialog(sight.context)
        ? sure
        : logicStep.isOptional || isOnPage
          ? (sure + plausible) / 2
          : plausible;
    return grounding && grounding.score >= least ? { step, grounding } : [];
  });
  // There is no need of a menu where what it leads to is at hand.
  const isAtHand = (step: number): boolean => options.some(later => later.step > step && later.grounding.score >= sure);
  // Nor of a press on a field's caption, or on its form's name, where the field is.
  const fields = options.filter(
    ({ grounding: { way, score } }) => way.action === 'edit' && isWorded(way) && score >= sure,
  );
  const isBeforeField = (step: number): boolean => fields.some(later => later.step > step);
  const needed = options.filter(
    ({ step, grounding: { way, target } }) =>
      !(target && isAtHand(step) && isUsualDoor(target, sight)) &&
      !(target && way.action === 'click' && isWorded(way) && isBeforeField(step) && isInPage(target.widget)),
  );
  return needed.find(({ grounding }) => grounding.score >= sure) ?? needed[0];
}

/** "Sign in" opens a form that is here already. */
function isOpenAlready(step: LogicStep, { context }: Sight, { logic }: Pursuit): boolean {
  const purpose = step.ways[0]?.action === 'click' ? purposeOf(step, logic) : undefined;
  const isFollowed = logic.steps.slice(logic.steps.indexOf(step)).some(isEdit);
  return isFollowed && purpose !== 'other' && context.forms.some(form => form.purpose === purpose);
}

/** The form that a field is in, or that a control submits. */
export function formOf({ widget }: DescribedWidget, isField: boolean, { context }: Sight): Form | undefined {
  return context.forms.find(({ fields, submit }) =>
    isField ? fields.some(field => field.widget === widget) : submit && isWithin(submit.widget, widget),
  );
}
