import { noteTyped } from '../goal/note-typed.js';
import type { FormRun } from '../state.js';
import { plain, type Move, type Turn } from '../turn.js';
import { stepChooser, takeSuggestion } from './choosing.js';
import { complaintsOn, heedComplaints, toneIn } from './complaints.js';
import { giveUp, stepFilling } from './filling.js';
import { finish, setAside } from './finish.js';
import { judge } from './judge.js';
import { partOf } from './part-of.js';
import { mostWaits, pace } from './patience.js';
import { noteScroll } from './reaching.js';
import { notePickerOpened } from './read-only.js';
import { readBack } from './read-back.js';
import { stopAtRefusedAccount } from './refused-account.js';
import { makeFamiliar, newsOf, trackNewcomers } from './tracking.js';
import { leaveUnseenList } from './unseen-list.js';
import { viewOf, type FormView } from './view.js';

/** The next move on the form in hand. Undefined if the form is over and the screen is another. */
export async function stepRun(turn: Turn, run: FormRun): Promise<Move | undefined> {
  const move = await nextMove(turn, run);
  noteTyped(turn, run);
  // A move that is made as the form is given up, such as to the sign-up instead, is no part of it.
  return move && turn.state.run === run ? { ...move, part: partOf(move, run, turn) } : move;
}

async function nextMove(turn: Turn, run: FormRun): Promise<Move | undefined> {
  // The last guard against a loop. A form needs about two steps a field for each try.
  if (run.steps++ > 60 + (run.fields.length * 4 + mostWaits) * turn.maxTries)
    return giveUp(turn, run, 'it took too many steps');
  let view = viewOf(turn, run);
  notePickerOpened(turn, run, view);

  const choice =
    run.last === 'type'
      ? (takeSuggestion(turn, run, view) ?? leaveUnseenList(turn, run, view))
      : run.opened && stepChooser(turn, run, view);
  if (choice) {
    if (run.fields.some(({ facts, control }) => facts.id === run.field && control === 'text')) run.opened = undefined;
    return choice;
  }
  run.opened = undefined;

  if (submittedItself(turn, run, view)) {
    Object.assign(run, { phase: 'submitted', submits: run.submits + 1, waits: 0 });
    // This screen is already the one after the submit, so all that it says is new.
    run.submitted = turn.clock && { at: turn.clock.now(), said: '' };
  }
  if (run.phase === 'submitted') {
    const move = judge(turn, run, view);
    if (move?.action.type === 'wait') await pace(turn, run);
    if (move ?? !turn.state.run) return move;
    const refusal = stopAtRefusedAccount(turn, run, view);
    if (refusal) return refusal;
  } else if (!isPresent(turn, run, view)) {
    return whenLost(turn, run);
  }

  // The keyboard, or a message, may have made room to scroll again.
  if (run.last === 'scroll') noteScroll(turn, run);
  else if (run.last === 'type') run.reached = [];
  if (trackNewcomers(turn, run, view)) view = viewOf(turn, run);
  absorbTexts(turn, run);
  heedComplaints(turn, run, view);
  readBack(turn, run, view);
  return stepFilling(turn, run, view);
}

function isPresent({ setting: { context } }: Turn, run: FormRun, view: FormView): boolean {
  const isSamePlace = context.app.packageName === run.packageName && context.app.activity === run.activity;
  return (
    view.sightings.length > 0 ||
    (isSamePlace && (view.submit !== undefined || run.last === 'scroll' || (run.hasScrolled && run.last === 'tick')))
  );
}

/** A row of code boxes needs no button: the app acts on the last digit. */
function submittedItself(turn: Turn, run: FormRun, view: FormView): boolean {
  const isFull =
    run.last === 'type' && run.phase === 'filling' && run.fields.every(({ status }) => status !== 'pending');
  const isCode = run.fields.some(({ facts }) => facts.type === 'otp' || facts.type === 'pin');
  if (!isFull || !isCode) return false;
  const wereEmptied =
    view.sightings.every(({ field }) => !field.value) && run.fields.some(({ hasLanded }) => hasLanded);
  return !view.sightings.length || wereEmptied || (!view.submit && complaintsOn(turn, run, view).length > 0);
}

/** The caller has gone elsewhere, or the way back from an error page led nowhere. */
function whenLost(turn: Turn, run: FormRun): Move | undefined {
  if (run.last === 'leave' && run.waits++ < 1) return plain('wait', 'the form is not back yet');
  if (run.last === 'leave') finish(turn, run, 'given-up', 'the form did not come back');
  else setAside(turn.state, run, false);
  return undefined;
}

/** What a form says as it first comes into sight is part of it. What appears as we type is, unless it complains. */
function absorbTexts(turn: Turn, run: FormRun): void {
  const isFirstSight = !run.submits && (run.last === 'start' || run.last === 'scroll');
  const isOurDoing = ['type', 'tick', 'choose'].includes(run.last);
  if (isFirstSight || isOurDoing)
    makeFamiliar(
      turn,
      run,
      newsOf(turn, run).filter(notice => isFirstSight || toneIn(notice, turn) !== 'complaint'),
    );
}
