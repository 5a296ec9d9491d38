// A form may have a button for each state that it can save in: "Save draft", "Publish".
import { allPressables } from '../../context/flow/dialogs.js';
import type { Control, Form } from '../../context/forms/form.js';
import { pattern } from '../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { widgetWords } from '../../guide/lexical/widget-words.js';
import { isAsInTest, type Look } from './look.js';

const longestCaption = 4;

export interface Sender {
  button: Control;
  /** The index of the value that it gives. */
  at?: number | undefined;
}

/** The button that says the state which the goal asks for. Undefined where the form's usual one will do. */
export function senderOf(
  form: Form | undefined,
  { task, state, context, work, isPage, controls }: Look,
): Sender | undefined {
  const isTests = ({ widget, caption }: (typeof controls)[number]): boolean =>
    !form?.submit && !work.given && isAsInTest(task.button, widget, [caption]);
  const read =
    form && (controls.find(({ key }) => key === (work.given ? work.sendBy : task.control)) ?? controls.find(isTests));
  if (read) return { button: { widget: read.widget, text: read.caption } };
  if (!form || work.given || form.purpose === 'search' || (task.kind !== 'add' && task.kind !== 'set'))
    return undefined;
  const first = form.fields[0]?.widget.index ?? 0;
  const last = form.fields.at(-1)?.widget.index ?? 0;
  const buttons = allPressables(context)
    .filter(({ widget, text }) => widget.role === 'button' && wordsOf(text).length <= longestCaption)
    .sort((a, b) => Math.abs(a.widget.index - last) - Math.abs(b.widget.index - last));
  const isAnothers = ({ widget }: Control): boolean =>
    context.fields.some(field => field.widget.index > last && field.widget.index < widget.index) ||
    context.forms.some(other => other.id !== form.id && other.submit?.widget === widget);
  const saves = pattern`^${taskWords.saving} `;
  const [stating] = task.values.flatMap(({ text = '', label, isName }, at) =>
    buttons.flatMap(button =>
      !label && !isName && saves.test(button.text) && holdsWords(button.text, text) ? { button, at } : [],
    ),
  );
  if (stating) return stating;
  const named = form.submit && task.kind === 'add' ? buttonSaying(task.verb, form, { controls }) : undefined;
  if (named) return { button: { widget: named.widget, text: named.caption } };
  const { verb = '' } = state.tasks[state.met.length + 1] ?? {};
  const isSaver = ({ text }: Control): boolean => saysSave(text) && !widgetWords.adjectives.occursIn(text);
  // Among the fields of a long page of settings stand buttons of their own: "Set new password".
  const mayBeOwn = task.kind === 'set' && isPage() && !(form.submit && isSaver(form.submit));
  const button = taskWords.publishing.has(verb)
    ? buttons.find(({ text }) => holdsWords(text, verb))
    : buttons.find(
        one => mayBeOwn && (one.widget.index > last || one.widget.index < first) && isSaver(one) && !isAnothers(one),
      );
  return button && { button };
}

/** A button beside the form's usual one that is called just what the goal does, where the usual one is not. */
export function buttonSaying(
  verb: string | undefined,
  { submit }: Form,
  { controls }: Pick<Look, 'controls'>,
): Look['controls'][number] | undefined {
  if (!verb || !submit || holdsWords(submit.text, verb) || widgetWords.adders.has(verb)) return undefined;
  return controls.find(
    ({ widget, caption }) =>
      widget.role === 'button' && widget.parent === submit.widget.parent && caption.toLowerCase() === verb,
  );
}

/** "Apply" saves the settings, and "Save backup" before it something else. */
export function plainestFirst<Button extends { caption: string }>(buttons: readonly Button[]): Button[] {
  const isPlain = ({ caption }: Button): number => Number(taskWords.saving.has(caption));
  return buttons.toSorted((a, b) => isPlain(b) - isPlain(a));
}

/** "Continue" and "Review order" lead to a further page, and commit to nothing. */
export function proceeds(caption = ''): boolean {
  return taskWords.proceeding.has(caption) || pattern`^${taskWords.reviewing}(?: \S+)?$`.test(caption);
}

export function saysSave(caption: string): boolean {
  return pattern`^${taskWords.saving}\b`.test(caption);
}
