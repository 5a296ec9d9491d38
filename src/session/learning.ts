// Keeps what a form has taught: for later sessions in the app's memory, and for the guard in this one's history.
import { kindOf, type Kind } from '../context/kinds.js';
import { isTemporal } from '../fill/constraints/calendar.js';
import type { Setting } from '../fill/form-rules.js';
import { isAccountDetail, type Account } from '../fill/history.js';
import { namesSomethingNew } from '../fill/recall.js';
import { withCreated } from '../guard/history.js';
import type { Findings, FormRun, Over, TrackedField } from '../policy/form/state.js';
import { textOf } from '../policy/form/view.js';
import { clip } from '../support/clip.js';
import { isHeld, type Turn } from './turn.js';

export const itemKinds: Kind[] = ['title', 'message', 'full-name', 'first-name', 'organization', 'street', 'other'];

/** Guesses and refusals that a later try may prove wrong are kept only once the form is accepted. */
export function keepFindings(found: Findings, { fields, purpose }: FormRun, turn: Turn): void {
  const { report, setting } = turn;
  const { memory } = setting;
  if (found.outcome) report.outcome = found.outcome;
  report.lessons.push(...found.lessons);
  for (const hold of found.heldBack) isHeld(hold, turn);
  memory.addUsedNames(found.usedNames);
  for (const { facts, history } of fields.filter(({ facts }) => found.learnt.includes(facts.id))) {
    const { constraints, isUnique, messages } = history;
    memory.saveHistory(purpose, facts.id, { ...memory.history(purpose, facts.id), constraints, isUnique, messages });
  }
}

/** Noted at the submit, since an app may take a form without our noticing. */
export function keepNewNames({ fields, purpose }: FormRun, { memory, context }: Setting): void {
  const names = fields.filter(one => one.status === 'typed' && namesSomethingNew(one.facts, purpose, context.reader));
  memory.addUsedNames(names.flatMap(({ entry }) => entry?.value || []));
}

export function keepResult(run: FormRun, { result, account }: Over, turn: Turn): void {
  if (result === 'accepted') keepValues(run, turn.setting);
  if (account) keepAccount(run, account, turn);
  if (result === 'accepted' && !run.editsExisting) noteItem(run, turn);
  if ((result === 'accepted' || result === 'unknown') && run.promisesMail && run.purpose !== 'search')
    turn.report.effects.push({ kind: 'mail', what: run.name });
}

function keepValues({ fields, purpose }: FormRun, setting: Setting): void {
  const names = fields.filter(({ facts: { type } }) => type === 'email' || type === 'username');
  if (purpose === 'sign-in' || purpose === 'sign-up')
    setting.memory.addUsedNames(names.flatMap(tracked => textOf(tracked, setting) || []));
  for (const tracked of fields.filter(({ confirms, box }) => !confirms && !box)) {
    const { facts, history, entry } = tracked;
    const refusesUser = history.refusesUser && purpose !== 'sign-in' && facts.generation !== 'current';
    const accepted = entry && isWorthKeeping(tracked) ? entry.value : undefined;
    // What was refused beside other mistakes may have been sound, and the accepted value makes it moot.
    setting.memory.saveHistory(purpose, facts.id, { ...history, refused: [], refusesUser, accepted });
  }
}

/** Not the user's values, nor those that are good for one day or one try. */
function isWorthKeeping({ facts: { type }, entry, status, faults }: TrackedField): boolean {
  if (entry?.source === 'user' || type === 'otp' || type === 'code/captcha') return false;
  if (status === 'kept') return entry?.source === 'rules' && !entry.value;
  return !isTemporal(type) || faults > 0 || entry?.source !== 'rules';
}

function keepAccount(run: FormRun, account: Over['account'], { state, setting, report }: Turn): void {
  const details: Account = {};
  for (const tracked of run.fields.filter(({ status, confirms }) => status === 'typed' && !confirms)) {
    const { type, generation } = tracked.facts;
    if (isAccountDetail(type) && generation !== 'current')
      details[type] = (tracked.box ? (details[type] ?? '') : '') + (textOf(tracked, setting) ?? '');
  }
  if (account === 'changed' && details.password) details.changedPassword = details.password;
  const name = details.email ?? details.username ?? details.phone;
  // A sign-up may take several screens, but one that names both an account and its password is a new account.
  const isWhole = details.password !== undefined && name !== undefined;
  if (account === 'made' && details.password !== undefined && (isWhole || !state.history?.hasMadeAccount)) {
    state.history = { ...state.history, hasMadeAccount: true };
    report.effects.push({ kind: 'account', what: name ?? run.name });
  }
  const { changedPassword, ...known } = setting.memory.account();
  setting.memory.saveAccount({ ...(!isWhole && known), ...(changedPassword && { changedPassword }), ...details });
}

/** What a plain form has saved, by the text that most likely names it. */
function noteItem(run: FormRun, { state, setting, report }: Turn): void {
  const names = run.fields
    .filter(
      ({ facts, status, control }) =>
        status === 'typed' && control === 'text' && itemKinds.includes(kindOf(facts.type)),
    )
    .flatMap(tracked => textOf(tracked, setting) || []);
  if (run.purpose !== 'other' || !names[0] || report.effects.some(({ kind }) => kind === 'account')) return;
  state.history = withCreated(state.history ?? {}, names);
  report.effects.push({ kind: 'item', what: `${clip(names[0], 60)} (${run.name})` });
}
