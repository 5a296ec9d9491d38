import { findDialog } from '../context/flow/dialogs.js';
import { meaningOf } from '../context/forms/controls.js';
import { sameBounds } from '../screen/bounds.js';
import type { Widget } from '../screen/screen.js';
import type { Action, Target } from './action.js';
import { rankCandidates, type Candidate } from './candidates.js';
import type { SessionState } from './state.js';
import { isStuck } from './stuck.js';
import type { Tally } from './tally.js';
import { plain, type Move, type Turn } from './turn.js';

/** Actions in a row that stay on one screen: the caller's before it is led, and ours before a known way out is taken. */
const patience = 2;
/** After so many leads the caller gets a turn. Known ways out may lead in a circle, so they end sooner. */
const [mostInRow, mostWithExits] = [20, 4];
/** A way out that was taken so often from one screen has not got the caller anywhere. */
const mostTries = 4;

/** The caller is stuck or getting there, or the last lead has opened a menu, from which it would pick at random. */
export function needsLead({ state, setting }: Turn, place: string): boolean {
  if ((state.leadsInRow ?? 0) >= mostInRow) return false;
  const latest = state.recent.slice(-patience);
  const isIdle = latest.length === patience && latest.every(earlier => earlier === place);
  return isIdle || isStuck(state, place) || (state.lead !== undefined && findDialog(setting.context) !== undefined);
}

/**
 * Where nothing blocks the caller: the start of an untried function,
 * a control that nobody has pressed, a known way out, or more of the screen.
 */
export function lead(turn: Turn, place: string, tally: Tally, functions: readonly Candidate[]): Move | undefined {
  const { layout, forms, fields, reader } = turn.setting.context;
  const widgetsAt = ({ bounds }: Target): Widget[] => layout.shown.filter(widget => sameBounds(widget.bounds, bounds));
  const isOfForm = (target: Target): boolean =>
    fields.some(({ label }) => label && label === target.label) ||
    widgetsAt(target).some(
      widget =>
        ['text-field', 'dropdown'].includes(widget.role) || forms.some(({ submit }) => submit?.widget === widget),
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
  const ranked = rankCandidates(plain('none', ''), turn, timesTried);
  const untried = ranked.filter(({ action }) => !timesTried(action));
  const fresh = untried.find(({ action }) => action.type === 'tap' && mayLeadOn(action.target));
  const timesLedOn = ({ action }: Candidate): number =>
    action.type === 'tap' && !isOfForm(action.target) && timesTried(action) < mostTries
      ? tally.timesLedOn(action.target.label)
      : 0;
  const exits = (turn.state.leadsInRow ?? 0) < mostWithExits ? ranked.filter(timesLedOn) : [];
  const [exit] = exits.sort((a, b) => timesLedOn(a) - timesLedOn(b));
  const count = turn.state.lead?.place === place ? turn.state.lead.count : 0;
  const choice =
    functions.find(({ action }) => action.type === 'tap' && !isOfForm(action.target)) ??
    (count === patience ? (exit ?? fresh) : (fresh ?? (count < patience ? exit : undefined))) ??
    untried.find(({ action }) => action.type === 'swipe' && action.direction === 'up');
  const why = choice === exit ? 'this has led elsewhere before' : 'has not tried this';
  return choice && { action: choice.action, reason: `the explorer is getting nowhere, and ${why}` };
}

/** With no place, the answer was no lead. */
export function noteLead(state: SessionState, place: string | undefined, { type }: Action): void {
  const earlier = state.lead?.place === place ? (state.lead?.count ?? 0) : 0;
  state.lead = place === undefined ? undefined : { place, count: earlier + 1 };
  if (place !== undefined) state.leadsInRow = (state.leadsInRow ?? 0) + 1;
  else if (type === 'none') state.leadsInRow = undefined;
}
