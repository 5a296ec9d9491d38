// Tells the controls that a search may press from those that would change something.
import { meaningOf } from '../../../context/forms/controls.js';
import { isQuestion } from '../../../context/language/marks.js';
import { pattern } from '../../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { isInPage } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { isCross, isLink } from '../../../guide/concretize/mismatch.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { verbWords } from '../../../guide/goal/verbs.js';
import { conceptsOf } from '../../../guide/lexical/lexical.js';
import { widgetWords } from '../../../guide/lexical/widget-words.js';
import { ancestorOf, isWithin } from '../../../screen/screen.js';
import { controlHolding, isInList, itemOn } from '../item.js';
import { wordsOfId, type Control, type Look } from '../look.js';
import { isAdder } from '../captions.js';
import { mayActAtOnce, nameOfControl } from './commands.js';
import { choiceListOn } from '../choice-lists.js';

/** A control is pressed to see where it leads only if nothing says that it would change something. */
export function isHarmless(control: Control, look: Look, isMentioned = false): boolean {
  const { widget, caption } = control;
  const { context, snapshot } = look;
  if (closesNotice(control, look)) return true;
  if (isOnlyWayIn(control, look)) return !snapshot.forbiddenBy(control);
  // Back leaves it showing the entry that was last chosen.
  if (isMenu(control, look)) return !snapshot.forbiddenBy(control);
  // The goal itself says that "Trash" is a place.
  if (isMentioned && look.task.kind === 'open' && caption === look.task.thing && !widget.checkable)
    return !snapshot.forbiddenBy(control);
  const item = itemOn(look);
  const isItem =
    (item !== undefined && controlHolding(item.widget, look) === control) ||
    (isMentioned && rowOf(widget) !== undefined && !look.dialog() && !isInPage(widget) && widget.role !== 'button');
  // A to-do is often called by a verb: "Book flights".
  const action = isItem && rowOf(widget) ? undefined : meaningOf({ widget, text: caption }, context.reader)?.action;
  const dialog = look.dialog();
  const isNotice = dialog?.buttons.length === 1;
  const holdsTick = context.layout.shown.some(
    inner => inner.checkable && isWithin(inner, widget) && widget.lastIndex - widget.index < 12,
  );
  const sendsForm = context.forms.some(({ submit }) => submit && isWithin(submit.widget, widget));
  // With nothing on the screen to save, "Update profile" can only lead to its form.
  const isEditor =
    !context.forms.length &&
    ((pattern`^${taskWords.updating} \S`.test(caption) && (isLink(widget) || widget.checkable)) ||
      editsValue(caption, look));
  const commits =
    action === 'submit' &&
    !isLink(widget) &&
    !isAdder(caption) &&
    !isEditor &&
    !widgetWords.formOpenerIds.occursIn(wordsOfId(widget)) &&
    !taskWords.proceeding.has(caption);
  const collects = pattern`^${widgetWords.adders} (?:${goalWords.to} |${taskWords.marks}$)`.test(caption);
  // Neither a preview nor a further new item shows what was saved.
  const isDraft =
    look.work.act !== undefined && !look.work.steps && (taskWords.previews.occursIn(caption) || isAdder(caption));
  if (isDraft && (isInPage(widget) || look.task.kind === 'add') && !isItem) return false;
  // "Download options" is a place.
  const isPlace =
    pattern`\S ${taskWords.placeEndings}$`.test(caption) &&
    !pattern`^(?:${taskWords.saving}|${taskWords.clearing}|${verbWords.reset}|${taskWords.answering})\b`.test(caption);
  // A bare "Join" is a group's.
  const signsUp = action === 'sign-up' && caption.includes(' ') && !look.state.isSignedIn && !look.visit?.isOfRow;
  const isChanging =
    collects ||
    pattern`^(?:${goalWords.undoing})?${taskWords.changing}\b`.test(nameOfControl(control)) ||
    (!widget.text &&
      !widget.children.some(({ text }) => text) &&
      taskWords.changing.occursIn(caption) &&
      !isLink(widget) &&
      wordsOf(caption).length <= 3);
  // A link such as "Start a new project", or an icon whose id says so, only opens the form.
  const isOpener =
    (isLink(widget) || (!widget.text && !widget.description)) &&
    !collects &&
    isAdder(caption) &&
    (look.task.kind === 'add' || look.task.isDictated === true);
  return (
    (!widget.checkable || (look.state.move?.opensMenu === true && !widget.checked)) &&
    (!holdsTick || isItem || look.state.move?.opensMenu === true) &&
    !isCross(control) &&
    !ancestorOf(widget, ({ role }) => role === 'picker', 6) &&
    !(isAdder(caption) && look.task.kind !== 'add' && isInList(widget, look.texts)) &&
    !look.choosers().some(chooser => isWithin(widget, chooser.widget)) &&
    !sendsForm &&
    !choiceListOn(look).includes(control) &&
    !mayActAtOnce(control, look) &&
    (isNotice || ((!commits || isPlace) && !dialog?.texts.some(isQuestion))) &&
    (!isChanging || isPlace || isItem || isEditor || isOpener || signsUp) &&
    (isItem || !/^\d{1,2}$/.test(caption) || isLink(widget)) &&
    (action !== 'dismiss' || (!dialog && !context.fields.length)) &&
    (action !== 'send' || isLink(widget)) &&
    // A language picker could switch the app to a language in which the goal's words match nothing.
    (!widgetWords.ownLanguage.has(caption) || conceptsOf(look.words()).includes('language')) &&
    !snapshot.forbiddenBy(control)
  );
}

