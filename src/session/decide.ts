import { controlSaying, findDialog } from '../context/flow/dialogs.js';
import { findObstacle, findPermission, type Obstacle } from '../context/flow/obstacles.js';
import { riskOf } from '../context/flow/risk.js';
import { scrollerOf, viewportOf } from '../context/flow/scrolling.js';
import type { Control } from '../context/forms/form.js';
import { isLauncherPackage } from '../screen/packages.js';
import { digest } from '../support/hash.js';
import { once } from '../support/once.js';
import { targetOf } from './action.js';
import { isDue, isSameForm } from './forms/due.js';
import { stepRun } from './forms/run.js';
import { startRun } from './forms/tracking.js';
import { pushBounded } from './state.js';
import { plain, press, type Move, type Turn } from './turn.js';

const longestStreak = 30;

/** Gets the caller past whatever blocks it, and otherwise leaves it alone. */
export async function decide(turn: Turn): Promise<Move> {
  const { state, setting } = turn;
  const { context } = setting;
  const permission = findPermission(context);
  const obstacle = once(() => findObstacle(context));
  const move =
    pass(permission, turn) ??
    (state.run && (await stepRun(turn, state.run))) ??
    dismissSuccess(turn) ??
    pass(obstacle(), turn) ??
    (await (turn.pursue?.(form => isDue(form, turn)) ?? startForm(turn))) ??
    plain('none', context.fields.length ? 'this form has had its turn' : 'nothing here blocks the way');
  state.toasts = [];
  // With a goal the caller never has the turn, but the goal's own moves lead elsewhere as the caller's do.
  if (move.action.type === 'none' || (turn.pursue && !state.run && (!move.part || move.part.of === 'goal'))) {
    state.streak = 0;
    // Past them, the same obstacles may fairly come again, as after the app's data is cleared.
    if (!permission && !obstacle()) state.pressed = [];
    for (const finished of state.finished) finished.wasLeft ||= !context.forms.some(form => isSameForm(finished, form));
  }
  return move;
}

function pass(obstacle: Obstacle | undefined, turn: Turn): Move | undefined {
  const { state, conduct } = turn;
  const { layout, reader } = turn.setting.context;
  if (!obstacle || state.streak >= longestStreak) return undefined;
  const { kind, exit, ticks } = obstacle;
  const viewport = viewportOf(layout);
  const atMost = (times: number, key: string, move: Move): Move | undefined => {
    if (state.pressed.filter(earlier => earlier === key).length >= times) return undefined;
    pushBounded(state.pressed, 60, key);
    state.streak++;
    return { ...move, part: { of: kind } };
  };

  const prompts =
    kind === 'permission' || layout.captions.length > 12
      ? []
      : layout.captions.map(({ text }) => text).filter(text => text.length <= 160);
  const isSafe = (control: Control): boolean => {
    const risk = riskOf(control, prompts, reader);
    return !risk || conduct.allow.includes(risk);
  };
  if (exit && !isSafe(exit)) return undefined;
  for (const { id, widget, label } of ticks) {
    const control = { widget, text: label };
    const move = isSafe(control) && atMost(1, id, press(control, 'the screen needs it ticked'));
    if (move) return move;
  }
  if (exit?.widget.enabled) return atMost(2, digest(viewport, exit.text), press(exit, `gets past the ${kind} screen`));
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

function dismissSuccess({ state, setting: { context } }: Turn): Move | undefined {
  const dialog = state.mayDismiss ? findDialog(context) : undefined;
  state.mayDismiss = undefined;
  const closer = dialog && controlSaying('acknowledge', dialog.buttons, context.reader);
  return closer && press(closer, "closes the app's message");
}

async function startForm(turn: Turn): Promise<Move | undefined> {
  const { state, setting } = turn;
  const { forms, screen } = setting.context;
  // The home screen's search box is no part of the app.
  const form = isLauncherPackage(screen.packageName) ? undefined : forms.find(form => isDue(form, turn));
  if (!form) return undefined;
  state.finished = state.finished.filter(finished => !isSameForm(finished, form));
  state.locale ??= setting.persona.locale.tag;
  state.run = startRun(turn, form);
  return stepRun(turn, state.run);
}
