import { confirmerOf, controlSaying, findDialog, pressables, type Dialog } from '../../context/flow/dialogs.js';
import type { Notice } from '../../context/flow/notices.js';
import { isQuestion } from '../../context/language/marks.js';
import { isInPage } from '../../context/layout.js';
import { isEmpty } from '../../fill/constraints/constraints.js';
import { onSameLine } from '../../screen/bounds.js';
import { pushBounded, type FormRun } from '../state.js';
import { isHeld, plain, press, type Move, type Turn } from '../turn.js';
import { blame, breaksRule } from './blame.js';
import { complaintsOn, toneIn } from './complaints.js';
import { showsText, textOf } from './field-text.js';
import { appSaid, finish, rememberAccount, reportOutcome } from './finish.js';
import { mayStillAnswer, mostWaits, saysNothingNew } from './patience.js';
import { mayHaveCrashed } from './silent-crash.js';
import { makeFamiliar, newsOf } from './tracking.js';
import type { FormView, Sighting } from './view.js';

/** Judges a submit from the screen after it. Returns a move if one is needed before the form can go on or end. */
export function judge(turn: Turn, run: FormRun, view: FormView): Move | undefined {
  const { layout } = turn.setting.context;
  const news = [...turn.state.toasts.map((text): Notice => ({ text })), ...newsOf(turn, run)];
  const tones = news.slice(0, 80).map(notice => ({ text: notice.text, tone: toneIn(notice, turn) }));
  const said = (tone: string): string | undefined => tones.find(other => other.tone === tone)?.text;
  const toasts = tones
    .slice(0, turn.state.toasts.length)
    .filter(({ tone }) => tone === 'complaint' || tone === 'neutral');
  const isStillHere = isSameForm(turn, run, view);

  const spins =
    layout.shown.some(({ role, className }) => role === 'progress' && !className.includes('Seek')) &&
    (isStillHere || layout.captions.length <= 3);
  // Many apps disable the button while they wait for their server.
  const isLocked =
    view.submit?.widget.enabled === false && !news.length && view.sightings.some(({ field }) => field.value);
  const isBusy =
    !said('complaint') &&
    !said('success') &&
    (spins || isLocked || said('busy') !== undefined || (!layout.captions.length && !layout.inputs.length));
  if (isBusy && run.waits++ < mostWaits) return plain('wait', 'the app is busy');

  if (isStillHere) {
    // On a web page, the tap on the button took the focus out of the last field.
    const hasMoved = ({ field, tracked }: Sighting): boolean =>
      tracked.facts.id !== run.field || (isInPage(field.widget) && run.submitText !== undefined);
    run.refocused = view.sightings.find(sighting => sighting.field.widget.focused && hasMoved(sighting))?.tracked.facts
      .id;
    pushBounded(run.heard, 10, ...toasts.map(({ text }) => text));
    return judgeInPlace(turn, run, view, news, said('success'));
  }
  const dialog = findDialog(turn.setting.context);
  if (dialog && !turn.setting.context.fields.length) return judgeDialog(turn, run, dialog);
  const complaint = said('success') ? undefined : errorPageText(turn, run, view, news);
  if (complaint !== undefined) {
    pushBounded(run.heard, 10, ...news.filter(notice => toneIn(notice, turn) === 'complaint').map(({ text }) => text));
    reject(turn, run, complaint);
    run.last = 'leave';
    return plain('back', 'the complaint is on a page of its own');
  }
  const hasLeftApp =
    turn.setting.context.screen.packageName !== run.packageName &&
    /launcher|home/.test(turn.setting.context.screen.packageName);
  if (hasLeftApp) finish(turn, run, 'unknown', 'the app is no longer in front');
  else if (mayHaveCrashed(turn, run)) {
    finish(turn, run, 'unknown', 'an earlier screen is back unchanged, as it would be after a crash');
    // The account may exist all the same, and only signing in with it can tell.
    rememberAccount(turn, run);
  } else finish(turn, run, 'accepted', said('success') ? appSaid(said('success') ?? '') : 'the app moved on');
  return undefined;
}

