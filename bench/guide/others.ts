import { isEdit } from '../../src/guide/abstraction/steps.js';
import { ground } from '../../src/guide/concretize/ground.js';
import { goalWordsIn } from '../../src/guide/concretize/mentions.js';
import { windowOf } from '../../src/guide/concretize/pursuit.js';
import { keyOf, type Snapshot } from '../../src/guide/concretize/snapshot.js';
import type { LogicAction, LogicStep } from '../../src/guide/logic.js';
import { thresholds } from '../../src/guide/matching/match.js';
import { isWithin, type Widget } from '../../src/screen/screen.js';
import { withSpent, withStepMade } from '../../src/policy/goal/events.js';
import type { GoalState } from '../../src/policy/goal/state.js';

/** An action on a screen, by whoever made it. */
export interface Interaction {
  action: LogicAction;
  widget?: Widget | undefined;
  text?: string | undefined;
}

/** A recording goes its own way, so the goal is moved on to where the recorded action has left it. */
export function afterOthers(before: GoalState, { action, widget, text }: Interaction, snapshot: Snapshot): GoalState {
  const isIt = (other: Widget | undefined): boolean =>
    other && widget ? isWithin(other, widget) || isWithin(widget, other) : other === widget;
  const { steps } = before.logic;
  const window = windowOf(before);
  const isOfForm = snapshot.context.forms.some(({ submit }) => action === 'edit' || (submit && isIt(submit.widget)));
  // Outside a form, a press on "OK" or "Add" does not show that the typing steps before it were made.
  const mayBe = ({ isOptional }: LogicStep, at: number): boolean =>
    window.includes(at) || (at >= before.at && !isOptional && (isOfForm || !steps.slice(before.at, at).some(isEdit)));
  const step = steps.findIndex(
    (step, at) =>
      mayBe(step, at) &&
      ground(step, snapshot, before).some(
        ({ way, target, score }) => way.action === action && isIt(target?.widget) && score >= thresholds.plausible,
      ),
  );
  const pressed = snapshot.widgets.find(described => described.widget === widget);
  const spent = pressed && action === 'click' ? goalWordsIn(pressed, before) : [];
  const state: GoalState = { ...withSpent(before, spent), phase: { name: 'seeking' } };
  if (step >= 0) return { ...withStepMade(state, step), typed: { ...state.typed, ...(text && { [step]: text }) } };
  return pressed ? { ...state, tried: [...state.tried, `open ${keyOf(pressed, snapshot)}`] } : state;
}
