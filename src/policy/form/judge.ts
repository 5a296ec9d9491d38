import { confirmerOf, controlSaying, findDialog, pressables, type Dialog } from '../../context/flow/dialogs.js';
import { isBusy, isSpinning } from '../../context/flow/loading.js';
import type { Notice } from '../../context/flow/notices.js';
import { asksForLink, tellsOfLink } from '../../context/flow/verification.js';
import { isQuestion } from '../../context/language/marks.js';
import { screenWords } from '../../context/language/screen-words.js';
import { isInPage } from '../../context/layout.js';
import { isEmpty } from '../../fill/constraints/constraints.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { onSameLine } from '../../screen/bounds.js';
import { pushBounded } from '../../support/bounded.js';
import { tapOn } from '../action.js';
import { looksAtMs, patienceMs, pauseBefore } from '../waits.js';
import { answersAsTyped, countShownBack, isCalculator, isRow, isWordOnSubmit } from './answers.js';
import { blame, breaksRule } from './blame.js';
import { complaintsOn } from './complaints.js';
import { appSaid, end, finish, reportOutcome } from './ending.js';
import type { Look } from './look.js';
import { mayHaveCrashed } from './silent-crash.js';
import { choiceOf, type FormEvent, type Phase } from './state.js';
import { saidOn } from './submitting.js';
import { showsText, type ShownField } from './view.js';

type Submitted = Phase & { name: 'submitted' };

export const mostWaits = looksAtMs.length;
const mostHeard = 10;

/** Judges a submit from the screen after it. Returns whether the form is to be filled in again. */
export function judge(look: Look, phase: Submitted): boolean {
  const { run, view, context, screen } = look;
  const news = [...screen.toasts.map((text): Notice => ({ text })), ...look.news()];
  const tones = news.slice(0, 80).map(notice => ({ text: notice.text, tone: look.toneOf(notice) }));
  const said = (...wanted: string[]): string | undefined => tones.find(({ tone }) => wanted.includes(tone))?.text;
  const [isStillHere, success] = [showsSameForm(look), said('success')];
  // Many apps disable the button while they wait for their server.
  const isLocked = view.submit?.widget.enabled === false && !news.length && view.shown.some(({ field }) => field.value);
  const isWorking = isBusy(context) || (isStillHere && isSpinning(context)) || isLocked || said('busy') !== undefined;
  // The activity is asked for after the dump, and the app may have moved on in between.
  const isStale = !isStillHere && view.shown.length > 0 && saysNothingNew(look, phase) && mayStillAnswer(look, phase);
  const dialog = context.fields.length ? undefined : findDialog(context);

  // "Please check your e-mail" has the tone of a complaint. Only to a sign-in with a password is it one.
  const isAboutLink = isStillHere || dialog ? tellsOfLink : asksForLink;
  const hasPassword = run.purpose === 'sign-in' && run.fields.some(({ isHidden }) => isHidden);
  const mailed =
    view.newcomers.length || (hasPassword && isStillHere) ? undefined : tones.find(({ text }) => isAboutLink(text));
  // "This address is registered already. Use the link that we sent you."
  const isTaken = (notice: Notice): boolean => blame(notice, look)?.message.complaints.has('taken') ?? false;

  if (mailed && !dialog && run.purpose !== 'search' && !(isStillHere && news.slice(0, 80).some(isTaken))) {
    finish(look, 'accepted', appSaid(mailed.text));
  } else if ((isWorking || isStale) && !said('complaint', 'success') && run.waits < mostWaits) {
    offerWait(look, phase, 'the app is busy');
  } else if (isStillHere) {
    const toasts = tones.slice(0, screen.toasts.length).filter(({ tone }) => ['complaint', 'neutral'].includes(tone));
    pushBounded(run.heard, mostHeard, ...toasts.map(({ text }) => text));
    judgeInPlace(look, phase, news, success);
  } else if (dialog) {
    judgeDialog(look, dialog);
  } else {
    judgeElsewhere(look, news);
  }
  return run.phase.name === 'filling';
}

