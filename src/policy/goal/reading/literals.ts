// Finds in a sentence the dates, figures and texts that are to be entered.
import { isSecret } from '../../../context/kinds.js';
import { isTemporal } from '../../../fill/constraints/calendar.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Input } from '../inputs.js';
import type { Look } from '../look.js';
import { readingWords as words } from './reading-words.js';
import { contentOf, type Sentence, type Word } from './sentence.js';
import type { Field } from '../../../context/fields/field.js';
import { dayParser } from '../shown-values.js';

export type Blank = Input & { field: Field };

export interface Literal {
  span: Word[];
  shape: 'date' | 'time' | 'figure' | 'text';
}

/** A secret is typed only where the goal's grammar has said that it is one. */
export function blankOf(input: Input, { work }: Look): Blank | undefined {
  if (input.sort === 'text') return input.widget.password || isSecret(input.field.type) ? undefined : input;
  // What looked like a drop-down may have opened a calendar or a clock.
  const type = input.sort === 'list' ? work.pickers?.[input.key] : undefined;
  if (input.sort === 'list') return type && { ...input, field: { ...input.field, type } };
  return input.sort === 'picker' || input.sort === 'dial' ? input : undefined;
}

export function literalsIn(sentence: Sentence, blanks: readonly Blank[]): Literal[] {
  const free = sentence.words.filter(word => sentence.roleOf(word) !== 'value');
  const moments = blanks.some(({ field }) => isTemporal(field.type)) ? momentsIn(sentence) : [];
  const others = free.filter(word => !moments.some(({ span }) => span.includes(word)));
  const runs: Word[][] = [];
  for (const word of others.filter(({ sort }) => sort !== 'plain')) {
    const run = runs.at(-1) ?? [];
    const between = sentence.words.slice((run.at(-1)?.at ?? 0) + 1, word.at);
    if (goesOn(run, between, word) && between.every(one => others.includes(one))) run.push(...between, word);
    else runs.push([word]);
  }
  const isLabel = (word: Word | undefined): boolean =>
    word?.sort === 'name' && blanks.some(({ names }) => contentOf(names[0] ?? '').includes(word.text.toLowerCase()));
  // "Member ID MD77" has its field's name in capitals too.
  const spans = runs.map(run => (run.length > 1 && isLabel(run[0]) ? run.slice(1) : run));
  const named = spans.filter(span => span.length > 1 || !isLabel(span[0]));
  return [...moments, ...named.map(span => literalOf(span, sentence))].filter(
    ({ span, shape }) => shape !== 'figure' || !words.inexact.has(sentence.before(span)?.text),
  );
}

function goesOn(run: readonly Word[], between: readonly Word[], next: Word): boolean {
  const last = run.at(-1);
  if (last?.part !== next.part || [last, next].some(({ sort }) => sort === 'quotation')) return false;
  const areNames = last.sort === 'name' && next.sort === 'name';
  return between.every(({ text }) => areNames && words.withinName.has(text));
}

function literalOf(span: Word[], sentence: Sentence): Literal {
  if (span.some(({ sort }) => sort !== 'figure')) return { span, shape: 'text' };
  const next = sentence.after(span);
  const isUnit = next && [goalWords.units, goalWords.currencies].some(list => list.has(next.text.replace(/s$/, '')));
  return { span: isUnit ? [...span, next] : span, shape: 'figure' };
}

/** The times of day, and then the days among the other words. */
function momentsIn(sentence: Sentence): Literal[] {
  const all = sentence.words;
  const free = all.filter(word => sentence.roleOf(word) !== 'value');
  const times = free.flatMap((word): Literal | [] => {
    const next = all[word.at + 1];
    if (word.sort !== 'figure') return [];
    if (next && words.halfDay.has(next.text)) return { span: [word, next], shape: 'time' };
    return /^\d\d?(?::\d\d|(?::\d\d)?[ap]m)$/i.test(word.text) ? { span: [word], shape: 'time' } : [];
  });
  const isOpen = (word: Word): boolean =>
    free.includes(word) && word.sort !== 'quotation' && !times.some(({ span }) => span.includes(word));
  const texts = all.map(word =>
    isOpen(word) && !(goalWords.for.has(word.text) && goalWords.from.has(all[word.at + 3]?.text)) ? word.text : '|',
  );
  const startOf = ({ at }: Word): number => texts.slice(0, at).join(' ').length + Number(at > 0);
  const days = dayParser()
    .parse(texts.join(' '))
    .flatMap(({ index, text, start }): Literal | [] => {
      const span = all.filter(word => startOf(word) >= index && startOf(word) < index + text.length);
      const isLength = goalWords.for.has(span[0]?.text) || span.some(word => words.withinDay.has(word.text));
      const isDay = (start.isCertain('day') || start.isCertain('weekday')) && !start.isCertain('hour');
      return isDay && !isLength ? { span, shape: 'date' } : [];
    });
  return [...times, ...days];
}
