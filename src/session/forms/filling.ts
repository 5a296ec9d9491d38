import { findTicks, type Tick } from '../../context/flow/ticks.js';
import type { Control } from '../../context/forms/form.js';
import { isOnScreen } from '../../context/layout.js';
import { holdsReference } from '../../fill/user-values.js';
import { describeHold, type Hold } from '../../guard/hold.js';
import { targetOf } from '../../policy/action.js';
import type { Entry, FormRun, TrackedField } from '../state.js';
import { isHeld, plain, press, type Move, type Turn } from '../turn.js';
import { noteOpened } from './choosing.js';
import { decideEntries } from './entries.js';
import { textOf } from './field-text.js';
import { finish, rememberNewNames } from './finish.js';
import { guess } from './guesswork.js';
import { noteSubmit } from './patience.js';
import { bringIntoReach, scrollToEnd, seek } from './reaching.js';
import { replaceEntry } from './picked.js';
import { openerOf } from './read-only.js';
import type { FormView, Sighting } from './view.js';

const mostCodeWaits = 6;
export const mostTriesOfField = 4;

/** Fills the form from top to bottom, and submits it. */
export async function stepFilling(turn: Turn, run: FormRun, view: FormView): Promise<Move> {
  if (run.submits >= turn.maxTries) return giveUp(turn, run, `it was refused ${run.submits} times`);
  // Scrolling, or an entry, may bring up what the form is really for.
  const hold = holdOf(view, turn);
  if (isHeld(hold, turn)) return giveUp(turn, run, describeHold(hold), hold);
  if (await awaitsCode(turn, run, view)) return plain('wait', 'the one-time code has not come yet');
  await decideEntries(turn, run, view);

  const ticks = dueTicks(turn, run, view);
  const tickFirst = (before: number): Move | undefined => {
    for (let tick = ticks[0]; tick && tick.widget.index < before; tick = ticks[0]) {
      const move =
        bringIntoReach(turn, run, tick.widget, tick.label) ??
        (isOnScreen(tick.widget) ? pressTick(tick, run) : undefined);
      if (move) return move;
      run.ticked.push(...ticks.splice(0, 1).map(({ id }) => id));
    }
    return undefined;
  };
  for (const tracked of run.fields.filter(needsWork)) {
    const sighting = view.sightings.find(other => other.tracked === tracked);
    // A box or a radio button above the field may change what the field is for.
    const move = sighting
      ? (tickFirst(sighting.field.widget.index) ?? enter(turn, run, sighting))
      : seek(turn, run, view, tracked);
    if (move) return move;
  }
  return tickFirst(Infinity) ?? scrollToEnd(turn, run, view) ?? (await submit(turn, run, view));
}

function holdOf({ form, submit }: FormView, { guard }: Turn): Hold | undefined {
  return submit ? guard.press(submit.widget) : form && guard.submit(form);
}

export function needsWork({ status, isSeen }: TrackedField): boolean {
  return status === 'pending' || !isSeen;
}

async function awaitsCode(turn: Turn, run: FormRun, { sightings }: FormView): Promise<boolean> {
  const next = run.fields.find(needsWork);
  if (
    next?.facts.type !== 'otp' ||
    next.entry?.source === 'user' ||
    !sightings.some(({ tracked }) => tracked === next) ||
    next.box?.position
  )
    return false;
  const search = await turn.findCode();
  if (search === 'found') for (const tracked of run.fields) if (tracked.facts.type === 'otp') tracked.entry = undefined;
  return search === 'not yet' && run.waits++ < mostCodeWaits;
}

function enter(turn: Turn, run: FormRun, { tracked, field }: Sighting): Move | undefined {
  const { entry, facts } = tracked;
  if (tracked.status !== 'pending' || !entry) return undefined;
  const text = textOf(tracked, turn);
  if (text === undefined || holdsReference(text))
    return plain('none', `your value for "${entry.key ?? facts.label}" was never stored; send it again as "values"`);
  if (tracked.isReadOnly && field.value && !tracked.faults && entry.source !== 'user') {
    replaceEntry(tracked, field.value);
    return void (tracked.status = 'kept');
  }
  const isThere = field.value === text && !(text && (field.widget.password || tracked.mayNeedSuggestion));
  const scroll = isThere ? undefined : bringIntoReach(turn, run, field.widget, facts.label);
  if (scroll) return scroll;
  if (tracked.tries++ >= mostTriesOfField)
    return giveUp(turn, run, `"${facts.label}" does not keep what is typed into it`);
  // A field that no scrolling brings in is hidden on purpose, often as a trap for robots.
  tracked.status = isThere || isOnScreen(field.widget) ? 'typed' : 'kept';
  if (isThere || tracked.status === 'kept') return undefined;

  noteOpened(turn, run);
  if (tracked.control === 'text') return typeMove(run, { tracked, field }, entry, text);
  Object.assign(run, { field: facts.id, last: 'open', viewport: undefined });
  const target = targetOf(openerOf(tracked, field, turn.setting.context.layout), facts.label);
  return { action: { type: 'tap', target }, reason: `opens the choices for "${facts.label}"` };
}