/** Sign-up often leads to a sign-in with the very same ids. */
function showsSameForm({ context: { app }, run, view: { form, shown, newcomers, submit } }: Look): boolean {
  if (run.activity && app.activity && run.activity !== app.activity) return false;
  const mayBeElsewhere = run.hasScrolled && !run.seesAll;
  if (!shown.length) return mayBeElsewhere && submit !== undefined && submit.text === run.submitText;
  const isRelabelled = submit !== undefined && Boolean(run.submitText) && submit.text !== run.submitText;
  if (isRelabelled && form && form.purpose !== run.purpose && form.purpose !== 'other') return false;
  return mayBeElsewhere || newcomers.length <= Math.max(1, shown.length);
}

function judgeInPlace(look: Look, phase: Submitted, news: readonly Notice[], success: string | undefined): void {
  const { run, view } = look;
  // On a web page, the tap on the button took the focus out of the last field.
  const hasGotFocus = ({ field: { widget }, tracked }: ShownField): boolean =>
    widget.focused && (tracked.facts.id !== run.field || (isInPage(widget) && run.submitText !== undefined));
  run.refocused = view.shown.find(hasGotFocus)?.tracked.facts.id;

  const complaints = complaintsOn(look);
  const isPointed = complaints.some(notice => look.toneOf(notice) === 'complaint' && blame(notice, look));
  const typed = view.shown
    .filter(({ tracked }) => tracked.status === 'typed' && tracked.control === 'text' && !tracked.isHidden)
    .map(one => ({ ...one, text: look.textOf(one.tracked) ?? '' }));
  const isCleared = typed.length > 0 && typed.every(one => one.tracked.hasLanded && !showsText(one.field, one.text));
  const isListed = typed.some(
    ({ text }) => text && news.some(notice => notice.text.includes(text) && look.toneOf(notice) !== 'complaint'),
  );
  // A field for recipients or tags makes a chip of its text as it loses the focus, which uses up the press on the button.
  const chipped = typed.filter(({ field, text }) =>
    news.some(notice => notice.text === text && notice.widget && onSameLine(notice.widget.bounds, field.widget.bounds)),
  );
  const hasResults = run.purpose === 'search' && news.length > 0 && (run.fields.length === 1 || !isPointed);
  const [heard] = run.heard;

  if (hasResults && !complaints.some(notice => statesRule(notice, look))) {
    finish(look, 'accepted', 'the results came');
  } else if (success && heard === undefined && !isPointed) {
    finish(look, 'accepted', appSaid(success));
  } else if (isCleared && chipped.length && !complaints.length) {
    for (const { tracked } of chipped) tracked.status = 'kept';
    run.reached = [];
    look.makeFamiliar(news);
    takeSubmitBack(look);
  } else if (isCleared && isListed) {
    finish(look, 'accepted', 'the app lists what was typed');
  } else if (
    (isCleared || (run.mayAnswerNeutrally && !complaints.some(notice => notice.text !== heard))) &&
    heard &&
    run.purpose === 'other' &&
    look.toneOf({ text: heard }) === 'neutral' &&
    !isPointed
  ) {
    finish(look, 'unknown', appSaid(heard));
  } else if (news.length && !view.newcomers.length && saysNothingNew(look, phase) && mayStillAnswer(look, phase)) {
    awaitChange(look, phase);
  } else if (complaints[0] ?? heard !== undefined) {
    reject(look, complaints[0]?.text ?? heard ?? '');
  } else if (view.newcomers.length && !run.hasScrolled) {
    // One step of a form that grows: the password field after the address.
    run.submitText = undefined;
    takeSubmitBack(look);
  } else {
    judgeQuiet(look, phase, news, isCleared);
  }
}

