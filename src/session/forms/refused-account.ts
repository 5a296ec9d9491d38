import { pressables } from '../../context/flow/dialogs.js';
import { meaningOf } from '../../context/forms/controls.js';
import { isAccountDetail } from '../../fill/history.js';
import { readMessage } from '../../fill/messages/read-message.js';
import type { FormRun } from '../state.js';
import { press, type Move, type Turn } from '../turn.js';
import { complaintsOn } from './complaints.js';
import { textOf } from './field-text.js';
import { giveUp } from './filling.js';
import { refuse } from './mend.js';
import { makeFamiliar, newsOf } from './tracking.js';
import type { FormView } from './view.js';

/** An account that the app does not know cannot be guessed, and more tries might lock it. */
export function stopAtRefusedAccount(turn: Turn, run: FormRun, view: FormView): Move | undefined {
  if (run.purpose !== 'sign-in' || turn.report.outcome?.result !== 'rejected') return undefined;
  if (run.fields.some(({ facts, entry }) => isAccountDetail(facts.type) && entry?.source === 'user'))
    return retryChangedPassword(turn, run)
      ? undefined
      : giveUp(turn, run, 'the app refused your account; check "values"');

  const { context, calendar } = turn.setting;
  const texts = [...run.heard, ...complaintsOn(turn, run, view).map(({ text }) => text)];
  const isUnknown = (text: string): boolean =>
    readMessage(text, context.reader.language, { type: 'password', calendar }).complaints.has('unknown-account');
  if (!texts.some(isUnknown)) return undefined;
  const refusal = giveUp(turn, run, 'it needs an account; give one in "values"');
  const signUp = pressables(context).find(
    control => control.widget !== view.submit?.widget && meaningOf(control, context.reader)?.action === 'sign-up',
  );
  return signUp && !turn.guard.press(signUp.widget)
    ? press(signUp, 'the app does not know the account, so one is made')
    : refusal;
}

/** We may have changed the test account's password in an earlier session. */
function retryChangedPassword(turn: Turn, run: FormRun): boolean {
  const field = run.fields.find(({ facts, entry }) => facts.type === 'password' && entry?.source === 'user');
  const { changedPassword } = turn.setting.memory.account();
  if (!field || changedPassword === undefined || changedPassword === textOf(field, turn)) return false;
  refuse(field, turn, run);
  field.entry = {
    value: changedPassword,
    source: 'memory',
    reason: 'Fillip changed the password to this',
    constraints: {},
  };
  // The complaint is answered, and must not be blamed on another field.
  makeFamiliar(turn, run, newsOf(turn, run));
  run.heard = [];
  return true;
}
