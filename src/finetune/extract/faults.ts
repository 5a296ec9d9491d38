import type { Field } from '../../context/fields/field.js';
import { roleOfText, type TextRole } from '../../context/fields/placeholder.js';
import { isPrompt } from '../../context/flow/choosers.js';
import type { Form } from '../../context/forms/form.js';
import { categoryOf, kindOf } from '../../context/kinds.js';
import type { Reader } from '../../context/language/reading.js';
import { holdsWords, splitCamelCase, tidy, wordsOf } from '../../context/language/words.js';
import type { ScreenContext } from '../../context/screen-context.js';
import type { Decision } from '../../fill/decision.js';
import { idWordsIn } from '../../prompts/app-text.js';
import { idNameOf } from '../../screen/screen.js';
import type { DropReason } from '../pair.js';
import { isFromSession, type Answer } from './answers.js';
import { holdsSecret, isPersonal } from './privacy.js';
import { readsAs } from './words.js';

/** Why an answer is no good, as far as its own screen can tell. */
export function faultIn(answer: Answer, decision: Decision, context: ScreenContext): DropReason | undefined {
  const { text } = answer;
  const { field } = decision;
  if (holdsSecret(decision, text)) return 'secret';
  if (isFromSession(answer)) return undefined;
  const names = [field.label, wordsOf(splitCamelCase(idNameOf(field.widget))).join(' ')];
  if (answer.case === 'pop-up-menu') {
    // With nothing chosen, a drop-down shows its own name.
    const isOwnName = idWordsIn(idNameOf(field.widget)).some(word => holdsWords(text, word));
    if (isOwnName || isPrompt(text, context.reader)) return 'placeholder';
    return readsAs('everything', text) || names.some(name => readsAs('view', name)) ? 'no-input' : undefined;
  }
  if (answer.case === 'filled-content' && (readsAs('zero', text) || roleOf(answer, field, context) === 'placeholder'))
    return 'placeholder';
  if (answer.case === 'filled-content' && names.some(name => readsAs('output', name))) return 'no-input';
  // The rules found no kind in the text beside the field, or one that the content belies: that text is something else's.
  const source = field.names.find(name => name.text === field.label)?.source;
  const isBeside = ['above', 'beside', 'below', 'heading'].includes(source ?? '');
  const isBelied = field.type === 'phone' && !/\p{N}/u.test(text);
  if (answer.case === 'filled-content' && (isBelied || (isBeside && field.type === 'other'))) return 'nameless';
  if (readsAs('filler', text) || /^[a-z]$/.test(text)) return 'filler';
  const seeksPeople = [field.label, context.app.name, context.app.page].some(name => readsAs('searchForPeople', name));
  return seeksPeople && (field.type === 'search' || answer.case === 'search-list') ? 'personal' : undefined;
}

/** Whether a text that reads like a placeholder could be somebody's entry all the same. */
export function mayBeAnswer(text: string, decision: Decision, reader: Reader): boolean {
  const reading = reader.read(text);
  const asks =
    /[.…?？*:：]$/.test(text) || (['prompt', 'example', 'optional'] as const).some(cue => reading.has('cues', cue));
  const isUnfit = readsAs('filler', text) || readsAs('zero', text) || isPersonal(text) || holdsSecret(decision, text);
  return !asks && !isUnfit && !readsAs('listFurniture', text);
}

/** Some apps set their placeholder as the text, so a dump that says "no hint" is no proof of a value. */
export function roleOf({ widget }: Answer, { names }: Field, { reader }: ScreenContext): TextRole {
  return roleOfText(
    { ...widget, hint: widget.hint || undefined },
    names.map(({ text }) => text),
    reader,
  );
}

/** What stands under a comment box, or under a field with an "Add" button, is other content. */
export function offersSuggestions({ type }: Field, { submit }: Form, { widget, text }: Answer): boolean {
  const isOpen =
    widget.focused &&
    text.toLowerCase().includes(tidy(widget.text).toLowerCase()) &&
    ['title', 'organization', 'job-title', 'other'].includes(kindOf(type));
  return type === 'search' || categoryOf(type) === 'geography' || (isOpen && !readsAs('adds', submit?.text ?? ''));
}
