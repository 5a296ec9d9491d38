import { isWithin, type Widget } from '../../screen/screen.js';
import { isEdit } from '../abstraction/steps.js';
import type { LogicAction, LogicStep } from '../logic.js';
import { thresholds } from '../matching/match.js';
import { ground } from './ground.js';
import { spend } from './mentions.js';
import { advance, windowOf, type Pursuit } from './pursuit.js';
import { keyOf, type Snapshot } from './snapshot.js';

/** An action on a screen, by whoever made it. */
export interface Interaction {
  action: LogicAction;
  widget?: Widget | undefined;
  text?: string | undefined;
}

/** Records an action that the guide did not ask for, which may have completed a step all the same. */
export function noteInteraction({ action, widget, text }: Interaction, snapshot: Snapshot, pursuit: Pursuit): void {
  pursuit.last = undefined;
  const isIt = (other: Widget | undefined): boolean =>
    other && widget ? isWithin(other, widget) || isWithin(widget, other) : other === widget;
  const { steps } = pursuit.logic;
  const window = windowOf(pursuit);
  const isOfForm = snapshot.context.forms.some(({ submit }) => action === 'edit' || (submit && isIt(submit.widget)));
  // Outside a form, a press on "OK" or "Add" does not show that the typing steps before it were made.
  const mayBe = ({ isOptional }: LogicStep, at: number): boolean =>
    window.includes(at) || (!isOptional && (isOfForm || !steps.slice(pursuit.at, at).some(isEdit)));
  const step = steps.findIndex(
    (step, at) =>
      at >= pursuit.at &&
      mayBe(step, at) &&
      ground(step, snapshot, pursuit).some(
        ({ way, target, score }) => way.action === action && isIt(target?.widget) && score >= thresholds.plausible,
      ),
  );
  const pressed = snapshot.widgets.find(described => described.widget === widget);
  if (pressed && action === 'click') spend(pressed, pursuit);
  if (step >= 0) advance(pursuit, step);
  else if (pressed) pursuit.tried.push(`open ${keyOf(pressed, snapshot)}`);
  if (step >= 0 && text) pursuit.typed[step] = text;
}
