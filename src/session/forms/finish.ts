import { kindOf, type Kind } from '../../context/kinds.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { isAccountDetail, type Account } from '../../fill/history.js';
import { namesSomethingNew } from '../../fill/recall.js';
import { withCreated, withMailed } from '../../guard/history.js';
import { mailKeysOf, tellsOfMail } from '../../guard/mail.js';
import { clip } from '../../support/clip.js';
import { pushBounded, type FinishedForm, type FormRun, type SessionState, type TrackedField } from '../state.js';
import type { Outcome } from '../../journal/findings.js';
import type { Turn } from '../turn.js';
import { isSameForm } from './due.js';
import { textOf } from './field-text.js';
import { remedyFor } from './remedy.js';

const itemKinds: Kind[] = ['title', 'message', 'full-name', 'first-name', 'organization', 'street', 'other'];

/** Why a form ended as it did: a sentence of ours, or one with the facts behind it. */
export type Grounds = string | Pick<Outcome, 'why' | 'message' | 'isHeld'>;

export function appSaid(message: string): Grounds {
  return { why: `the app said "${message}"`, message };
}

export function reportOutcome(turn: Turn, run: FormRun, result: Outcome['result'], why: Grounds): void {
  const grounds = typeof why === 'string' ? { why } : why;
  turn.report.outcome = { result, form: run.id, name: run.name, submits: run.submits, ...grounds };
}

/** Noted at the submit, since an app may take a form without our noticing. */
export function rememberNewNames(turn: Turn, run: FormRun): void {
  const { memory, context } = turn.setting;
  const names = run.fields.filter(
    ({ facts, status }) => status === 'typed' && namesSomethingNew(facts, run.purpose, context.reader),
  );
  memory.addUsedNames(names.flatMap(({ entry }) => entry?.value || []));
}

/** Ends the run, and keeps what it taught. */
export function finish(
  turn: Turn,
  run: FormRun,
  result: Exclude<Outcome['result'], 'rejected'>,
  why: Grounds,
  remedy?: string,
): void {
  reportOutcome(turn, run, result, why);
  if (result === 'given-up' && turn.report.outcome)
    turn.report.outcome.remedy = (remedy ?? remedyFor(run)) || undefined;
  if (result === 'accepted') {
    rememberValues(turn, run);
    rememberAccount(turn, run);
    if (!run.editsExisting) noteItem(turn, run);
  }
  if (result !== 'given-up' && run.purpose !== 'search') {
    run.promisesMail ||= tellsOfMail(turn.guard.screen, turn.state.toasts);
    if (run.promisesMail) turn.report.effects.push({ kind: 'mail', what: run.name });
  }
  const known = { ids: idsOf(run), purpose: run.purpose };
  const isStillHere = turn.setting.context.forms.some(form => isSameForm(known, form));
  const hasLedOn = !isStillHere || run.purpose === 'sign-in';
  setAside(
    turn.state,
    run,
    result === 'given-up',
    result === 'given-up' ? undefined : hasLedOn ? 'elsewhere' : 'itself',
  );
}

/** Ends the run so that it does not start again at once, or ever if it is given up. */
export function setAside(
  state: SessionState,
  run: FormRun,
  isGivenUp: boolean,
  passedTo?: FinishedForm['passedTo'],
): void {
  dropRun(state, run);
  pushBounded(state.finished, 100, { ids: idsOf(run), purpose: run.purpose, isGivenUp, passedTo, wasLeft: false });
}

/** A submit that the app has not refused may have sent its mail, however the run ends. */
export function dropRun(state: SessionState, run: FormRun): void {
  state.run = undefined;
  if (run.promisesMail && run.phase === 'submitted')
    state.history = withMailed(
      state.history ?? {},
      mailKeysOf({ purpose: run.purpose, fields: run.fields.map(({ facts }) => facts) }),
    );
}