/** Sign-up often leads to a sign-in with the very same ids. */
function isSameForm(
  { setting: { context } }: Turn,
  run: FormRun,
  { form, sightings, newcomers, submit }: FormView,
): boolean {
  if (run.activity && context.app.activity && run.activity !== context.app.activity) return false;
  const mayBeElsewhere = run.hasScrolled && !run.seesAll;
  if (!sightings.length) return mayBeElsewhere && submit !== undefined && submit.text === run.submitText;
  const isRelabelled = submit !== undefined && Boolean(run.submitText) && submit.text !== run.submitText;
  if (isRelabelled && form && form.purpose !== run.purpose && form.purpose !== 'other') return false;
  return mayBeElsewhere || newcomers.length <= Math.max(1, sightings.length);
}

function judgeInPlace(
  turn: Turn,
  run: FormRun,
  view: FormView,
  news: readonly Notice[],
  success: string | undefined,
): Move | undefined {
  const complaints = complaintsOn(turn, run, view);
  const isPointed = (notice: Notice): boolean =>
    toneIn(notice, turn) === 'complaint' && blame(notice, turn, run, view) !== undefined;
  const typed = view.sightings.filter(
    ({ tracked }) => tracked.status === 'typed' && tracked.control === 'text' && !tracked.isHidden,
  );
  const isCleared =
    typed.length > 0 &&
    typed.every(({ field, tracked }) => tracked.hasLanded && !showsText(field, textOf(tracked, turn) ?? ''));
  const isListed = typed.some(({ tracked }) =>
    news.some(notice => notice.text.includes(textOf(tracked, turn) || '\0') && toneIn(notice, turn) !== 'complaint'),
  );
  const chipped = isCleared ? typed.filter(sighting => isChip(sighting, news, turn)) : [];
  const [heard] = run.heard;

  if (
    run.purpose === 'search' &&
    news.length &&
    (run.fields.length === 1 || !complaints.some(isPointed)) &&
    !complaints.some(notice => statesRule(notice, turn, run, view))
  ) {
    finish(turn, run, 'accepted', 'the results came');
  } else if (success && heard === undefined && !complaints.some(isPointed)) {
    finish(turn, run, 'accepted', appSaid(success));
  } else if (chipped.length && !complaints.length) {
    for (const { tracked } of chipped) tracked.status = 'kept';
    Object.assign(run, { phase: 'filling', hasChanged: true, submits: run.submits - 1, reached: [] });
    makeFamiliar(turn, run, news);
  } else if (isCleared && isListed) {
    finish(turn, run, 'accepted', 'the app lists what was typed');
  } else if (news.length && !view.newcomers.length && saysNothingNew(turn, run) && mayStillAnswer(turn, run)) {
    return awaitAnswer(run);
  } else if (complaints[0] ?? heard !== undefined) {
    reject(turn, run, complaints[0]?.text ?? heard ?? '');
  } else if (view.newcomers.length && !run.hasScrolled) {
    // One step of a form that grows: the password field after the address.
    Object.assign(run, { phase: 'filling', hasChanged: true, submits: run.submits - 1, submitText: undefined });
  } else {
    return judgeQuiet(turn, run, news, isCleared);
  }
  return undefined;
}

/** A field for recipients or tags makes a chip of its text as it loses the focus, and that uses up the press on the button. */
function isChip({ field, tracked }: Sighting, news: readonly Notice[], turn: Turn): boolean {
  return news.some(
    ({ text, widget }) => text === textOf(tracked, turn) && widget && onSameLine(widget.bounds, field.widget.bounds),
  );
}

