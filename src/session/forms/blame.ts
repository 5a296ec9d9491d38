import { placeOf, type Notice, type Place } from '../../context/flow/notices.js';
import { categoryOf, isSecret, kindOf } from '../../context/kinds.js';
import { wordsOf } from '../../context/language/words.js';
import { boundsNumber, boundsPeriod, meets } from '../../fill/constraints/check.js';
import { readMessage, type Message } from '../../fill/messages/read-message.js';
import { stableIdOf } from '../../context/forms/identity.js';
import type { FormRun, TrackedField } from '../state.js';
import type { Turn } from '../turn.js';
import { textOf } from './field-text.js';
import type { FormView } from './view.js';

/** A complaint, tied to the field that it is about. */
export interface Charge {
  tracked: TrackedField;
  text: string;
  message: Message;
  /** Another field that it names, as in "must be after the start date". */
  other: TrackedField | undefined;
}

/** Undefined if nothing in the message or its place points to one field. */
export function blame(notice: Notice, turn: Turn, run: FormRun, view: FormView): Charge | undefined {
  const { text } = notice;
  const named = namedIn(text, turn, run);
  const place = placeAmong(notice, turn, run, view);
  const read = (tracked: TrackedField): Message => {
    const { context, calendar, values } = turn.setting;
    const labels = [tracked, ...named].map(({ facts }) => facts.label).filter(Boolean);
    return readMessage(values.withoutSecrets(text), context.reader.language, {
      type: tracked.facts.type,
      refused: textOf(tracked, turn) ?? '',
      labels,
      calendar,
    });
  };
  const isBroken = (tracked: TrackedField): boolean => breaksRule({ tracked, message: read(tracked) }, turn);

  const quoted = run.fields.find(tracked => {
    const value = textOf(tracked, turn) ?? '';
    return value.length >= 4 && text.includes(value);
  });
  const placed =
    place &&
    (notice.isError ||
      named.includes(place.tracked) ||
      (place.isSure && (!named.length || read(place.tracked).relation)));
  const typed = run.fields.filter(({ control, confirms }) => control === 'text' && !confirms);
  const culprit =
    (placed ? place.tracked : undefined) ??
    quoted ??
    (named.length > 1 && named[0] && !read(named[0]).relation ? named.find(isBroken) : undefined) ??
    named[0] ??
    (typed.length === 1 ? typed[0] : undefined) ??
    likeliestBreaker(typed.filter(isBroken), place?.tracked, read) ??
    (place?.isClose && !read(place.tracked).complaints.has('unknown-account') ? place.tracked : undefined);
  return culprit && { tracked: culprit, text, message: read(culprit), other: named.find(other => other !== culprit) };
}

/** Whether the message states a rule that the field's value does not meet. */
export function breaksRule(
  { tracked, message: { constraints } }: Pick<Charge, 'tracked' | 'message'>,
  turn: Turn,
): boolean {
  const isOtherType =
    constraints.type !== undefined && constraints.type !== (tracked.entry?.constraints.type ?? tracked.facts.type);
  return isOtherType || !meets(textOf(tracked, turn) ?? '', constraints, turn.setting.calendar);
}

/** "At least 12 characters" fits any short value, and is then most likely about the password. */
function likeliestBreaker(
  breakers: readonly TrackedField[],
  nearest: TrackedField | undefined,
  read: (tracked: TrackedField) => Message,
): TrackedField | undefined {
  if (nearest && breakers.includes(nearest)) return nearest;
  const rank = (tracked: TrackedField): number => {
    const { type, confidence } = tracked.facts;
    const { constraints } = read(tracked);
    const { needs, minLength, type: named } = constraints;
    // A bare number in a message is read as a length only for want of a field that takes numbers.
    const isRange = categoryOf(type) === 'numeric' && (boundsNumber(constraints) || boundsPeriod(constraints));
    const isPasswordRule = isSecret(type) && (needs !== undefined || minLength !== undefined);
    return (
      (isRange ? 3 : isPasswordRule ? 2 : 0) +
      (type === 'username' ? 0.5 : 0) +
      (named ? 2 : 1) * (1 - confidence) -
      tracked.faults * 0.2
    );
  };
  return breakers.toSorted((a, b) => rank(b) - rank(a))[0];
}

/** The fields that a message names, by label or else by kind, in the order that it names them. */
function namedIn(text: string, { setting: { context } }: Turn, run: FormRun): TrackedField[] {
  const reading = context.reader.read(text);
  const sentence = ` ${reading.words.join(' ')} `;
  const byLabel = run.fields.flatMap(tracked => {
    const label = wordsOf(tracked.facts.label.replace(/\s?[(（].*/, '')).join(' ');
    const at = label ? sentence.indexOf(` ${label} `) : -1;
    return at < 0 ? [] : [{ tracked, at, end: at + label.length }];
  });
  // "Confirm password" holds "password" too.
  const longest = byLabel.filter(
    a => !byLabel.some(b => b.at <= a.at && b.end >= a.end && b.end - b.at > a.end - a.at),
  );
  const byKind = reading.all('fields').flatMap(({ start, end, meaning }) => {
    const at = ` ${reading.words.slice(0, start).join(' ')}`.trimEnd().length;
    const span = { at, end: at + reading.words.slice(start, end).join(' ').length };
    if (longest.some(other => other.at <= span.end && other.end >= span.at)) return [];
    // In "must contain a number", the weak word is no field's name.
    const isOf = ({ facts }: TrackedField): boolean =>
      [facts.type, ...facts.alternatives].some(type => kindOf(type) === kindOf(meaning.key));
    const candidates =
      meaning.weak && ['number', 'other', 'title', 'message'].includes(meaning.key) ? [] : run.fields.filter(isOf);
    const isCurrent = reading.has('cues', 'current') && !reading.has('cues', 'new');
    const tracked = candidates.find(({ facts }) => (facts.generation === 'current') === isCurrent) ?? candidates[0];
    return tracked ? [{ tracked, ...span }] : [];
  });
  return [...new Set([...longest, ...byKind].sort((a, b) => a.at - b.at).map(({ tracked }) => tracked))];
}

/** A web page's fields are in the dump even when scrolled away, and can be known by their ids. */
export function placeAmong(
  notice: Notice,
  { setting: { context } }: Turn,
  run: FormRun,
  view: FormView,
): (Place & { tracked: TrackedField }) | undefined {
  const owners = new Map(view.sightings.map(({ field, tracked }) => [field.widget, tracked]));
  const unseen = run.fields.filter(
    tracked => tracked.resourceId && !view.sightings.some(sighting => sighting.tracked === tracked),
  );
  for (const widget of unseen.length ? context.screen.widgets : []) {
    const tracked = widget.resourceId ? unseen.find(({ resourceId }) => resourceId === stableIdOf(widget)) : undefined;
    if (tracked) owners.set(widget, tracked);
  }
  const place = placeOf(
    notice,
    [...owners.keys()].sort((a, b) => a.index - b.index),
    context.layout,
  );
  const tracked = place && owners.get(place.input);
  return tracked && { ...place, tracked };
}
