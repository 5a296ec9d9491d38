import type { Form } from '../../context/forms/form.js';
import { isHeld, type Move, type Turn } from '../turn.js';
import { isSameForm } from './due.js';
import { stepRun } from './run.js';
import { nameOf, startRun } from './tracking.js';

export function beginForm(form: Form, turn: Turn): Promise<Move | undefined> {
  const { state, setting } = turn;
  state.finished = state.finished.filter(finished => !isSameForm(finished, form));
  state.locale ??= setting.persona.locale.tag;
  state.run = startRun(turn, form);
  return stepRun(turn, state.run);
}

/** A form that is held back is not begun, so nothing is typed into it or ticked on it. */
export function isHeldBack(form: Form, turn: Turn): boolean {
  const hold = turn.guard.submit(form);
  if (!isHeld(hold, turn)) return false;
  const { why, remedy } = hold;
  if (turn.guard.isInApp() && hold.cause !== 'repeat')
    turn.report.outcome ??= { result: 'given-up', form: form.id, name: nameOf(form), submits: 0, why, remedy };
  return true;
}