/** The form is still there, and nothing reads as a complaint or as success. */
function judgeQuiet(turn: Turn, run: FormRun, news: readonly Notice[], isCleared: boolean): Move | undefined {
  // Moving the focus into a field is some apps' whole answer.
  const hasPointed = run.refocused !== undefined && !saysNothingNew(turn, run);
  const mustMoveOn = run.purpose === 'sign-in' || run.purpose === 'sign-up';
  const sentences = news.filter(
    ({ text }) => turn.setting.context.reader.read(text).words.filter(word => !/\d/.test(word)).length >= 3,
  );
  if (
    news.length &&
    (run.purpose === 'sign-in' || (!isCleared && (mustMoveOn || (news.length <= 2 && sentences.length))))
  ) {
    pushBounded(run.heard, 10, ...sentences.slice(0, 2).map(({ text }) => text));
    reject(turn, run, sentences[0]?.text ?? '');
  } else if (news.length) {
    finish(turn, run, 'accepted', 'the app shows a result');
  } else if ((isCleared && !mustMoveOn) || run.purpose === 'search') {
    finish(turn, run, 'unknown', 'the app said nothing');
  } else if (run.last === 'submit' || (!hasPointed && mayStillAnswer(turn, run))) {
    return awaitAnswer(run);
  } else {
    reject(turn, run, '');
  }
  return undefined;
}

function awaitAnswer(run: FormRun): Move {
  run.last = 'wait';
  run.waits++;
  return plain('wait', 'nothing has changed since the submit');
}

/** "No results" is no fault of a query, but "at least 3 characters" is. */
function statesRule(notice: Notice, turn: Turn, run: FormRun, view: FormView): boolean {
  const charge = blame(notice, turn, run, view);
  return charge !== undefined && breaksRule(charge, turn) && notice.text.length < 120 && newsOf(turn, run).length <= 3;
}

/** A dialog is closed and its words kept. Whether the form is behind it then says what they meant. */
function judgeDialog(turn: Turn, run: FormRun, dialog: Dialog): Move | undefined {
  const { reader } = turn.setting.context;
  const tones = dialog.texts.map(text => toneIn({ text }, turn));
  if (tones.includes('success') && !tones.includes('complaint')) {
    finish(turn, run, 'accepted', appSaid(dialog.texts[tones.indexOf('success')] ?? ''));
    turn.state.mayDismiss = true;
    return undefined;
  }
  const asks = dialog.buttons.length > 1 && dialog.texts.some(isQuestion) && !tones.includes('complaint');
  const closer = controlSaying('acknowledge', dialog.buttons, reader);
  const button =
    (asks ? undefined : closer) ??
    confirmerOf(dialog, reader) ??
    (dialog.buttons.length === 1 ? dialog.buttons[0] : undefined);
  if (
    (button && isHeld(turn.guard.press(button.widget), turn)) ||
    run.waits++ >= mostWaits ||
    (!button && !tones.includes('complaint'))
  ) {
    finish(turn, run, 'unknown', 'a dialog asks what is not for Fillip to answer');
    return undefined;
  }
  if (!asks)
    pushBounded(
      run.heard,
      10,
      ...dialog.texts.filter((text, at) => tones[at] === 'complaint' || text.length > 12).slice(-3),
    );
  return button
    ? press(button, asks ? 'confirms the submit' : "closes the app's message")
    : plain('back', "closes the app's message");
}

/** A nearly bare page that speaks of one of our fields, or of an error, with no form to go on with. */
function errorPageText(turn: Turn, run: FormRun, view: FormView, news: readonly Notice[]): string | undefined {
  const { context } = turn.setting;
  if (
    run.purpose === 'search' ||
    context.fields.length ||
    context.layout.captions.length > 8 ||
    pressables(context).length > 3
  )
    return undefined;
  const complaints = news.filter(notice => toneIn(notice, turn) === 'complaint');
  const hasWayBack =
    controlSaying('acknowledge', pressables(context), context.reader) !== undefined || !pressables(context).length;
  const isAboutField = (notice: Notice): boolean => {
    const charge = blame(notice, turn, run, view);
    return charge !== undefined && (!isEmpty(charge.message.constraints) || charge.message.complaints.has('taken'));
  };
  return (complaints.find(isAboutField) ?? (hasWayBack ? complaints.at(-1) : undefined))?.text;
}

function reject(turn: Turn, run: FormRun, message: string): void {
  reportOutcome(turn, run, 'rejected', message ? appSaid(message) : 'the form stayed, with no message');
  Object.assign(run, { phase: 'filling', hasChanged: false, handled: [], reached: [], waits: 0, ticked: [] });
  for (const tracked of run.fields) Object.assign(tracked, { isSeen: false, tries: 0 });
}
