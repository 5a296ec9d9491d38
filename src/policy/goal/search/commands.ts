// Tells the native buttons that act at once from those that lead somewhere, where no word of a known change does.
import { pattern } from '../../../context/language/word-lists.js';
import { screenWords } from '../../../context/language/screen-words.js';
import { wordsOf } from '../../../context/language/words.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { leadingVerb } from '../../../guide/goal/verbs.js';
import { conceptsOf, coverageOf } from '../../../guide/lexical/lexical.js';
import { wordsOfId, type Control, type Look } from '../look.js';
import { isAdder, sameVerb } from '../captions.js';
import { holdsWords } from '../../../context/language/words.js';
import { isInPage } from '../../../context/layout.js';
import { endsInParticle, isOrder, mayBeOrder } from './orders.js';
import type { Form } from '../../../context/forms/form.js';

/** A known command acts at once where it follows some choices, or is on an item's screen. Elsewhere it mostly opens its form: "Pay bills". */
export function mayActAtOnce(control: Control, look: Look): boolean {
  const { widget, caption } = control;
  const name = nameOfControl(control);
  // "+ 250 ml" adds just that.
  if (isStep(control, look) || /^[+＋] ?\d{1,4}(?: ?\p{L}+)?$/u.test(caption)) return true;
  if (standsBeforeSubmit(control, look) && /^\p{L}+$/u.test(name) && !opensScreen(name)) return true;
  if (control === look.buttonAfterChoices()) return sendsChoices(name, look);
  if (addsItem(control, look)) return true;
  const isAsked = !look.work.act && coverageOf(wordsOf(name)[0] ?? '', look.words()) >= sameVerb;
  if (isAsked || rowOf(widget) || opensScreen(name)) return false;
  const isButton = widget.role === 'button' && !isInPage(widget) && !isInBar(control, look);
  if (isButton && isOrder(name)) return true;
  // An item's menu has little but commands.
  const isInMenu = look.dialog() !== undefined && name.includes(' ');
  return look.visit?.isOfRow === true && (isCommand(name) || isInMenu || (isButton && mayBeOrder(widget.text)));
}

/** A bare "Add" on an item's screen takes that item. Only a task that makes something may try it, unless "Cancel" is beside it. */
function addsItem({ widget }: Control, { visit, task, controls }: Look): boolean {
  const isAnswer = controls.some(({ caption }) => conceptsOf(caption)[0] === 'dismiss');
  const isBare = /^\p{L}+$/u.test(widget.text) && isAdder(widget.text);
  return isBare && visit?.isOfRow === true && (task.kind !== 'add' || isAnswer);
}

function sendsChoices(name: string, { context, title }: Look): boolean {
  // Whatever it says, it sends a form that has no other button.
  const isNeeded = context.forms.some(({ submit, purpose }) => !submit && purpose === 'other');
  return (
    isNeeded || isCommand(name) || isOrder(name) || holdsWords(title(), name) || (isAdder(name) && isAdder(title()))
  );
}

/** A native form may have a button for each way of sending it. */
function standsBeforeSubmit({ widget }: Control, { context }: Look): boolean {
  const isBetween = ({ fields, submit }: Form): boolean =>
    widget.index > (fields.at(-1)?.widget.index ?? 0) && widget.index < (submit?.widget.index ?? 0);
  return widget.role === 'button' && widget.text !== '' && !isInPage(widget) && context.forms.some(isBetween);
}

/** A tab or a drawer's entry of one word is a place, though it may be called "Park". */
function isInBar({ caption, widget }: Control, { visit }: Look): boolean {
  const isTab = widget.selected || taskWords.tabIds.occursIn(wordsOfId(widget));
  return !caption.includes(' ') && (isTab || taskWords.drawers.isPartOf(visit?.opener ?? ''));
}

/** "Park here" and "Reserve my spot" do something, where "Privacy policy" and "View details" lead somewhere. */
export function isCommand(caption: string): boolean {
  const hasVerb = leadingVerb(caption) !== undefined || pattern`^\S+ ${taskWords.afterCommand}\b`.test(caption);
  return hasVerb && !opensScreen(caption);
}

/** An icon's glyph says less than its id. */
export function nameOfControl({ caption, widget }: Control): string {
  return /\p{L}/u.test(caption) ? caption.replace(/^[^\p{L}\d+#]+/u, '') : wordsOfId(widget);
}

function opensScreen(caption: string): boolean {
  const intent = leadingVerb(caption)?.intent;
  const isOpening = intent === 'open' || intent === 'change' || taskWords.more.openingOf(caption) !== undefined;
  return (
    isOpening ||
    (isAdder(caption) && !endsInParticle(caption)) ||
    taskWords.proceeding.has(caption) ||
    /(?:…|\.\.\.)$/.test(caption)
  );
}

/** A "+" adds an item, unless a "−" goes with it. */
function isStep({ caption, widget }: Control, { controls, dials }: Look): boolean {
  const isSign = caption.length === 1 && (screenWords.raising.has(caption) || screenWords.lowering.has(caption));
  if (isSign && controls.some(other => other.caption.length === 1 && screenWords.lowering.has(other.caption)))
    return true;
  return dials().some(({ parts }) => parts.sort === 'stepper' && [parts.up, parts.down].includes(widget));
}
