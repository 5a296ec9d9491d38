// What on a screen shows that a task is done. That a press changed the screen never does.
import { readoutsOf } from '../../../context/flow/dials.js';
import type { Notice } from '../../../context/flow/notices.js';
import type { Caption } from '../../../context/layout.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { clip } from '../../../support/clip.js';
import type { Check } from '../../findings.js';
import type { Look } from '../look.js';
import type { Placement } from '../placing.js';
import { holdsWords } from '../../../context/language/words.js';

export interface Evidence {
  /** For a person. */
  text: string;
  /** For a test. A toast gives none. */
  checks: Check[];
  /** The name of the item, as the app writes it. */
  item?: string | undefined;
}

export const longestQuote = 120;

export function shownAs({ text, widget }: Caption, what = 'the screen shows'): Evidence {
  const checks: Check[] = widget.role === 'toast' ? [] : [{ type: 'present', text: widget.text || widget.description }];
  return { text: `${what} "${clip(text, longestQuote)}"`, checks };
}

export function together(all: readonly Evidence[]): Evidence {
  return { text: all.map(({ text }) => text).join(', and '), checks: all.flatMap(({ checks }) => checks) };
}

export function stateOf({ input }: Pick<Placement, 'input'>): Evidence {
  const { widget, names, sort, value } = input;
  const [name = 'its field'] = names;
  if (sort === 'tick')
    return {
      text: `"${name}" is ${widget.checked ? 'on' : 'off'}`,
      checks: [{ type: 'checked', bounds: widget.bounds, isOn: widget.checked }],
    };
  if (sort === 'option') return { text: `"${name}" is selected`, checks: [] };
  if (input.sort === 'dial') {
    // A slider has no text of its own, so the test asserts those that tell its value.
    const checks = readoutsOf(input.field).map(({ index, text }): Check => ({ type: 'holds', index, text }));
    return { text: `"${name}" shows "${value}"`, checks };
  }
  if (widget.password) return { text: `"${name}" is filled in`, checks: [] };
  return { text: `"${name}" shows "${value}"`, checks: [{ type: 'holds', index: widget.index, text: value }] };
}

export function messageOn(look: Look): Evidence | undefined {
  const message = look.work.act?.message;
  if (message === undefined) return undefined;
  const shown = look.noticeOf('success')?.widget;
  return {
    text: `the app said "${clip(message, longestQuote)}"`,
    checks: shown ? shownAs({ widget: shown, text: message }).checks : [],
  };
}

/** A field's error attribute is no text that a test could find. */
export function refusalBy({ text, widget, isError }: Notice): Evidence {
  return {
    text: `the app said "${clip(text, longestQuote)}"`,
    checks: widget && !isError ? shownAs({ widget, text }).checks : [],
  };
}

/** The app's word that the act has failed. The texts of a new page are its content, and no answer to the act. */
export function failureOn(look: Look): string | undefined {
  const complaint = look.noticeOf('complaint');
  const isAnswer =
    look.work.act?.place === look.snapshot.place || look.dialog() !== undefined || complaint?.widget === undefined;
  return complaint && isAnswer && taskWords.failures.isPartOf(complaint.text) ? complaint.text : undefined;
}

export function numbersIn(text: string): number[] {
  return (text.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+(?:[.,]\d+)?/g) ?? []).map(one =>
    Number(one.replace(',', '.')),
  );
}

/** "-$30" and "$-30" are not 30. The dash of a date or a range is no sign. */
export function isNegative(text: string): boolean {
  return /(?<![\w-])[-−]\p{Sc}?\d/u.test(text);
}

/** "Not paid" has the word "paid". */
export function denies(text: string, words: string): boolean {
  return taskWords.lacking.all.some(denial => holdsWords(text, `${denial} ${words}`));
}
