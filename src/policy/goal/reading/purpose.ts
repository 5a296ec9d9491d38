// Whether a form makes something or changes something, which of the two a sentence asks for, and the button that does it.
import { confirmerOf } from '../../../context/flow/dialogs.js';
import { wordsOf } from '../../../context/language/words.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import { isAdder, isWayOut } from '../captions.js';
import { inputHolding, isChoice, type Group } from '../inputs.js';
import type { Control, Look } from '../look.js';
import { buttonSaying, plainestFirst, proceeds, saysSave } from '../sending.js';
import type { InputReading } from './input-reading.js';
import { readingWords } from './reading-words.js';
import { contentOf, says, type Sentence } from './sentence.js';
import { verbOf } from './verbs.js';
import { pattern } from '../../../context/language/word-lists.js';
import { isCommand } from '../search/commands.js';
import { isBox } from './boxes.js';
import { taskWords } from '../../../guide/goal/task-words.js';

/** A change is never made on a form that makes something, nor something made on a form that is an item's own. */
export function kindFor(
  { sentence, values }: InputReading,
  { inputs }: Group,
  sender: Control | undefined,
  look: Look,
): 'add' | 'set' | undefined {
  const verb = verbOf(sentence);
  const opener = look.visit?.opener ?? '';
  const own = [look.title(), opener, sender?.caption ?? ''];
  // "Enter 8 hours for today" makes an entry, where "enter 8 as the hours" only types.
  const isEntering =
    hasIntent(verb, 'choose', 'use', 'turn-on', 'turn-off') ||
    (hasIntent(verb, 'type') && !(values.length > 1 && isAdder(look.title())));
  const isNew =
    !isEntering &&
    !(hasIntent(verb, 'change') && look.task.isRefused) &&
    pattern`^(?:${readingWords.self} )?${goalWords.indefinite} `.test(verb?.rest ?? '');
  const changes =
    !isNew && (!verb || isEntering || hasIntent(verb, 'change') || readingWords.arranging.has(verb.words));
  // "Mark it as not interested" asks for the button "Not interested".
  const isOpenerAsked =
    !changes &&
    !isAdder(opener) &&
    contentOf(opener).length > 0 &&
    contentOf(opener).every(word => says(sentence.text, word));
  const isAsked = verb !== undefined && own.some(text => says(text, verb.words));
  if (sender && (own.some(isAdder) || !saysSave(sender.caption))) return changes && !isAsked ? undefined : 'add';

  // "Record my weight" gives a value to what is there.
  const isOwn = taskWords.own.openingOf(verb?.rest ?? '') !== undefined;
  const isAdding = !changes && !isOwn && (isNew || hasIntent(verb, 'add', 'book'));
  const isFilled = inputs.some(
    ({ sort, value, widget }) => sort === 'text' && /\p{L}{2}/u.test(value) && widget.hint !== undefined,
  );
  const isEditor = own.some(text => hasIntent(leadingVerb(text), 'change'));
  if (isEditor && !isNew) return hasIntent(verb, 'add') ? undefined : 'set';
  if (!sender || isFilled) return isAdding && (isNew || isFilled) ? undefined : 'set';
  // Any blank form would take a name.
  const isNamed = [look.title(), opener].some(text => sentence.saidBy(text, sentence.words).length > 0);
  if (isAdding && !isNamed && !values.length) return undefined;
  return isAdding || (!changes && !hasIntent(verb, 'save') && (isAsked || (isOpenerAsked && look.dialog())))
    ? 'add'
    : 'set';
}

/** After some switches may stand any button, so one in unknown words must have a word of the task's or the screen's. */
export function sendingButtonOf({ form, inputs }: Group, sentence: Sentence, look: Look): Control | undefined {
  const dialog = look.dialog();
  const isAsked = ({ caption, widget }: Control): boolean =>
    widget.role === 'button' &&
    saysSave(caption) &&
    contentOf(caption).length > 0 &&
    contentOf(caption).every(word => says(sentence.text, word));
  // "Save draft" stands beside "Send".
  const asked = form?.submit && !saysSave(form.submit.text) ? look.controls.find(isAsked) : undefined;
  // And "Schedule" beside "Add now".
  const named = form?.submit && buttonSaying(verbOf(sentence)?.words, form, look);
  if (named ?? asked) return named ?? asked;
  const known = form?.submit ?? (dialog && confirmerOf(dialog, look.context.reader));
  if (known) {
    const control = look.controls.find(({ widget }) => widget === known.widget);
    return { key: '', description: {}, ...control, widget: known.widget, caption: known.text };
  }
  const ends = inputs.flatMap(input => (isChoice(input) ? [] : input.widget.lastIndex));
  const buttons = look.controls.filter(
    ({ widget }) => widget.role === 'button' && widget.index > Math.max(...ends) && !inputHolding(widget, look),
  );
  if (!ends.length) return undefined;
  if (dialog) return buttons.findLast(({ caption }) => !isWayOut(caption));
  const said = [verbOf(sentence)?.words, look.title(), look.visit?.opener].join(' | ');
  // Only switches are sure to act at once.
  const next = inputs.some(input => !isChoice(input) && !isBox(input)) ? look.buttonAfterChoices() : undefined;
  return plainestFirst(buttons).find(control => {
    const { caption } = control;
    const [first = '', second] = wordsOf(caption);
    const isVerb = second === undefined || leadingVerb(first) !== undefined;
    if (isAdder(caption)) return isAdder(look.title());
    return (
      saysSave(caption) ||
      proceeds(caption) ||
      (isVerb && says(said, first)) ||
      (control === next && isCommand(caption))
    );
  });
}
