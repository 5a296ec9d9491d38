import type { Notice } from '../../context/flow/notices.js';
import { isEmpty, merge } from '../../fill/constraints/constraints.js';
import { pushBounded } from '../../support/bounded.js';
import { textKeyOf } from '../../support/hash.js';
import { blame, breaksRule, placeAmong, type Charge } from './blame.js';
import { refusesRequest } from './codes.js';
import type { Look } from './look.js';
import { mend } from './mend.js';
import type { TrackedField } from './state.js';

/** What is new on the screen and reads as a complaint, or stands right by a field as only a complaint would. */
export function complaintsOn(look: Look): Notice[] {
  const { run } = look;
  const isOurValue = ({ text }: Notice): boolean => run.fields.some(tracked => look.textOf(tracked) === text);
  return look
    .news()
    .filter(notice => /\p{L}/u.test(notice.text) && !isOurValue(notice))
    .slice(0, 60)
    .filter(notice => {
      const tone = look.toneOf(notice);
      if (tone !== 'neutral') return tone === 'complaint';
      const place = run.submits ? placeAmong(notice, look) : undefined;
      if (
        !place?.isClose ||
        notice.text === place.tracked.facts.label ||
        (run.purpose === 'search' && run.fields.length === 1)
      )
        return false;
      // Under the last field is also where a calculator puts its result.
      const charge = place.isSure || !/\d/.test(notice.text) ? undefined : blame(notice, look);
      return !charge || breaksRule(charge, look);
    });
}

/** Ties each complaint to its field and mends that. Those that name no field are left to guesswork. */
export function heedComplaints(look: Look): void {
  const { run } = look;
  const notices: Notice[] = [...run.heard.splice(0).map(text => ({ text })), ...complaintsOn(look)];
  // Several complaints about one field are read against the same value, and so are mended together.
  const charges = new Map<TrackedField, Charge>();
  for (const notice of notices) {
    if (look.context.reader.read(notice.text).has('cues', 'consent')) run.ticksAll = true;
    const charge = blame(notice, look);
    const key = textKeyOf(`${charge?.tracked.facts.id ?? ''} ${notice.text}`);
    if (run.handled.includes(key) || !charge || !isCurrent(charge, look)) continue;
    pushBounded(run.handled, 100, key);
    const first = charges.get(charge.tracked);
    charges.set(charge.tracked, first ? joined(first, charge) : charge);
  }
  for (const charge of withoutNamed(withoutStale([...charges.values()], look), look)) mend(charge, look);
}

/**
 * After a submit, a complaint is about the value that was submitted. While typing it counts only if it states a rule
 * that the value breaks, since many apps complain of a half-filled form, or leave an old message up.
 */
function isCurrent({ tracked, message, text }: Charge, look: Look): boolean {
  const { run } = look;
  if (!tracked.entry) return false;
  if (tracked.status === 'typed' && refusesRequest(text, run)) return true;
  if (
    run.submits > 0 &&
    run.last.type !== 'typed' &&
    !tracked.tries &&
    (tracked.status !== 'pending' || tracked.isHidden || !tracked.isSeen)
  )
    return true;
  const isBroken = breaksRule({ tracked, message }, look) || (message.complaints.has('taken') && !run.submits);
  return tracked.status === 'typed' && isBroken && tracked.tries < 3 && tracked.entry.source !== 'user';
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
function withoutStale(charges: readonly Charge[], look: Look): readonly Charge[] {
  const isStale = ({ tracked, text, message }: Charge): boolean =>
    tracked.history.messages.includes(text) && !isEmpty(message.constraints) && !breaksRule({ tracked, message }, look);
  const fresh = charges.filter(charge => !isStale(charge));
  return fresh.length ? fresh : charges;
}

/** Where the app wants a field that was left empty, "Adding the user failed" is not about the goal's name for the user. */
function withoutNamed(charges: readonly Charge[], look: Look): readonly Charge[] {
  const { isSparing, ordered = [] } = look.run;
  const isNamed = ({ tracked }: Charge): boolean => ordered.some(({ field }) => field === tracked.facts.id);
  const wantsMore = isSparing && charges.some(charge => !isNamed(charge) && !look.textOf(charge.tracked));
  return wantsMore ? charges.filter(charge => !isNamed(charge)) : charges;
}
