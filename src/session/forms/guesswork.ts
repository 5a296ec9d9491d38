import { categoryOf, hasCheckDigit, kindOf, type FieldType } from '../../context/kinds.js';
import { merge } from '../../fill/constraints/constraints.js';
import { isAccountDetail } from '../../fill/history.js';
import { namesSomethingNew } from '../../fill/recall.js';
import type { FormRun, TrackedField } from '../state.js';
import type { Turn } from '../turn.js';
import { textOf } from './field-text.js';
import { anotherFormat, refuse, reopen } from './mend.js';

/** The app refused the form and named no field, so the likeliest culprits change. Returns whether any could. */
export function guess(turn: Turn, run: FormRun): boolean {
  const focused = run.fields.find(({ facts }) => facts.id === run.refocused);
  run.refocused = undefined;
  if (focused?.entry && focused.faults < 2 && isOurs(focused, run)) {
    vary(focused, turn, run);
    turn.report.lessons.push({ field: focused.facts.id, label: focused.facts.label, message: '', rules: [] });
    return true;
  }
  const round = run.guesses++;
  const fields = run.fields.filter(({ confirms, box, entry }) => entry && !confirms && !box?.position);
  // Changes that can hardly do harm are all made at once, as every submit counts.
  const harmless = round === 0 ? fields.filter(tracked => makeHarmlessChange(tracked, turn, run)) : [];
  const suspects = fields
    .filter(tracked => !harmless.includes(tracked) && isOurs(tracked, run))
    .sort((a, b) => suspicion(b) - suspicion(a));
  const varied = suspects.slice(0, round === 0 ? Number(!harmless.length) : 2);
  for (const tracked of varied) vary(tracked, turn, run);
  for (const { facts } of [...harmless, ...varied])
    turn.report.lessons.push({ field: facts.id, label: facts.label, message: '', rules: [] });
  return harmless.length + varied.length > 0;
}

function vary(tracked: TrackedField, turn: Turn, run: FormRun): void {
  tracked.history.constraints = merge(tracked.history.constraints, anotherFormat(tracked, turn));
  refuse(tracked, turn, run);
}

function makeHarmlessChange(tracked: TrackedField, turn: Turn, run: FormRun): boolean {
  const { facts, status, control, entry } = tracked;
  const value = textOf(tracked, turn);
  if (status === 'kept' && !value && facts.required !== false && facts.type !== 'code/promo') {
    tracked.faults++;
    reopen(tracked, run);
    return true;
  }
  if (status === 'kept' || control === 'chooser' || !value) return false;
  const isOptional =
    entry?.source !== 'user' && (facts.required === false || facts.type === 'code/promo') && run.fields.length > 1;
  const mayBeTaken = namesSomethingNew(facts, run.purpose, turn.setting.context.reader);
  if (isOptional || mayBeTaken) refuse(tracked, turn, run, isOptional);
  return isOptional || mayBeTaken;
}

/** Varying the user's sign-in details would only lock the account. */
function isOurs({ entry, facts }: TrackedField, run: FormRun): boolean {
  return (
    entry?.source !== 'user' &&
    !(entry?.source === 'memory' && run.purpose === 'sign-in' && isAccountDetail(facts.type))
  );
}

function suspicion({ facts: { type, confidence }, faults, status }: TrackedField): number {
  return fallibility(type) + (1 - confidence) * 1.5 - faults * 0.7 - (status === 'kept' ? 1.5 : 0);
}

const plainKinds = ['first-name', 'last-name', 'full-name', 'message', 'city', 'street', 'email', 'search'];
const manyFormedKinds = ['phone', 'date', 'birth-date', 'code', 'password', 'username'];

/** By how many ways there are for our value of a type to be wrong. One with a check digit has a single form. */
function fallibility(type: FieldType): number {
  if (hasCheckDigit(type) || plainKinds.includes(kindOf(type))) return 0;
  if (manyFormedKinds.includes(kindOf(type))) return 1;
  return categoryOf(type) === 'numeric' ? 0.8 : 0.6;
}
