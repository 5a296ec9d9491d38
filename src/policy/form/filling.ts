import type { Field } from '../../context/fields/field.js';
import { isDial } from '../../context/flow/dials.js';
import { findTicks, type Tick } from '../../context/flow/ticks.js';
import { tidy } from '../../context/language/words.js';
import { isInPage, isOnScreen, type Layout } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { describeHold } from '../../guard/hold.js';
import { centreOf, containsPoint } from '../../screen/bounds.js';
import type { Widget } from '../../screen/screen.js';
import { textKeyOf } from '../../support/hash.js';
import { holdsReference } from '../../support/references.js';
import { tapOn, targetOf } from '../action.js';
import type { CodeSearch } from '../awaiting.js';
import { settleCode, settleWithCode } from './codes.js';
import { answersAsTyped, isCalculator } from './answers.js';
import { dialChoice, settleDial } from './dials.js';
import { end, finish, giveUp } from './ending.js';
import { keepWhatStands, repeatEntries } from './entries.js';
import { guess } from './guesswork.js';
import type { Look } from './look.js';
import { takeOtherSubmit } from './other-submits.js';
import { pickedEntry } from './picked.js';
import { bringIntoReach, scrollToEnd, seek } from './reaching.js';
import { choiceOf, fieldOf, type Entry, type FormChoice, type TrackedField } from './state.js';
import { submitChoice } from './submitting.js';
import { viewOf } from './view.js';

/** What the session has found for the phase `asking`. Entries go by the ids of their fields. */
export type Reply = { code: CodeSearch } | { entries: Record<string, Entry> };

type Task = TrackedField | Tick;

const mostTriesOfField = 4;

/** Brings the run to where a move is due: it asks for what it lacks, and passes over what needs no move. */
export function settle(look: Look): void {
  const { run, view, guard, screen } = look;
  const refused = run.ordered?.some(({ field, value }) => {
    const tracked = fieldOf(run, field);
    return value !== undefined && tracked?.faults && look.textOf(tracked) !== value;
  });
  // A refusal that blames none of the other fields is about the goal's.
  const isUnexplained = look.found.outcome?.result === 'rejected' && (!run.hasChanged || run.purpose === 'sign-in');
  if (run.expectsRefusal && (refused || isUnexplained)) return end(look.state, { result: 'rejected' });
  // The explorer's name for an item is only a first try. If the app says nothing to it, its list will tell.
  const mayTryAnother = screen.ledBy === 'explore' && run.purpose === 'other' && !run.wasIgnored;
  if (refused && !mayTryAnother) return giveUp(look, 'the app refused the value that the goal asks for');
  if (run.submits >= (run.maxTries ?? screen.maxTries)) return giveUp(look, `it was refused ${run.submits} times`);
  // Scrolling, or an entry, may bring up what the form is really for.
  const hold = view.submit ? guard.press(view.submit.widget) : view.form && guard.submit(view.form);
  if (look.isHeld(hold)) return giveUp(look, { why: describeHold(hold), isHeld: true, remedy: hold.remedy });
  if (!settleCode(look, run.fields.find(needsWork), () => dueTicks(look))) settleValues(look);
}

export function settleWith(reply: Reply, look: Look): void {
  const { run } = look;
  if ('entries' in reply) {
    for (const [id, entry] of Object.entries(reply.entries)) Object.assign(fieldOf(run, id) ?? {}, { entry });
    return settleTasks(look);
  }
  if (!settleWithCode(reply.code, look)) settleValues(look);
}

function settleValues(look: Look): void {
  if (keepWhatStands(look)) look.run.phase = { name: 'asking', about: 'values' };
  else settleTasks(look);
}

function settleTasks(look: Look): void {
  const { run, view, context } = look;
  repeatEntries(look);
  run.phase = { name: 'filling', before: textsOn(context).map(textKeyOf) };
  const choices: FormChoice[] = [];
  for (const task of tasksOf(look)) {
    const choice = choiceFor(task, look);
    if (choice) choices.push({ ...choice, features: { tasksAbove: choices.length } });
    else if (choices.length) break;
    else if (!('facts' in task)) run.ticked.push(task.id);
    else if (!passOver(task, look)) return giveUp(look, `"${task.facts.label}" does not keep what is typed into it`);
  }
  // The submit is not offered until nothing else is left, so that no ranker can send a half-filled form.
  if (look.offer(...choices) || look.offer(scrollToEnd(look))) return;
  if (!view.submit && !run.submits && run.hasAnswered && isCalculator(run))
    return finish(look, 'accepted', answersAsTyped);
  const blocked = view.submit?.widget.enabled === false ? view.submit : undefined;
  if (blocked && run.hasChanged && run.last.type !== 'waited')
    look.offer(choiceOf('wait', `"${blocked.text}" is still disabled`, { type: 'waited' }));
  else if (blocked ?? !run.hasChanged) tryAnotherWay(look, blocked !== undefined);
  else if (!look.offer(submitChoice(look))) giveUp(look, 'it has no submit control');
}

/** What a page has scrolled away is no news when the focus scrolls it in. */
function textsOn({ layout, screen }: ScreenContext): string[] {
  const away = screen.widgets.filter(
    widget => widget.text && !isOnScreen(widget) && widget.role !== 'text-field' && isInPage(widget),
  );
  return [
    ...layout.captions.slice(0, 200).map(({ text }) => text),
    ...away.slice(0, 200).map(({ text }) => tidy(text)),
  ];
}