/** A first screen's only button, which lets the user in: "Start shopping". */
function isOnlyWayIn({ caption }: Control, { controls, context, state }: Look): boolean {
  const isFirst = state.trail.length === 1 && !context.fields.length;
  return isFirst && controls.length === 1 && taskWords.inviting.openingOf(caption) !== undefined;
}

/** The cross of a page's tour or notice, which covers what the search has opened. Back would leave that too. */
export function closesNotice(control: Control, look: Look): boolean {
  const { widget, caption } = control;
  const texts = isInPage(widget) && !look.work.act && !look.context.fields.length ? look.dialog()?.texts : undefined;
  const isNotice = texts?.some(text => /[.!]$/.test(text)) === true && !texts.some(isQuestion);
  return (
    isNotice &&
    (isCross(control) || taskWords.closing.openingOf(`${caption} `) !== undefined) &&
    !look.snapshot.forbiddenBy(control)
  );
}

/** "Change email" has the name of what is to be entered, on a screen that offers no choice for it to save. */
function editsValue(caption: string, look: Look): boolean {
  if (!pattern`^(?:${taskWords.editing}|${taskWords.updating}) \S`.test(caption)) return false;
  const own = caption.replace(/^\S+ /, '');
  const isNamed = look.task.values.some(
    ({ label, turn }) => label && !turn && (holdsWords(caption, label) || label.endsWith(own.toLowerCase())),
  );
  return isNamed && !look.choosers().length && !look.context.layout.shown.some(({ role }) => role === 'radio');
}

/** A narrow page may fold its menu into a drop-down, which then has no label and no button after it. */
export function isMenu({ widget }: Control, look: Look): boolean {
  const chooser = isInPage(widget) ? look.choosers().find(one => one.widget === widget) : undefined;
  const isLabelled = chooser?.names.some(({ source }) => ['hint', 'wrapper', 'element', 'beside'].includes(source));
  const next = look.controls.find(other => other.widget.index > widget.lastIndex);
  return (
    chooser !== undefined &&
    !isLabelled &&
    next?.widget.role !== 'button' &&
    look.context.fields.every(({ type }) => type === 'search')
  );
}
