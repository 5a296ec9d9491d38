import type { Field } from '../../context/fields/field.js';
import { withoutTimers } from '../../context/flow/changes.js';
import { findNotices, type Notice } from '../../context/flow/notices.js';
import type { Form } from '../../context/forms/form.js';
import { stableIdOf } from '../../context/forms/identity.js';
import { merge, type Constraints } from '../../fill/constraints/constraints.js';
import { typableIn } from '../../fill/form-rules.js';
import type { FieldHistory } from '../../fill/history.js';
import { asksForAccount, namesSomethingNew } from '../../fill/recall.js';
import { promisesMail } from '../../guard/mail.js';
import { digest } from '../../support/hash.js';
import { factsOf, pushBounded, type FormRun, type TrackedField } from '../state.js';
import type { Turn } from '../turn.js';
import { viewOf, type FormView } from './view.js';

const mostFields = 60;

export const asciiOnly: Constraints = { forbids: ['non-ascii'] };

export function startRun(turn: Turn, form: Form): FormRun {
  const { app } = turn.setting.context;
  const run: FormRun = {
    id: form.id,
    name: nameOf(form),
    purpose: form.purpose,
    packageName: app.packageName,
    activity: app.activity,
    fields: [],
    familiar: [],
    phase: 'filling',
    last: 'start',
    reached: [],
    hasScrolled: false,
    ticked: [],
    ticksAll: false,
    heard: [],
    handled: [],
    hasChanged: true,
    submits: 0,
    guesses: 0,
    promisesMail: promisesMail(form, turn.guard.screen),
    editsExisting: turn.guard.editsExisting(form),
    waits: 0,
    steps: 0,
  };
  trackNewcomers(turn, run, viewOf(turn, run, form));
  return run;
}

/** "Add mailbox" says more than a page's title, and that more than "Save". */
export function nameOf({ purpose, submit, headings, fields }: Form): string {
  if (purpose !== 'other') return purpose;
  const caption = submit?.text ?? '';
  const heading = caption.includes(' ') ? undefined : headings.find(text => text.length <= 40);
  return heading ?? (caption || fields[0]?.label || 'unnamed');
}

/** Adds the fields that have come into sight, each in its place. Returns whether there were any. */
export function trackNewcomers(turn: Turn, run: FormRun, { sightings, newcomers }: FormView): boolean {
  const room = newcomers.slice(0, Math.max(0, mostFields - run.fields.length));
  for (const field of room) {
    const next = sightings.find(other => other.field.widget.index > field.widget.index)?.tracked;
    const at = next ? run.fields.indexOf(next) : run.fields.length;
    run.fields.splice(at, 0, track(field, run.fields.slice(0, at), turn, run));
  }
  return room.length > 0;
}

function track(field: Field, above: readonly TrackedField[], turn: Turn, run: FormRun): TrackedField {
  const { type, widget, box } = field;
  // After a scroll, a nameless field may be numbered like one that we have.
  const id = run.fields.some(({ facts }) => facts.id === field.id) ? digest(field.id, run.fields.length) : field.id;
  const originalType = type === 'password-confirm' ? 'password' : field.confirms?.type;
  const history = turn.setting.memory.history(run.purpose, id);
  if (
    namesSomethingNew(field, run.purpose, turn.setting.context.reader) &&
    !asksForAccount(field, run.purpose, history)
  )
    avoidUsedNames(field, history, turn);
  if (type === 'password' && turn.state.changedPassword && asksForAccount(field, run.purpose, history))
    history.refusesUser = true;
  const isText = turn.setting.context.fields.includes(field);
  if (isText && turn.state.typesOnlyAscii) history.constraints = merge(history.constraints, asciiOnly);
  return {
    facts: { ...factsOf(field), id },
    control: isText ? 'text' : 'chooser',
    resourceId: stableIdOf(widget),
    isHidden: widget.password,
    confirms: above.findLast(({ facts }) => facts.type === originalType && facts.generation !== 'current')?.facts.id,
    box: box && { position: box.position, count: box.count },
    history,
    status: 'pending',
    isSeen: true,
    tries: 0,
    faults: 0,
  };
}

/** The user's values win, until it is known that they name an account which exists: the one that is signed in, say. */
function avoidUsedNames(field: Field, history: FieldHistory, { setting }: Turn): void {
  const { memory, context } = setting;
  const used = memory.usedNames();
  const own = typableIn(setting).for(field);
  const isAccountName = own?.key === 'username' || own?.key === 'email';
  const isSignedIn = (): boolean =>
    context.screen.widgets.some(
      ({ text, description }) =>
        text.length + description.length <= 60 && context.reader.read(text || description).has('functions', 'log-out'),
    );
  if (own && (used.includes(own.value) || (isAccountName && isSignedIn()))) history.refusesUser = true;
  history.used = used;
}

export function keyOf(text: string): string {
  return digest(text).slice(0, 8);
}

/** The texts on the screen that the form did not have before. */
export function newsOf(turn: Turn, run: FormRun): Notice[] {
  const familiar = new Set(run.familiar);
  const { layout } = turn.setting.context;
  return findNotices(layout).filter(notice => notice.isError || !familiar.has(timelessKeyOf(notice, turn)));
}

export function makeFamiliar(turn: Turn, run: FormRun, notices: readonly Notice[]): void {
  const keys = notices.filter(({ isError }) => !isError).map(notice => timelessKeyOf(notice, turn));
  pushBounded(run.familiar, 1200, ...new Set(keys));
}

/** A countdown that has ticked is no news. A bare time may be a result. */
export function timelessKeyOf({ text }: Notice, { setting }: Turn): string {
  const timeless = withoutTimers(text, setting.context.reader);
  return keyOf(timeless || text);
}