/** The form is still there, and nothing reads as a complaint or as success. */
function judgeQuiet(look: Look, phase: Submitted, news: readonly Notice[], isCleared: boolean): void {
  const { run, context } = look;
  // Moving the focus into a field is some apps' whole answer.
  const hasPointed = run.refocused !== undefined && !saysNothingNew(look, phase);
  const mustMoveOn = run.purpose === 'sign-in' || run.purpose === 'sign-up';
  const sentences = news
    .map(({ text }) => text)
    .filter(text => context.reader.read(text).words.filter(word => !/\d/.test(word)).length >= 3);
  // A sentence may be the answer itself: it has a figure for our figures, or lists what was typed.
  const calculates =
    screenWords.calculating.has(run.submitText) || screenWords.calculating.occursIn(run.submitText ?? '');
  const isFigure = (notice: Notice): boolean =>
    /\d/.test(notice.text) && (calculates || /\d[.,]0?[1-9]/.test(notice.text) || !statesRule(notice, look));
  const isAnswer =
    (isCalculator(run) && news.some(isFigure)) ||
    countShownBack(look, news) > 1 ||
    countShownBack(look, news.filter(isRow)) > 0;
  const readsAsRefusal = !isCleared && (mustMoveOn || (news.length <= 2 && sentences.length > 0 && !isAnswer));
  const hasAnswered = run.hasAnswered && (run.purpose === 'search' || isCalculator(run));
  if (news.length && (run.purpose === 'sign-in' || readsAsRefusal)) {
    pushBounded(run.heard, mostHeard, ...sentences.slice(0, 2));
    reject(look, sentences[0] ?? '');
  } else if (news.length && run.otherSubmits && !isAnswer && !isCalculator(run)) {
    finish(look, 'unknown', 'the screen changed, and nothing shows that the form was saved');
  } else if (news.length) {
    finish(look, 'accepted', 'the app shows a result');
  } else if (hasAnswered && (run.purpose === 'search' || !mayStillAnswer(look, phase))) {
    finish(look, 'accepted', answersAsTyped);
  } else if ((isCleared && !mustMoveOn) || (run.purpose === 'search' && (hasPointed || !mayStillAnswer(look, phase)))) {
    finish(look, 'unknown', 'the app said nothing');
  } else if (run.last.type === 'submitted' || (!hasPointed && mayStillAnswer(look, phase))) {
    awaitChange(look, phase);
  } else if ((run.isForGoal || run.maySaveSilently) && !run.expectsRefusal && !mustMoveOn && !hasPointed) {
    // Many an editor saves without a word. What it saved is looked for, and no other value is tried.
    finish(look, 'unknown', 'the app said nothing');
  } else {
    reject(look, '');
    run.wasIgnored = !hasPointed;
  }
}

/** "No results" is no fault of a query, but "at least 3 characters" is. */
function statesRule(notice: Notice, look: Look): boolean {
  const charge = blame(notice, look);
  return charge !== undefined && breaksRule(charge, look) && notice.text.length < 120 && look.news().length <= 3;
}

/** A dialog is closed and its words kept. Whether the form is behind it then says what they meant. */
function judgeDialog(look: Look, dialog: Dialog): void {
  const { run, guard, context } = look;
  const { buttons, texts } = dialog;
  const tones = texts.map(text => (run.purpose !== 'sign-in' && tellsOfLink(text) ? 'success' : look.toneOf({ text })));
  const complains = tones.includes('complaint');
  const closer = controlSaying('acknowledge', buttons, context.reader);
  const closing = "closes the app's message";
  const success = complains ? undefined : texts[tones.indexOf('success')];
  if (success !== undefined) {
    if (closer && !run.keepsMessage && !guard.press(closer.widget)) look.offer(choiceOf(tapOn(closer), closing));
    return finish(look, 'accepted', appSaid(success));
  }
  if (run.expectsRefusal && complains) return end(look.state, { result: 'rejected' });
  const asks = buttons.length > 1 && texts.some(isQuestion) && !complains;
  const onlyButton = buttons.length === 1 ? buttons[0] : undefined;
  const button = (asks ? undefined : closer) ?? confirmerOf(dialog, context.reader) ?? onlyButton;
  const isForUser = button ? look.isHeld(guard.press(button.widget)) : !complains;
  if (isForUser || (asks && run.isPartial) || run.waits++ >= mostWaits)
    return finish(look, 'unknown', 'a dialog asks what is not for Fillip to answer');
  const told = texts.filter((text, at) => !asks && (tones[at] === 'complaint' || text.length > 12));
  pushBounded(run.heard, mostHeard, ...told.slice(-3));
  look.offer(choiceOf(button ? tapOn(button) : 'back', asks ? 'confirms the submit' : closing));
}