/** What a plain form has saved, by the text that most likely names it. */
function noteItem(turn: Turn, run: FormRun): void {
  const named = run.fields.filter(
    ({ facts, status, control }) => status === 'typed' && control === 'text' && itemKinds.includes(kindOf(facts.type)),
  );
  const names = named.flatMap(tracked => textOf(tracked, turn) || []);
  if (run.purpose !== 'other' || !names[0] || turn.report.effects.some(({ kind }) => kind === 'account')) return;
  turn.state.history = withCreated(turn.state.history ?? {}, names);
  turn.report.effects.push({ kind: 'item', what: `${clip(names[0], 60)} (${run.name})` });
}

function idsOf({ fields }: FormRun): string[] {
  return fields.map(({ facts }) => facts.id);
}

function rememberValues(turn: Turn, run: FormRun): void {
  const names = run.fields.filter(({ facts: { type } }) => type === 'email' || type === 'username');
  if (run.purpose === 'sign-in' || run.purpose === 'sign-up')
    turn.setting.memory.addUsedNames(names.flatMap(tracked => textOf(tracked, turn) || []));
  for (const tracked of run.fields.filter(({ confirms, box }) => !confirms && !box)) {
    const { facts, history, entry } = tracked;
    const isOwnCredential = run.purpose === 'sign-in' || facts.generation === 'current';
    const refusesUser = history.refusesUser && !isOwnCredential;
    const accepted = entry && isWorthKeeping(tracked) ? entry.value : undefined;
    // What was refused beside other mistakes may have been sound, and the accepted value makes it moot.
    turn.setting.memory.saveHistory(run.purpose, facts.id, {
      ...history,
      refused: [],
      refusesUser,
      accepted,
    });
  }
}

/** Not the user's values, nor those that are good for one day or one try. */
function isWorthKeeping({ facts: { type }, entry, status, faults }: TrackedField): boolean {
  if (entry?.source === 'user' || type === 'otp' || type === 'code/captcha') return false;
  if (status === 'kept') return entry?.source === 'rules' && !entry.value;
  return !isTemporal(type) || faults > 0 || entry?.source !== 'rules';
}

export function rememberAccount(turn: Turn, run: FormRun): void {
  const { state, setting } = turn;
  const typed = run.fields.filter(({ status, confirms }) => status === 'typed' && !confirms);
  state.isSignedIn ||= run.purpose === 'sign-in';

  const setsSecret = run.fields.some(({ confirms, isHidden }) => confirms && isHidden);
  // Once signed in, a form like a sign-up is an administrator's, and makes somebody else's account.
  const isSignUp =
    (run.purpose === 'sign-up' || (run.purpose === 'other' && setsSecret)) && !(state.isSignedIn && typed.length > 1);
  if (!isSignUp && run.purpose !== 'change-password') return;
  const details: Account = {};
  for (const tracked of typed) {
    const { type, generation } = tracked.facts;
    if (isAccountDetail(type) && generation !== 'current')
      details[type] = (tracked.box ? (details[type] ?? '') : '') + (textOf(tracked, turn) ?? '');
  }
  if (run.purpose === 'change-password' && details.password) details.changedPassword = details.password;
  // A sign-up may take several screens, but one that names both an account and its password is a new account.
  const isWhole = details.password !== undefined && (details.email ?? details.username ?? details.phone) !== undefined;
  if (isSignUp && (isWhole || (details.password !== undefined && !state.history?.hasMadeAccount))) {
    state.history = { ...state.history, hasMadeAccount: true };
    turn.report.effects.push({ kind: 'account', what: details.email ?? details.username ?? details.phone ?? run.name });
  }
  const { changedPassword, ...known } = setting.memory.account();
  setting.memory.saveAccount({ ...(!isWhole && known), ...(changedPassword && { changedPassword }), ...details });
  state.changedPassword = run.purpose === 'change-password';
  state.finished = state.finished.filter(({ purpose }) => purpose !== 'sign-in');
}
