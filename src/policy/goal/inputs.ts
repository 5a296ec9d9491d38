// What a screen takes values by: text fields, pickers, drop-downs, ticks, options and dials.
import type { Field } from '../../context/fields/field.js';
import type { Dial } from '../../context/flow/dials.js';
import { labelOfTick } from '../../context/flow/ticks.js';
import type { Form } from '../../context/forms/form.js';
import { pattern } from '../../context/language/word-lists.js';
import { tidy } from '../../context/language/words.js';
import { isInPage, isOfPicker } from '../../context/layout.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { isWithin, type Widget } from '../../screen/screen.js';
import { digest, textKeyOf } from '../../support/hash.js';
import { wordsOfId, type Look } from './look.js';

export type Input = {
  widget: Widget;
  /** What the screen calls it, the most trusted first. */
  names: string[];
  /** What it shows. */
  value: string;
  key: string;
} & (
  | { sort: 'text' | 'picker' | 'list'; field: Field }
  /** A plain control may be an `option`, which is one of several choices, or a `row` that opens those. */
  | { sort: 'tick' | 'option' | 'row' }
  | { sort: 'dial'; field: Dial }
);

/** The inputs that one button saves. With no form, a change may take effect at once. */
export interface Group {
  form: Form | undefined;
  inputs: Input[];
}

export function groupsOn(look: Look): Group[] {
  const { forms } = look.context;
  const loose = [...choosersOn(look), ...ticksOn(look), ...dialsOn(look), ...drawnListsOn(look), ...optionsOn(look)];
  const endOf = ({ fields, submit }: Form): number =>
    Math.max(submit?.widget.lastIndex ?? 0, fields.at(-1)?.widget.index ?? 0);
  const inOrder = forms.toSorted((a, b) => endOf(a) - endOf(b));
  const formOf = ({ widget }: Input): Form | undefined => {
    const next = inOrder.find(form => endOf(form) >= widget.index);
    // A toolbar's Save comes before all of its form.
    const isAfterSubmit = (form: Form): boolean =>
      (form.submit?.widget.index ?? Infinity) < (form.fields[0]?.widget.index ?? 0);
    const form = next ?? inOrder.findLast(isAfterSubmit);
    // A lone search box has nothing to do with the filters around it.
    return !form?.submit || (form.purpose === 'search' && form.fields.length === 1) ? undefined : form;
  };
  const groups = [...forms, undefined].map(form => ({
    form,
    inputs: [
      ...(form?.fields.map(field => inputOf('text', withLabel(field, look))) ?? []),
      ...loose.filter(input => formOf(input) === form),
    ],
  }));
  // A page still lists what its dialog covers.
  const dialog = look.context.layout.shown.findLast(widget => widget.role === 'dialog' && isInPage(widget));
  const usable = groups.map(({ form, inputs }) => ({
    form,
    inputs: inputs.filter(({ widget }) => !dialog || isWithin(widget, dialog)),
  }));
  return usable.filter(({ inputs }) => inputs.length);
}

/** Any plain control may be a choice, or a row that opens some. Nothing shows that it is an input. */
export function isChoice({ sort }: Input): boolean {
  return sort === 'option' || sort === 'row';
}

/** Whether a text or a button is a part of a drop-down, a picker or a dial. */
export function inputHolding(widget: Widget, { choosers, dials }: Look): boolean {
  const parts = dials().flatMap(({ parts, readout }) => [
    readout,
    ...(parts.sort === 'stepper' ? [parts.up, parts.down] : []),
  ]);
  return parts.includes(widget) || choosers().some(chooser => isWithin(widget, chooser.widget));
}

function withLabel(field: Field, { state }: Look): Field {
  const text = tidy(field.widget.text);
  const label = state.labels?.[textKeyOf(text)];
  return label && (!field.label || field.label === text) ? { ...field, label, value: text } : field;
}

function inputOf(sort: 'text' | 'picker' | 'list', field: Field): Input {
  const { widget, label, placeholder, names, value, id } = field;
  const own = names.filter(({ source }) => source !== 'heading').map(({ text }) => text);
  return { sort, field, widget, value, key: id, names: namesOf(widget, label, placeholder, ...own.slice(0, 2)) };
}

function choosersOn(look: Look): Input[] {
  // A native drop-down of times, or of occasions, is a list like any other.
  const isPicker = ({ type, widget, value }: Field): boolean =>
    isTemporal(type) &&
    !(widget.role === 'dropdown' && !isInPage(widget) && (type === 'time' || !/\d{4}|\d[./-]\d/.test(value)));
  return look.choosers().map(field => inputOf(isPicker(field) ? 'picker' : 'list', field));
}

export function ticksOn({ context: { layout }, snapshot }: Look): Input[] {
  return layout.shown
    .filter(widget => widget.checkable && widget.enabled && !isOfPicker(widget))
    .slice(0, 200)
    .map(widget => {
      const described = snapshot.widgets.find(one => one.widget === widget)?.description.label;
      const names = namesOf(widget, described, labelOfTick(widget, layout));
      return { sort: 'tick', widget, names, value: names[0] ?? '', key: digest(snapshot.place, names).slice(0, 10) };
    });
}

/** A page's script may draw a drop-down itself: a plain box after a label, which shows what is chosen. */
function drawnListsOn({ context: { layout }, choosers }: Look): Input[] {
  const isBox = ({ role, clickable, description }: Widget): boolean => role === 'other' && clickable && !description;
  const textIn = (widget: Widget): string => tidy(widget.text) || (layout.captionsWithin(widget)[0]?.text ?? '');
  return layout.shown.flatMap((widget): Input | [] => {
    const siblings = widget.parent?.children ?? [];
    const label =
      isBox(widget) && isInPage(widget) && widget.focusable ? siblings[siblings.indexOf(widget) - 1] : undefined;
    if (!label || !isBox(label) || label.focusable || choosers().some(one => one.widget === widget)) return [];
    const names = namesOf(widget, textIn(label));
    return { sort: 'row', widget, names, value: textIn(widget), key: digest(names).slice(0, 10) };
  });
}

function optionsOn({ controls, context }: Look): Input[] {
  const holdsTick = (widget: Widget): boolean =>
    context.layout.shown.some(inner => inner.checkable && isWithin(inner, widget));
  return controls
    .filter(({ caption, widget }) => caption && caption.length <= 60 && !holdsTick(widget) && !isOfPicker(widget))
    .flatMap(({ widget, caption, key }): Input[] => {
      const option: Input = { sort: 'option', widget, names: [caption], value: caption, key };
      return isInPage(widget) ? [option] : [option, { ...option, sort: 'row', names: namesOf(widget, caption) }];
    });
}

function dialsOn({ dials }: Look): Input[] {
  return dials().map(dial => {
    const { widget, label, value, id, parts } = dial;
    // "Add guests" names its stepper, and stars are a rating whatever stands above them.
    const own =
      parts.sort === 'stepper'
        ? parts.up.description.split(' ').slice(1).join(' ')
        : parts.sort === 'rating'
          ? taskWords.rating.first
          : '';
    return { sort: 'dial', field: dial, widget, value, key: id, names: namesOf(widget, label, own) };
  });
}

function namesOf(widget: Widget, ...texts: (string | undefined)[]): string[] {
  const spelt = texts.map(text => text?.replace(pattern`(?<= )${taskWords.number}(?=[ :*]*$)`, taskWords.number.first));
  return [...new Set([...spelt, wordsOfId(widget)])].filter((text): text is string => Boolean(text));
}