export function typeMove(run: FormRun, { tracked: { facts }, field }: Sighting, entry: Entry, text: string): Move {
  Object.assign(run, { field: facts.id, last: 'type' });
  const target = targetOf(field.widget, facts.label);
  return { action: { type: 'type', target, text }, reason: entry.reason, source: entry.source, key: entry.key };
}

export function dueTicks(turn: Turn, run: FormRun, view: FormView): Tick[] {
  const { context } = turn.setting;
  if (run.purpose === 'search') return [];
  const isWanted = ({ isRequired, widget }: Tick): boolean =>
    (isRequired || (run.ticksAll && widget.role === 'checkbox')) && !isHeld(turn.guard.press(widget), turn);
  return findTicks(context).filter(tick => view.holds(tick.widget) && !run.ticked.includes(tick.id) && isWanted(tick));
}

function pressTick({ id, widget, label, isRequired }: Tick, run: FormRun): Move {
  run.ticked.push(id);
  Object.assign(run, { last: 'tick', hasChanged: true });
  return press({ widget, text: label }, isRequired ? 'the form needs it ticked' : 'the form may need it ticked');
}

async function submit(turn: Turn, run: FormRun, view: FormView): Promise<Move> {
  const control = view.submit;
  const isBlocked = control !== undefined && !control.widget.enabled;
  if (isBlocked && run.last !== 'wait' && run.hasChanged) {
    run.last = 'wait';
    return plain('wait', `"${control.text}" is still disabled`);
  }
  if (!run.hasChanged || isBlocked) {
    if (isBlocked && run.guesses >= turn.maxTries) return giveUp(turn, run, `"${control.text}" stays disabled`);
    // A box that nothing marks as required is the likeliest cause of a disabled button, and otherwise the last resort.
    const triesBoxes = (): boolean => {
      run.ticksAll = true;
      return dueTicks(turn, run, view).length > 0;
    };
    const wasBoxFirst = (isBlocked || run.ticksAll || run.guesses > 0) && triesBoxes();
    if (!(isBlocked && wasBoxFirst) && !guess(turn, run) && !triesBoxes())
      return giveUp(turn, run, 'there is nothing left to try');
    for (const tracked of run.fields) tracked.tries = 0;
    run.hasChanged = true;
    return stepFilling(turn, run, view);
  }

  const scroll = control && bringIntoReach(turn, run, control.widget, control.text);
  if (scroll) return scroll;
  return pressSubmit(turn, run, view, control && isOnScreen(control.widget) ? control : undefined);
}

function pressSubmit(turn: Turn, run: FormRun, view: FormView, control: Control | undefined): Move {
  const lastTyped = view.sightings.findLast(
    ({ tracked, field }) => tracked.control === 'text' && isOnScreen(field.widget),
  );
  if (!control && !lastTyped) return giveUp(turn, run, 'it has no submit control');
  const hasFocus =
    lastTyped?.field.widget.focused ||
    (['type', 'focus'].includes(run.last) && run.field === lastTyped?.tracked.facts.id);
  if (!control && lastTyped && !hasFocus) {
    Object.assign(run, { last: 'focus', field: lastTyped.tracked.facts.id });
    return press(
      { widget: lastTyped.field.widget, text: lastTyped.tracked.facts.label },
      'Enter needs the focus in a field',
    );
  }
  Object.assign(run, {
    phase: 'submitted',
    last: 'submit',
    submitText: control?.text,
    submits: run.submits + 1,
    waits: 0,
  });
  noteSubmit(turn, run);
  rememberNewNames(turn, run);
  const move = control
    ? press(control, `submits the ${run.name} form`)
    : plain('enter', `submits the ${run.name} form, which has no button`);
  return { ...move, submits: true };
}

export function giveUp(turn: Turn, run: FormRun, why: string, hold?: Hold): Move {
  finish(turn, run, 'given-up', hold ? { why, isHeld: true } : why, hold && (hold.remedy ?? ''));
  return plain('none', `gave up the ${run.name} form: ${why}`);
}
