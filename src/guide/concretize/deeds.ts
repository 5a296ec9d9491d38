import { isWithin, type Widget } from '../../screen/screen.js';
import { isEdit } from '../abstraction/steps.js';
import type { LogicAction, LogicStep } from '../logic.js';
import { thresholds } from '../matching/match.js';
import { ground } from './ground.js';
import { spend } from './mentions.js';
import { advance, windowOf, type Pursuit } from './pursuit.js';
import { keyOf, type Sight } from './sight.js';

/** Something that is done to a screen. */
export interface Deed {
  action: LogicAction;
  widget?: Widget | undefined;
  text?: string | undefined;
}

/** Takes in a deed that the guide did not ask for. It may have made a step all the same. */
export function noteDeed({ action, widget, text }: Deed, sight: Sight, pursuit: Pursuit): void {
  pursuit.last = undefined;
  const isIt = (other: Widget | undefined): boolean =>
    other && widget ? isWithin(other, widget) || isWithin(widget, other) : other === widget;
  const { steps } = pursuit.logic;
  const window = windowOf(pursuit);
  const isOfForm = sight.context.forms.some(({ submit }) => action === 'edit' || (submit && isIt(submit.widget)));
  // A stray "OK" or "Add" is no sign that the steps before the logic's own are made.
  const mayBe = ({ isOptional }: LogicStep, at: number): boolean =>
    window.includes(at) || (!isOptional && (isOfForm || !steps.slice(pursuit.at, at).some(isEdit)));
  const step = steps.findIndex(
    (step, at) =>
      at >= pursuit.at &&
      mayBe(step, at) &&
      ground(step, sight, pursuit).some(
        ({ way, target, score }) => way.action === action && isIt(target?.widget) && score >= thresholds.plausible,
      ),
  );
  const pressed = sight.widgets.find(described => described.widget === widget);
  if (pressed && action === 'click') spend(pressed, pursuit);
  if (step >= 0) advance(pursuit, step);
  else if (pressed) pursuit.tried.push(`open ${keyOf(pressed, sight)}`);
  if (step >= 0 && text) pursuit.typed[step] = text;
}
