import type { Notice } from '../../context/flow/notices.js';
import { isEmpty, merge } from '../../fill/constraints/constraints.js';
import { toneOf } from '../../fill/messages/read-message.js';
import { pushBounded, type FormRun, type TrackedField } from '../state.js';
import type { Turn } from '../turn.js';
import { blame, breaksRule, placeAmong, type Charge } from './blame.js';
import { textOf } from './field-text.js';
import { mend } from './mend.js';
import { keyOf, newsOf } from './tracking.js';
import type { FormView } from './view.js';

export function toneIn({ text, isError }: Notice, turn: Turn): ReturnType<typeof toneOf> {
  if (isError) return 'complaint';
  const { language } = turn.setting.context.reader;
  // Our own value may read like a rule: "The domain example.com has been added."
  const typed = turn.state.run?.fields.map(tracked => textOf(tracked, turn) ?? '') ?? [];
  const quoted = typed.find(value => value.length >= 5 && text.includes(value));
  return quoted && toneOf(text.replace(quoted, 'it'), language) === 'success' ? 'success' : toneOf(text, language);
}

/** What is new on the screen and reads as a complaint, or stands right by a field as only a complaint would. */
export function complaintsOn(turn: Turn, run: FormRun, view: FormView): Notice[] {
  const isOurValue = ({ text }: Notice): boolean => run.fields.some(tracked => textOf(tracked, turn) === text);
  return newsOf(turn, run)
    .filter(notice => /\p{L}/u.test(notice.text) && !isOurValue(notice))
    .slice(0, 60)
    .filter(notice => {
      const tone = toneIn(notice, turn);
      if (tone !== 'neutral') return tone === 'complaint';
      const place = run.submits ? placeAmong(notice, turn, run, view) : undefined;
      if (
        !place?.isClose ||
        notice.text === place.tracked.facts.label ||
        (run.purpose === 'search' && run.fields.length === 1)
      )
        return false;
      // Under the last field is also where a calculator puts its result.
      const charge = place.isSure || !/\d/.test(notice.text) ? undefined : blame(notice, turn, run, view);
      return !charge || breaksRule(charge, turn);
    });
}

/** Ties each complaint to its field and mends that. Those that name no field are left to guesswork. */
export function heedComplaints(turn: Turn, run: FormRun, view: FormView): void {
  const notices: Notice[] = [...run.heard.splice(0).map(text => ({ text })), ...complaintsOn(turn, run, view)];
  const charges: Charge[] = [];
  for (const notice of notices) {
    if (turn.setting.context.reader.read(notice.text).has('cues', 'consent')) run.ticksAll = true;
    const charge = blame(notice, turn, run, view);
    const key = keyOf(`${charge?.tracked.facts.id ?? ''} ${notice.text}`);
    if (run.handled.includes(key) || !charge || !isCurrent(charge, turn, run)) continue;
    pushBounded(run.handled, 100, key);
    charges.push(charge);
  }
  for (const charge of withoutStale(combine(charges), turn)) mend(charge, turn, run);
}

/**
 * After a submit, a complaint is about the value that was submitted. While typing it counts only if it states a rule
 * that the value breaks, since many apps complain of a half-filled form, or leave an old message up.
 */
function isCurrent({ tracked, message }: Charge, turn: Turn, run: FormRun): boolean {
  if (!tracked.entry) return false;
  if (
    run.submits > 0 &&
    run.last !== 'type' &&
    !tracked.tries &&
    (tracked.status !== 'pending' || tracked.isHidden || !tracked.isSeen)
  )
    return true;
  const isBroken = breaksRule({ tracked, message }, turn) || (message.complaints.has('taken') && !run.submits);
  return tracked.status === 'typed' && isBroken && tracked.tries < 3 && tracked.entry.source !== 'user';
}

/** Several complaints about one field are read against the same value, and so are mended together. */
function combine(charges: readonly Charge[]): Charge[] {
  const byField = new Map<TrackedField, Charge>();
  for (const charge of charges) {
    const first = byField.get(charge.tracked);
    byField.set(charge.tracked, first ? joined(first, charge) : charge);
  }
  return [...byField.values()];
}

function joined(a: Charge, b: Charge): Charge {
  const message = {
    constraints: merge(a.message.constraints, b.message.constraints),
    complaints: new Set([...a.message.complaints, ...b.message.complaints]),
    relation: a.message.relation ?? b.message.relation,
  };
  return { tracked: a.tracked, text: `${a.text} ${b.text}`, message, other: a.other ?? b.other };
}

/** Some apps leave a mended field's message up while they complain of the next field. */
function withoutStale(charges: readonly Charge[], turn: Turn): readonly Charge[] {
  const isStale = ({ tracked, text, message }: Charge): boolean =>
    tracked.history.messages.includes(text) && !isEmpty(message.constraints) && !breaksRule({ tracked, message }, turn);
  const fresh = charges.filter(charge => !isStale(charge));
  return fresh.length ? fresh : charges;
}
