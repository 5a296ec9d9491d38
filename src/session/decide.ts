import { controlSaying, findDialog } from '../context/flow/dialogs.js';
import { describeHold } from '../guard/hold.js';
import { beginForm, isHeldBack } from './forms/begin.js';
import { isDue, isSameForm } from './forms/due.js';
import { stepRun } from './forms/run.js';
import { meetObstacles } from './obstacles.js';
import { plain, press, type Move, type Turn } from './turn.js';

type Decider = (turn: Turn) => Move | undefined | Promise<Move | undefined>;

/** The first that has a move makes it. With none, the caller has the turn. */
export async function decide(turn: Turn): Promise<Move> {
  const { state } = turn;
  const { passPermission, passOther } = meetObstacles(turn);
  const inOrder: Decider[] = [passPermission, continueForm, dismissSuccess, passOther, pursueGoal, explore, startForm];
  let move: Move | undefined;
  for (const decider of inOrder) move ??= await decider(turn);
  move ??= plain('none', whyNothing(turn));
  state.toasts = [];
  // With a goal or our own explorer the caller never has the turn, but their moves lead elsewhere as the caller's do.
  const isOwnWay = (turn.pursue ?? turn.explore) && !state.run && (!move.part || move.part.of === 'goal');
  if (move.action.type === 'none' || isOwnWay) noteLeaving(turn);
  return move;
}

const pursueGoal: Decider = turn => turn.pursue?.(form => isDue(form, turn) && !turn.guard.submit(form));
const explore: Decider = turn => turn.explore?.();

async function continueForm(turn: Turn): Promise<Move | undefined> {
  const { state, report } = turn;
  const move = state.run && (await stepRun(turn, state.run));
  if (move ?? !(state.goal && report.outcome)) return move;
  // A message or an obstacle may take this turn from the goal, which must still hear that its form was passed.
  const { settleForm, awaitsProof } = await import('./goal/settle-form.js');
  settleForm(turn);
  if (awaitsProof(turn)) state.mayDismiss = undefined;
  return undefined;
}

function noteLeaving({ state, report, setting: { context } }: Turn): void {
  const isCovered = report.outcome !== undefined && findDialog(context) !== undefined;
  for (const finished of state.finished.filter(({ wasLeft }) => !wasLeft)) {
    const isHere = context.forms.some(form => isSameForm(finished, form));
    // The message that a form was passed only covers it, if the form is still there afterwards.
    if (!isHere) finished.wasLeft = finished !== state.finished.at(-1) || !isCovered;
    else if (finished.passedTo && finished.purpose !== 'sign-in') finished.passedTo = 'itself';
  }
}

function dismissSuccess({ state, guard, setting: { context } }: Turn): Move | undefined {
  const dialog = state.mayDismiss ? findDialog(context) : undefined;
  state.mayDismiss = undefined;
  const closer = dialog && controlSaying('acknowledge', dialog.buttons, context.reader);
  return closer && !guard.press(closer.widget) ? press(closer, "closes the app's message") : undefined;
}

async function startForm(turn: Turn): Promise<Move | undefined> {
  // The home screen's search box is no part of the app.
  const due = turn.guard.isAtHome() ? [] : turn.setting.context.forms.filter(form => isDue(form, turn));
  const form = due.find(form => !isHeldBack(form, turn));
  return form && beginForm(form, turn);
}

function whyNothing({ guard, report, setting }: Turn): string {
  const hold = report.heldBack[0] ?? guard.stay();
  if (hold && !report.heldBack.length) report.heldBack.push(hold);
  if (hold) return describeHold(hold);
  return setting.context.fields.length ? 'this form has had its turn' : 'nothing here blocks the way';
}
