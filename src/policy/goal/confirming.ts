// Finds the button that says yes when the app asks again after an act.
import { confirmerOf, type Dialog } from '../../context/flow/dialogs.js';
import { isQuestion } from '../../context/language/marks.js';
import { pattern } from '../../context/language/word-lists.js';
import { holdsWords } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { isLink } from '../../guide/concretize/mismatch.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { leadingVerb } from '../../guide/goal/verbs.js';
import { isWithin } from '../../screen/screen.js';
import { isInList, isOnList, itemOn } from './item.js';
import type { Control, Look } from './look.js';
import { proceeds, saysSave } from './sending.js';
import { isSaver, isWayOut, saysVerb } from './captions.js';
import { lacksValue } from './entries.js';

const mostPresses = 4;

/** The buttons of a question or a summary that the act has brought up. */
export function confirmersOn(look: Look): Control[] {
  const { work, context, snapshot, controls, task } = look;
  const { act } = work;
  if (
    !act ||
    act.presses >= mostPresses ||
    act.message !== undefined ||
    task.isRefused ||
    task.unspent ||
    task.kind === 'open'
  )
    return [];
  // A toolbar may offer to save only once something has changed.
  const savers =
    task.kind === 'set' && !act.saves ? controls.filter(one => isSaver(one, look) && !isInPage(one.widget)) : [];
  if (savers.length && !work.isUnsaved && !look.state.search.moves) return savers;
  // What looked like a page's submit may have been for one of its fields: the "Add" beside its tags.
  const isIgnored = look.isIgnored() && !look.state.search.moves;
  const others = isIgnored ? controls.filter(one => isSaver(one, look) && one.caption !== act.caption) : [];
  if (others.length === 1) return others;
  const dialog = look.dialog();
  const asks = look.notices().some(({ text }) => isQuestion(text));
  const isAsking = dialog
    ? dialog.buttons.length > 1 || asks
    : act.view !== look.visit?.view && (asks || !act.saves || controls.length <= 4);
  if (!isAsking || look.state.search.moves || look.noticeOf('success') || act.digest === snapshot.digest) return [];
  if (!dialog && !asks && work.listed && isOnList(work.listed, look) && !itemOn(look)) return [];
  // A native screen that the search has been on is no summary.
  if (!dialog && !asks && !look.isPage() && (look.visit?.view ?? '') in look.state.search.views) return [];
  const positive = dialog && (confirmerOf(dialog, context.reader) ?? otherAnswerOf(dialog, look))?.widget;
  const sender = task.kind === 'act' && !act.saves ? look.buttonAfterChoices() : undefined;
  if ((sender ?? dialog) && lacksValue(look)) return [];
  const last = !dialog && act.saves && proceeds(act.caption) ? senderOfSummary(look) : undefined;
  if (last) return [last];
  return controls.filter(control => {
    const { widget, caption, key } = control;
    const isNew =
      (look.isNew(caption) || act.place !== snapshot.place) && (dialog ?? !look.visit?.stayed.includes(key));
    if (
      !isNew ||
      (look.timesTried(key) && key === act.key) ||
      ((isInList(widget, look.texts) || (rowOf(widget) && !isInPage(widget) && !asks)) && !dialog) ||
      widget.checkable
    )
      return false;
    if (context.forms.some(({ submit }) => submit?.widget === widget && task.kind !== 'remove')) return false;
    if ((positive && isWithin(widget, positive)) || (control === sender && saysSave(caption))) return true;
    // "Remove star" shows that "Add star" is done.
    if (
      !dialog &&
      task.kind === 'act' &&
      taskWords.takingBack.openingOf(caption) &&
      !taskWords.takingBack.openingOf(`${task.verb} `) &&
      !taskWords.clearing.has(task.verb)
    )
      return false;
    const agrees = pattern`^${taskWords.agreeing}\b`.test(caption) && (!isLink(widget) || asks);
    const isAskedAgain = asks && caption === act.caption;
    return (
      agrees ||
      isAskedAgain ||
      ((task.kind !== 'add' || proceeds(act.caption)) &&
        (!act.saves || caption !== act.opener) &&
        task.kind !== 'set' &&
        saysVerb(control, look, true) > 0)
    );
  });
}

/** After "Continue", a native screen that only repeats the values has one button that is no way back. */
function senderOfSummary({ controls, context, texts, task, isPage }: Look): Control | undefined {
  const [button, other] = controls.filter(
    ({ caption }) => caption && !isWayOut(caption) && !taskWords.editing.has(caption),
  );
  const repeats = task.values.some(({ text }) => text && texts.some(one => holdsWords(one.text, text)));
  return repeats && !other && !isPage() && !context.fields.length && button?.widget.role === 'button'
    ? button
    : undefined;
}

/** Beside "Not now", in a dialog that names the item, the only other button says yes in whatever words. */
function otherAnswerOf({ buttons, texts }: Dialog, look: Look): Dialog['buttons'][number] | undefined {
  const [answer, ...others] = buttons.filter(({ text }) => !isWayOut(text));
  if (
    buttons.length !== 2 ||
    !answer ||
    others.length ||
    texts.some(text => taskWords.unavailable.occursIn(text) || taskWords.failures.isPartOf(text))
  )
    return undefined;
  const { act, item = look.task.subject } = look.work;
  const verb = leadingVerb(answer.text);
  // "Hold these seats?" after "Continue". A dialog that says more before it asks may offer something else.
  if (act?.saves && proceeds(act.caption) && verb && isQuestion(texts[0] ?? ''))
    return holdsWords(texts[0] ?? '', verb.words) && !taskWords.changing.has(verb.words) ? answer : undefined;
  const isPlain = verb ? verb.intent === 'send' : answer.text.split(' ').length <= 2;
  return isPlain && item !== undefined && texts.some(text => holdsWords(text, item)) ? answer : undefined;
}
