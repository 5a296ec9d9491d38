import { findDialog } from '../context/flow/dialogs.js';
import { meaningOf } from '../context/forms/controls.js';
import type { Widget } from '../screen/screen.js';
import type { Action, Target } from './action.js';
import { rankCandidates, type Candidate } from './candidates.js';
import { isStuck } from './stuck.js';
import type { Tally } from './tally.js';
import { plain, type Move, type Turn } from './turn.js';

/** The caller is stuck, or the last lead has opened a menu, from which the caller would pick at random. */
export function needsLead({ state, setting }: Turn, place: string): boolean {
  return isStuck(state, place) || (state.isLeading === true && findDialog(setting.context) !== undefined);
}

/** Where nothing blocks the caller: the start of an untried function, a control that nobody has pressed, or more of the screen. */
export function lead(turn: Turn, place: string, tally: Tally, functions: readonly Candidate[]): Move | undefined {
  const { layout, forms, fields, reader } = turn.setting.context;
  const widgetsAt = ({ bounds }: Target): Widget[] =>
    layout.shown.filter(widget => widget.bounds.join() === bounds.join());
  const isOfForm = (target: Target): boolean =>
    fields.some(({ label }) => label && label === target.label) ||
    widgetsAt(target).some(
      widget => widget.role === 'text-field' || forms.some(({ submit }) => submit?.widget === widget),
    );
  // A menu is on many screens, so a label that was pressed on any is known.
  const pressed = new Set(tally.deeds().map(({ label }) => label));
  const mayLeadOn = (target: Target): boolean =>
    !pressed.has(target.label) &&
    !isOfForm(target) &&
    widgetsAt(target).every(
      widget => !widget.checkable && meaningOf({ widget, text: target.label }, reader)?.action !== 'dismiss',
    );

  const timesTried = (action: Action): number => tally.timesTried(place, action);
  const untried = rankCandidates(plain('none', ''), turn, timesTried).filter(({ action }) => !timesTried(action));
  const choice =
    functions.find(({ action }) => action.type === 'tap' && !isOfForm(action.target)) ??
    untried.find(({ action }) => action.type === 'tap' && mayLeadOn(action.target)) ??
    untried.find(({ action }) => action.type === 'swipe' && action.direction === 'up');
  return choice && { action: choice.action, reason: 'the explorer is stuck, and has not tried this' };
}
