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
import { leadingVerb, verbWords } from '../../../guide/goal/verbs.js';
import { conceptsOf } from '../../../guide/lexical/lexical.js';
import { widgetWords } from '../../../guide/lexical/widget-words.js';
import { ancestorOf, isWithin } from '../../../screen/screen.js';
import { controlHolding, isInList, itemOn } from '../item.js';
import { wordsOfId, type Control, type Look } from '../look.js';
import { collects, isAdder } from '../captions.js';
import { mayActAtOnce, nameOfControl } from './commands.js';
import { choiceListOn } from '../choice-lists.js';

/** A control is pressed to see where it leads only if nothing says that it would change something. */
export function isHarmless(control: Control, look: Look, isMentioned = false): boolean {
  if (closesNotice(control, look)) return true;
  const isSafe = leadsOnly(control, look, isMentioned) || !mayChange(control, look, isItem(control, look, isMentioned));
  return isSafe && !look.snapshot.forbiddenBy(control);
}

/** Whatever its words sound like. */
function leadsOnly(control: Control, look: Look, isMentioned: boolean): boolean {
  const { widget, caption } = control;
  const { task, work, visit } = look;
  // The goal itself says that "Trash" is a place, and so does a drawer that has it.
  const isNamedPlace = isMentioned && task.kind === 'open' && caption === task.thing;
  const isInDrawer = taskWords.drawers.isPartOf(visit?.opener ?? '') && taskWords.shelves.has(caption);
  const hasOpenedForm =
    caption === work.act?.opener && work.act.saves === true && task.kind === 'set' && !isInPage(widget);
  return (
    isOnlyWayIn(control, look) ||
    // Back leaves it showing the entry that was last chosen.
    isMenu(control, look) ||
    ((isNamedPlace || isInDrawer || hasOpenedForm) && !widget.checkable)
  );
}

function isItem(control: Control, look: Look, isMentioned: boolean): boolean {
  const { widget } = control;
  const item = itemOn(look);
  return (
    (item !== undefined && controlHolding(item.widget, look) === control) ||
    (isMentioned && rowOf(widget) !== undefined && !look.dialog() && !isInPage(widget) && widget.role !== 'button')
  );
}

function mayChange(control: Control, look: Look, isOwnItem: boolean): boolean {
  const { widget, caption } = control;
  const { task, work } = look;
  // Neither a preview nor a further new item shows what was saved.
  const isDraft = work.act !== undefined && !work.steps && (taskWords.previews.occursIn(caption) || isAdder(caption));
  return (
    (isDraft && (isInPage(widget) || task.kind === 'add') && !isOwnItem) ||
    setsValue(control, look, isOwnItem) ||
    look.context.forms.some(({ submit }) => submit && isWithin(submit.widget, widget)) ||
    isCross(control) ||
    (isAdder(caption) && task.kind !== 'add' && isInList(widget, look.texts)) ||
    mayActAtOnce(control, look) ||
    saysChange(control, look, isOwnItem)
  );
}

function setsValue(control: Control, look: Look, isOwnItem: boolean): boolean {
  const { widget, caption } = control;
  const isInMenu = look.state.move?.opensMenu === true;
  const holdsTick = look.context.layout.shown.some(
    inner => inner.checkable && isWithin(inner, widget) && widget.lastIndex - widget.index < 12,
  );
  return (
    (widget.checkable && (!isInMenu || widget.checked)) ||
    (holdsTick && !isOwnItem && !isInMenu) ||
    ancestorOf(widget, ({ role }) => role === 'picker', 6) !== undefined ||
    look.choosers().some(chooser => isWithin(widget, chooser.widget)) ||
    choiceListOn(look).includes(control) ||
    (!isOwnItem && /^\d{1,2}$/.test(caption) && !isLink(widget)) ||
    // A language picker could switch the app to a language in which the goal's words match nothing.
    (widgetWords.ownLanguage.has(caption) && !conceptsOf(look.words()).includes('language'))
  );
}

function saysChange(control: Control, look: Look, isOwnItem: boolean): boolean {
  const { widget, caption } = control;
  const { context, task, state, visit } = look;
  // A to-do is often called by a verb: "Book flights".
  const action = isOwnItem && rowOf(widget) ? undefined : meaningOf({ widget, text: caption }, context.reader)?.action;
  const dialog = look.dialog();
  const isEditor = opensEditor(control, look);
  const commits =
    action === 'submit' &&
    !isLink(widget) &&
    !isAdder(caption) &&
    !isEditor &&
    !widgetWords.formOpenerIds.occursIn(wordsOfId(widget)) &&
    !taskWords.proceeding.has(caption);
  // "Download options" is a place, and so is the row "Address book".
  const isNounRow =
    rowOf(widget) === widget && !dialog && caption.includes(' ') && !leadingVerb(caption) && !hasChangingVerb(control);
  const isPlace =
    (isNounRow || pattern`\S ${taskWords.placeEndings}$`.test(caption)) &&
    !pattern`^(?:${taskWords.saving}|${taskWords.clearing}|${verbWords.reset}|${taskWords.answering})\b`.test(caption);
  // A bare "Join" is a group's.
  const signsUp = action === 'sign-up' && caption.includes(' ') && !state.isSignedIn && !visit?.isOfRow;
  // A link such as "Start a new project", or an icon whose id says so, only opens the form.
  const isOpener =
    (isLink(widget) || (!widget.text && !widget.description)) &&
    !collects(caption) &&
    isAdder(caption) &&
    (task.kind === 'add' || task.isDictated === true);
  const answers = dialog?.buttons.length !== 1 && ((commits && !isPlace) || dialog?.texts.some(isQuestion) === true);
  return (
    answers ||
    (hasChangingVerb(control) && !isPlace && !isOwnItem && !isEditor && !isOpener && !signsUp) ||
    (action === 'dismiss' && (dialog !== undefined || context.fields.length > 0)) ||
    (action === 'send' && !isLink(widget))
  );
}

function hasChangingVerb(control: Control): boolean {
  const { widget, caption } = control;
  const isIcon = !widget.text && !widget.children.some(({ text }) => text) && !isLink(widget);
  return (
    collects(caption) ||
    pattern`^(?:${goalWords.undoing})?${taskWords.changing}\b`.test(nameOfControl(control)) ||
    (isIcon && taskWords.changing.occursIn(caption) && wordsOf(caption).length <= 3)
  );
}

/** With nothing on the screen to save, "Update profile" and "Rename" can only lead to their forms. */
function opensEditor({ widget, caption }: Control, look: Look): boolean {
  const isUpdate = pattern`^${taskWords.updating} \S`.test(caption) && (isLink(widget) || widget.checkable);
  return !look.context.forms.length && (isUpdate || taskWords.renaming.has(caption) || editsValue(caption, look));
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
