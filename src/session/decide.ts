import { controlSaying, findDialog } from '../context/flow/dialogs.js';
import { findObstacle, findPermission, type Obstacle } from '../context/flow/obstacles.js';
import { scrollerOf, viewportOf } from '../context/flow/scrolling.js';
import { describeHold } from '../guard/hold.js';
import { digest } from '../support/hash.js';
import { once } from '../support/once.js';
import { targetOf } from '../policy/action.js';
import { beginForm, isHeldBack } from './forms/begin.js';
import { isDue, isSameForm } from './forms/due.js';
import { stepRun } from './forms/run.js';
import { pushBounded } from './state.js';
import { isHeld, plain, press, type Move, type Turn } from './turn.js';

const longestStreak = 30;

/** Gets the caller past whatever blocks it, and otherwise leaves it alone. */
export async function decide(turn: Turn): Promise<Move> {
  const { state, setting } = turn;
  const { context } = setting;
  const permission = findPermission(context);
  const obstacle = once(() => findObstacle(context));
  const move =
    pass(permission, turn) ??
    (await continueForm(turn)) ??
    dismissSuccess(turn) ??
    pass(obstacle(), turn) ??
    (await (turn.pursue?.(form => isDue(form, turn) && !turn.guard.submit(form)) ??
      turn.explore?.() ??
      startForm(turn))) ??
    plain('none', whyNothing(turn));
  state.toasts = [];
  // With a goal or our own explorer the caller never has the turn, but their moves lead elsewhere as the caller's do.
  if (
    move.action.type === 'none' ||
    ((turn.pursue ?? turn.explore) && !state.run && (!move.part || move.part.of === 'goal'))
  ) {
    state.streak = 0;
    // Past them, the same obstacles may fairly come again, as after the app's data is cleared.
    if (!permission && !obstacle()) state.pressed = [];
    noteLeaving(turn);
  }
  return move;
}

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

function pass(obstacle: Obstacle | undefined, turn: Turn): Move | undefined {
  const { state, guard } = turn;
  const { layout } = turn.setting.context;
  if (!obstacle || state.streak >= longestStreak) return undefined;
  const { kind, exit, ticks } = obstacle;
  const viewport = viewportOf(layout);
  const atMost = (times: number, key: string, move: Move): Move | undefined => {
    if (state.pressed.filter(earlier => earlier === key).length >= times) return undefined;
    pushBounded(state.pressed, 60, key);
    state.streak++;
    return { ...move, part: { of: kind } };
  };

  if (exit && isHeld(guard.press(exit.widget), turn)) return undefined;
  const key = digest(viewport, exit?.text);
  // A box that is not marked as required is ticked only once the screen has shown that it wants one.
  const isBlocked = !exit?.widget.enabled || state.pressed.includes(key);
  for (const { id, widget, label, isRequired } of ticks) {
    if (!(isRequired || isBlocked) || isHeld(guard.press(widget), turn)) continue;
    const move = atMost(1, id, press({ widget, text: label }, 'the screen needs it ticked'));
    if (move) return move;
  }
  if (exit?.widget.enabled) return atMost(2, key, press(exit, `gets past the ${kind} screen`));
  if (guard.judge({ type: 'swipe' })) return undefined;
  // Some terms must be read to their end before they can be accepted.
  const scroller = scrollerOf(undefined, layout);
  return (
    scroller &&
    atMost(1, viewport, {
      action: { type: 'swipe', direction: 'up', target: targetOf(scroller, '') },
      reason: `the way past the ${kind} screen is below`,
    })
  );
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
