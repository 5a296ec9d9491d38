// Puts a session's screens to the form policy, answers its questions, and carries its best choice out.
import type { Form } from '../context/forms/form.js';
import type { Setting } from '../fill/form-rules.js';
import { withMailed } from '../guard/history.js';
import { mailKeysOf } from '../guard/mail.js';
import { isDue } from '../policy/form/due.js';
import { valueQuestion } from '../policy/form/entries.js';
import type { Reply } from '../policy/form/filling.js';
import { begin, formPolicy, withReply } from '../policy/form/form.js';
import { Look } from '../policy/form/look.js';
import type {
  FormChoice,
  FormEvent,
  FormOrder,
  FormRun,
  FormScreen,
  FormState,
  TrackedField,
} from '../policy/form/state.js';
import { formNameOf } from '../policy/form/tracking.js';
import { textOf } from '../policy/form/view.js';
import { rankByWeights } from '../rank/weights.js';
import { referenceTo } from '../support/references.js';
import { noteSaved } from './exploring-effects.js';
import { partOf } from './form-part.js';
import { holdOfAction } from './guarding.js';
import { keepFindings, keepNewNames, keepResult } from './learning.js';
import { record } from './ranking.js';
import { noteForGoal, type SessionState } from './state.js';
import { isHeld, type Move, type NextEntry, type Turn } from './turn.js';

export function observeForm(turn: Turn): Promise<void> {
  return adopt(formPolicy.observe(turn.state.form, screenOf(turn)), turn);
}

/** A form may be over before its first move, so only one is begun in a turn. */
export async function fillForm(turn: Turn, mayBegin = true): Promise<Move | undefined> {
  const { state, clock, signal } = turn;
  const ranked = rankByWeights('form', formPolicy.propose(state.form, screenOf(turn)));
  const at = ranked.findIndex(({ form }) => !form || (mayBegin && !isHeldBack(form, turn)));
  const choice = ranked[at];
  if (!choice) return undefined;
  if (choice.form) return beginForm(choice.form, turn);
  record('form', ranked.slice(at), turn);
  if (choice.pauseMs) await clock.pause(choice.pauseMs, signal);
  return { ...take(choice, turn), next: () => followersOf(ranked.slice(at + 1), turn) };
}

export async function beginForm(form: Form, turn: Turn, order?: FormOrder): Promise<Move | undefined> {
  turn.state.locale ??= turn.setting.persona.locale.tag;
  await adopt(begin(turn.state.form, screenOf(turn), form, order), turn);
  return fillForm(turn, false);
}

export function isFormDue(form: Form, turn: Turn): boolean {
  return isDue(form, turn.state.form, screenOf(turn));
}

/** A form that is held back is not begun, so nothing is typed into it or ticked on it. */
export function isHeldBack(form: Form, turn: Turn): boolean {
  const hold = turn.guard.submit(form);
  if (!isHeld(hold, turn)) return false;
  const { why, remedy } = hold;
  if (turn.guard.isInApp() && hold.cause !== 'repeat')
    turn.report.outcome ??= {
      result: 'given-up',
      form: form.id,
      name: formNameOf(form),
      submits: 0,
      why,
      remedy,
      isHeld: true,
    };
  return true;
}

export function noteForForm(event: FormEvent, state: SessionState): void {
  state.form = formPolicy.note(state.form, event);
  noteEnd(state, {});
}

/** What the run would type straight after its first choice, were the screen to stay as it is. */
function followersOf(choices: readonly FormChoice[], turn: Turn): NextEntry[] {
  const entries: NextEntry[] = [];
  for (const choice of choices) {
    const { action, mayFollow } = choice;
    if (action.type !== 'type' || !mayFollow || holdOfAction(action, turn)) break;
    entries.push({ action, take: () => take(choice, turn) });
  }
  return entries;
}

function take(choice: FormChoice, turn: Turn): Move {
  const { state, setting } = turn;
  const { action, reason, did, entry } = choice;
  state.form = did.reduce(formPolicy.note, state.form);
  const { run } = state.form;
  const submits = did.some(({ type }) => type === 'submitted') || undefined;
  if (run && submits) keepNewNames(run, setting);
  // A move that is made once the form is over, such as to the sign-up instead, is no part of it.
  const part = run && run.phase.name !== 'over' ? partOf(choice, run, setting) : undefined;
  return { action, reason, submits, source: entry?.source, variable: entry?.key, part };
}

/** Makes a state the session's own: keeps its findings, answers its question, or tells of its end. */
async function adopt(form: FormState, turn: Turn): Promise<void> {
  const { state, setting } = turn;
  const { run, found } = (state.form = form);
  if (!run) return;
  if (found) keepFindings(found, run, turn);
  if (run.phase.name === 'asking') {
    const reply =
      run.phase.about === 'code' ? { code: await turn.findCode(run.code?.looks ?? 0) } : await valuesFor(run, turn);
    return adopt(withReply(form, screenOf(turn), reply), turn);
  }
  if (run.phase.name !== 'over') return;
  keepResult(run, run.phase, turn);
  noteSaved(run, run.phase, turn);
  const open = run.fields.filter(({ isHidden }) => !isHidden);
  noteEnd(state, Object.fromEntries(open.map(tracked => [tracked.facts.id, asOrdered(tracked, run, setting)])));
}

/** What a field was given, in the goal's own terms: a secret that it has named by its reference stays one. */
function asOrdered(tracked: TrackedField, { ordered = [] }: FormRun, setting: Setting): string {
  const reference = referenceTo(tracked.entry?.key ?? '');
  return ordered.some(({ value }) => value === reference) ? reference : (textOf(tracked, setting) ?? '');
}

async function valuesFor(run: FormRun, turn: Turn): Promise<Reply> {
  const { state, filler, report, signal } = turn;
  const question = valueQuestion(new Look(screenOf(turn), state.form, run, true));
  const { decisions, consultation } = await filler.decide(question.rules, question.fixed, () => signal);
  if (consultation) report.prompts.push(consultation.sent);
  report.calls += consultation?.tokens ? 1 : 0;
  report.tokens += consultation?.tokens ?? 0;
  return { entries: question.entriesOf(decisions) };
}

/** Tells the goal and the guard of a form that has just ended. */
function noteEnd(state: SessionState, texts: Record<string, string>): void {
  const { run } = state.form;
  if (run?.phase.name !== 'over') return;
  const { result, why, wasSent } = run.phase;
  noteForGoal({ type: 'form-ended', form: run.name, button: run.submitText, result, why, texts }, state);
  // A submit that the app has not refused may have sent its mail, however the run ends.
  const keys = mailKeysOf({ purpose: run.purpose, fields: run.fields.map(({ facts }) => facts) });
  if (run.promisesMail && wasSent) state.history = withMailed(state.history ?? {}, keys);
}

function screenOf({ setting, guard, state, maxTries, clock, pursue, explore, caller }: Turn): FormScreen {
  const ledBy = pursue ? 'goal' : explore && 'explore';
  return { setting, guard, toasts: state.toasts, maxTries, now: clock.now(), ledBy, ...caller };
}