function judgeElsewhere(look: Look, news: readonly Notice[]): void {
  const { run, context } = look;
  const successes = news.slice(0, 80).filter(notice => look.toneOf(notice) === 'success');
  const success = successes.find(notice => isWordOnSubmit(notice, news, look))?.text;
  const complaints = successes.length ? [] : news.filter(notice => look.toneOf(notice) === 'complaint');
  const refusal = refusalOnErrorPage(look, complaints);
  // The next page may be called "Done" whatever came of the submit, so it does not outweigh a toast that names a failure.
  const failure = news.find(
    ({ text }) =>
      look.screen.toasts.includes(text) &&
      look.toneOf({ text }) === 'complaint' &&
      (!successes.length || taskWords.failures.isPartOf(text)),
  );
  if (refusal) {
    pushBounded(run.heard, mostHeard, ...complaints.map(({ text }) => text));
    reject(look, refusal.text);
    run.phase = { name: 'returning' };
    look.offer(choiceOf('back', 'the complaint is on a page of its own', { type: 'went-back' }));
  } else if (failure) {
    // It may be about something else, such as a picture that did not load, so the account may still exist.
    finish(look, 'unknown', appSaid(failure.text), true);
  } else if (context.screen.packageName !== run.packageName && look.guard.isAtHome()) {
    finish(look, 'unknown', 'the app is no longer in front');
  } else if (run.otherSubmits && !success && !countShownBack(look, news)) {
    finish(look, 'unknown', 'the form was left, and nothing shows that it was saved');
  } else if (mayHaveCrashed(look)) {
    finish(look, 'unknown', 'an earlier screen is back unchanged, as it would be after a crash', true);
  } else {
    finish(look, 'accepted', success ? appSaid(success) : 'the app moved on');
  }
}

/** An error page is nearly bare, has no form to go on with, and speaks of one of our fields or only of an error. */
function refusalOnErrorPage(look: Look, complaints: readonly Notice[]): Notice | undefined {
  const { run, context } = look;
  const controls = pressables(context);
  if (run.purpose === 'search' || context.fields.length || context.layout.captions.length > 8 || controls.length > 3)
    return undefined;
  const hasWayBack = !controls.length || controlSaying('acknowledge', controls, context.reader) !== undefined;
  const isAboutField = (notice: Notice): boolean => {
    const message = blame(notice, look)?.message;
    return message !== undefined && (!isEmpty(message.constraints) || message.complaints.has('taken'));
  };
  return complaints.find(isAboutField) ?? (hasWayBack ? complaints.at(-1) : undefined);
}

function mayStillAnswer({ screen: { now }, run }: Look, { at }: Submitted): boolean {
  return now !== undefined && at !== undefined && now - at < patienceMs.step && run.waits < mostWaits;
}

/** A complaint that was up before the submit is no answer to it. */
function saysNothingNew({ run, screen, context }: Look, { said }: Submitted): boolean {
  return !run.heard.length && !screen.toasts.length && said === saidOn(context);
}

function offerWait(look: Look, { at }: Submitted, reason: string, ...did: FormEvent[]): void {
  const pauseMs = pauseBefore(look.run.waits++, (look.screen.now ?? 0) - (at ?? -Infinity));
  look.offer({ ...choiceOf('wait', reason, ...did), pauseMs });
}

function awaitChange(look: Look, phase: Submitted): void {
  offerWait(look, phase, 'nothing has changed since the submit', { type: 'waited' });
}

/** The press did not send the form, so it does not count as a try. */
function takeSubmitBack({ run }: Look): void {
  Object.assign(run, { phase: { name: 'filling', before: [] }, hasChanged: true, submits: run.submits - 1 });
}

function reject(look: Look, message: string): void {
  const { run } = look;
  reportOutcome(look, 'rejected', message ? appSaid(message) : 'the form stayed, with no message');
  run.phase = { name: 'filling', before: [] };
  Object.assign(run, { hasChanged: false, wasIgnored: false, handled: [], reached: [], waits: 0, ticked: [] });
  for (const tracked of run.fields) Object.assign(tracked, { isSeen: false, tries: 0 });
}
