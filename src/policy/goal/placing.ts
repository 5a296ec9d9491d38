// Decides which input gets each of a task's values.
import { holdsWords } from '../../context/language/words.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import type { Value } from '../../guide/goal/task.js';
import { fitOf } from './fit.js';
import { fits } from './kind-fit.js';
import type { Group, Input } from './inputs.js';
import type { Look } from './look.js';
import { isSameOption } from './options.js';
import { textFor, valueOn, showsDate } from './shown-values.js';

export interface Placement {
  /** The index of the value. */
  at: number;
  /** As it is read for this input: "colour red" is the value "red" of the field "Colour". */
  value: Value;
  input: Input;
  /** From 0 to 1. */
  fit: number;
}

/** Each value goes where it fits best, and no input gets two. */
export function place({ inputs }: Group, look: Look): Placement[] {
  const all = look.task.values.flatMap((given, at) =>
    readingsOf(given).flatMap(value =>
      inputs.map(input => ({ at, value, input, fit: fitOf(value, input, inputs, look) })),
    ),
  );
  // "Paid by Kim" is for the list "Who paid?", and not for another question's box "Kim".
  const isBox = ({ input }: Placement): boolean => input.sort === 'tick' || input.sort === 'option';
  const hasField = ({ value }: Placement): boolean =>
    value.label !== undefined &&
    all.some(one => one.value === value && one.input.sort === 'list' && one.fit >= fits.body);
  // A list of that very name keeps its value, even when it turns out to lack it.
  const isAnothers = ({ value: { label }, input }: Placement): boolean =>
    input.sort === 'text' &&
    inputs.some(({ sort, names: [name = ''] }) => sort === 'list' && name.toLowerCase() === label?.toLowerCase());
  const placements: Placement[] = [];
  // A page labels its fields, so one that nothing speaks for is not meant.
  const isGuess = ({ input, fit }: Placement): boolean => input.sort === 'text' && fit < fits.leftOver && look.isPage();
  for (const one of all
    .filter(one => one.fit > 0 && !isGuess(one) && !isAnothers(one) && !(isBox(one) && hasField(one)))
    .sort((a, b) => b.fit - a.fit))
    if (placements.every(({ at, input }) => at !== one.at && input.widget !== one.input.widget)) placements.push(one);
  return placements.sort((a, b) => a.input.widget.index - b.input.widget.index);
}

/** Whether the input shows the value already. */
export function isShown({ at, value, input }: Placement, look: Look): boolean {
  const { widget } = input;
  if (input.sort === 'tick') return value.turn !== 'over' && widget.checked === (value.turn !== 'off');
  if (input.sort === 'option') return widget.selected;
  if (input.sort === 'row') return holdsWords(input.value, value.text ?? '');
  if (value.text === undefined) return false;
  if (input.sort === 'dial') return input.value === valueOn(input.field, value, look);
  if (input.sort === 'text') return input.value === textFor(value, input.field, look);
  return input.sort === 'picker'
    ? showsDate(input.value, value.text, look)
    : isSameOption(input.value, look.work.options?.[at] ?? value.text);
}

function readingsOf(value: Value): Value[] {
  const words = value.label === undefined && !value.isName && !value.input ? (value.text?.split(' ') ?? []) : [];
  const splits = words.slice(1, 4).flatMap((_, at) => [
    { ...value, label: words.slice(0, at + 1).join(' '), text: words.slice(at + 1).join(' ') },
    { ...value, label: words.slice(-at - 1).join(' '), text: words.slice(0, -at - 1).join(' ') },
  ]);
  // A figure, a denial or a part of a name would be lost as a field's name: "500 Howard Street".
  return [
    value,
    ...splits.filter(({ label }) => !/\d|\p{Lu}\p{Ll}/u.test(label) && !goalWords.absence.occursIn(label)),
  ];
}