/** The form was refused with nothing to mend, or its button stays disabled. */
function tryAnotherWay(look: Look, isBlocked: boolean): void {
  const { run, view, screen } = look;
  if (isBlocked && run.guesses >= screen.maxTries) return giveUp(look, `"${view.submit?.text ?? ''}" stays disabled`);
  if (!isBlocked && takeOtherSubmit(look)) {
    Object.assign(run, { hasChanged: true, submitText: undefined });
    look.view = viewOf(look.setting, run);
    return settle(look);
  }
  // A box that nothing marks as required is the likeliest cause of a disabled button, and otherwise the last resort.
  const triesBoxes = (): boolean => {
    run.ticksAll = true;
    return dueTicks(look).length > 0;
  };
  const wasBoxFirst = (isBlocked || run.ticksAll || run.guesses > 0) && triesBoxes();
  if (!(isBlocked && wasBoxFirst) && !guess(look) && !triesBoxes()) return giveUp(look, 'there is nothing left to try');
  for (const tracked of run.fields) tracked.tries = 0;
  run.hasChanged = true;
  settle(look);
}

/** From top to bottom, since a box or a radio button above a field may change what the field is for. */
function tasksOf(look: Look): Task[] {
  const ticks = dueTicks(look);
  const tasks = look.run.fields.filter(needsWork).flatMap(tracked => {
    const index = look.shown(tracked)?.widget.index ?? -1;
    return [...ticks.splice(0, ticks.filter(({ widget }) => widget.index < index).length), tracked];
  });
  return [...tasks, ...ticks];
}

function needsWork({ status, isSeen }: TrackedField): boolean {
  return status === 'pending' || !isSeen;
}

/** The boxes that are still to be ticked. One that speaks of deleting marks what is to go, unless it is a consent. */
export function dueTicks(look: Look): Tick[] {
  const { run, view, context, guard } = look;
  if (run.purpose === 'search') return [];
  const isWanted = ({ isRequired, isConsent, widget, label }: Tick): boolean =>
    (isRequired || (run.ticksAll && widget.role === 'checkbox')) &&
    !look.isHeld(guard.press(widget)) &&
    (isConsent || widget.role === 'radio' || guard.riskOfCaption(label) !== 'delete');
  return findTicks(context).filter(tick => view.holds(tick.widget) && !run.ticked.includes(tick.id) && isWanted(tick));
}

function choiceFor(task: Task, look: Look): FormChoice | undefined {
  if ('facts' in task) {
    const field = look.shown(task);
    return field ? enter(task, field, look) : seek(look, task);
  }
  const { id, widget, label, isRequired } = task;
  const reason = isRequired ? 'the form needs it ticked' : 'the form may need it ticked';
  const tick = choiceOf(tapOn({ widget, text: label }), reason, { type: 'ticked', box: id });
  return bringIntoReach(look, widget, label) ?? (isOnScreen(widget) ? tick : undefined);
}

function enter(tracked: TrackedField, field: Field, look: Look): FormChoice | undefined {
  const { entry, facts, control } = tracked;
  const { label, id } = facts;
  if (tracked.status !== 'pending' || !entry) return undefined;
  const text = look.textOf(tracked);
  if (text === undefined || holdsReference(text))
    return choiceOf('none', `your value for "${entry.key ?? label}" was never stored; send it again as "values"`);
  if (isDial(field)) return bringIntoReach(look, field.widget, label) ?? dialChoice(tracked, field, look);
  if (isPicked(tracked, field) || isThere(tracked, field, look)) return undefined;
  const scroll = bringIntoReach(look, field.widget, label);
  if (scroll ?? (tracked.tries >= mostTriesOfField || !isOnScreen(field.widget))) return scroll;
  if (control === 'chooser') {
    const action = tapOn({ widget: openerOf(tracked, field, look.context.layout), text: label });
    return choiceOf(action, `opens the choices for "${label}"`, { type: 'opened', field: id });
  }
  const action = { type: 'type', target: targetOf(field.widget, label), text } as const;
  // A one-time code may not have come yet.
  const mayFollow = text !== '' && facts.type !== 'otp' && !tracked.box;
  return { ...choiceOf(action, entry.reason, { type: 'typed', field: id }), entry, mayFollow };
}

/** For a field that no move can help. Returns false if it has been tried too often. */
function passOver(tracked: TrackedField, look: Look): boolean {
  const field = look.shown(tracked);
  // One that cannot be found again has gone from the form.
  if (!field) Object.assign(tracked, { isSeen: true, status: tracked.status === 'pending' ? 'kept' : tracked.status });
  if (!field || tracked.status !== 'pending' || !tracked.entry) return true;
  if (isDial(field)) settleDial(tracked, field, look);
  else if (isPicked(tracked, field))
    Object.assign(tracked, { entry: pickedEntry(tracked, field.value), status: 'kept' });
  else if (tracked.tries++ >= mostTriesOfField) return false;
  // A field that no scrolling brings in is hidden on purpose, often as a trap for robots.
  else tracked.status = isThere(tracked, field, look) ? 'typed' : 'kept';
  return true;
}

function isPicked({ isReadOnly, faults, entry }: TrackedField, { value }: Field): boolean {
  return Boolean(isReadOnly && value) && !faults && entry?.source !== 'user';
}

function isThere(tracked: TrackedField, { value, widget }: Field, look: Look): boolean {
  return value === look.textOf(tracked) && !(value && (widget.password || tracked.mayNeedSuggestion));
}

/** Of a field that takes no text: the button at its end first, and the field itself if that has opened nothing. */
function openerOf({ isReadOnly, tries }: TrackedField, { widget }: Field, { shown }: Layout): Widget {
  const isAtEnd = ({ clickable, bounds }: Widget): boolean =>
    clickable && bounds[0] > centreOf(widget.bounds)[0] && containsPoint(widget.bounds, centreOf(bounds));
  return (isReadOnly && !tries && shown.find(isAtEnd)) || widget;
}
