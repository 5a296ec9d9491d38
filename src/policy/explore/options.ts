import { isDatePicker } from '../../context/flow/date-picker.js';
import { scrollerOf, viewportOf } from '../../context/flow/scrolling.js';
import { meaningOf } from '../../context/forms/controls.js';
import type { Control, Form } from '../../context/forms/form.js';
import { stableIdOf } from '../../context/forms/identity.js';
import { isLanguageName } from '../../context/language/language-names.js';
import { isOnScreen } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { rowOf } from '../../context/selectors/generate.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { targetOf, type Action } from '../action.js';
import { keyOf, type Known, type Trait } from './map.js';

/** Something to try on the screen that is up. */
export interface Option extends Pick<Known, 'traits' | 'name' | 'list'> {
  /** The same on every visit to this place. */
  key: string;
  action: Action;
  /** The action only stands for it. It is to be filled in and submitted. */
  form?: Form;
}

/** What the session knows, and the screen does not say. */
export interface Surroundings {
  place: string;
  /** The screen is the open list of a drop-down. */
  isChoosing: boolean;
  /** Those that the guard lets through. */
  controls: readonly Control[];
  forms: readonly Form[];
  mayScroll: boolean;
  /** Whether a function of the library starts with this, and nobody has tried it. */
  startsFunction(widget: Widget): boolean;
}

/** Each thing that can be tried on a screen, once. */
export function optionsOn(context: ScreenContext, around: Surroundings): Option[] {
  const forms = around.forms.flatMap(form => formOption(form, around.place));
  const isOfForm = ({ widget }: Control): boolean => context.forms.some((form, at) => isPartOf(form, widget, at === 0));
  // A calendar's days and months are a form's to choose.
  const controls = isDatePicker(context) ? [] : around.controls.filter(control => !isOfForm(control));
  const presses = controls
    // In a language that has no vocabulary, the guard could not tell which controls are risky.
    .filter(({ text }) => !isLanguageName(text))
    // A second press cannot undo the choice of one among several.
    .filter(({ widget }) => !widget.checkable || isSwitch(widget) || widget.role === 'button' || around.isChoosing)
    .flatMap(control => pressOptions(control, context, around));
  const all = [...forms, ...presses, ...(around.mayScroll ? scrollOptions(context, around) : [])];
  return all.filter((option, at) => all.findIndex(({ key }) => key === option.key) === at);
}

function formOption(form: Form, place: string): Option[] {
  const first = form.fields.find(({ widget }) => isOnScreen(widget));
  if (!first) return [];
  const traits = present({ form: true, signsIn: form.purpose === 'sign-in', signsUp: form.purpose === 'sign-up' });
  const name = keyOf('form', form.purpose, first.id);
  const action = { type: 'tap', target: targetOf(first.widget, first.label) } as const;
  return [{ key: keyOf(place, name), name, traits, action, form }];
}

/** Its button, and the boxes and drop-downs before that. Those of the main form may stand above its first field. */
function isPartOf({ fields, submit }: Form, widget: Widget, isMain: boolean): boolean {
  const isInput = widget.checkable || widget.role === 'dropdown';
  const [first, last] = [fields[0]?.widget.index ?? 0, (submit ?? fields.at(-1))?.widget.index ?? 0];
  return widget === submit?.widget || (isInput && (isMain || widget.index > first) && widget.index < last);
}

function pressOptions(control: Control, context: ScreenContext, around: Surroundings): Option[] {
  const { widget, text } = control;
  const { reader, layout } = context;
  const [meaning, reading] = [meaningOf(control, reader)?.action, reader.read(text)];
  const skips = reading.has('passages', 'skip');
  const traits = present({
    accountLink: meaning === 'sign-in' || meaning === 'sign-up' || reading.has('cues', 'recover'),
    function: around.startsFunction(widget),
    skips,
    wayOut: !skips && (meaning === 'dismiss' || /^[×✕✖x]$/i.test(text)),
    unnamed: !text,
    dropdown: widget.role === 'dropdown',
    tick:
      !around.isChoosing && [widget, ...widget.children.flatMap(child => [child, ...child.children])].some(isSwitch),
  });
  // A count in a caption changes, and so does what a drop-down shows.
  const caption = widget.role === 'dropdown' ? '' : text.replace(/\d+/g, '');
  const id = stableIdOf(widget);
  const row = rowOf(widget);
  const name = keyOf(id, caption, caption || id ? '' : row ? widget.className : widget.bounds);

  const isNumber = /\d/.test(text) && !/\p{L}/u.test(text);
  const hasFigures = row && layout.captionsWithin(row).some(other => /\d{2}|\d[.,:]\d/.test(other.text));
  const listOf = (gesture: string): Option['list'] =>
    row?.parent || isNumber
      ? {
          id: keyOf(around.place, gesture, row?.parent && pathOf(row.parent), id, widget.className, hasFigures),
          place: around.place,
          holdsItems: around.isChoosing || isNumber || Boolean(hasFigures) || gesture === 'long-tap',
        }
      : undefined;
  return (['tap', 'long-tap'] as const)
    .filter(type => type === 'tap' || (widget.longClickable && widget.role !== 'dropdown'))
    .map(type => ({
      key: keyOf(around.place, type, name),
      name: keyOf(type, name),
      traits: type === 'tap' ? traits : ['longTap'],
      list: listOf(type),
      action: { type, target: targetOf(widget, text) },
    }));
}

/** A CheckedTextView is a choice in a list, or the caption of a drawer's entry. */
function isSwitch({ role, className }: Widget): boolean {
  return role === 'switch' || (role === 'checkbox' && !className.endsWith('CheckedTextView'));
}

/** A page may have several lists with no id. */
function pathOf(list: Widget): string {
  const holder = ancestorOf(list, widget => stableIdOf(widget) !== '');
  return [stableIdOf(list), holder && stableIdOf(holder), list.depth].join();
}

function scrollOptions({ layout }: ScreenContext, { place, isChoosing }: Surroundings): Option[] {
  const scroller = scrollerOf(undefined, layout);
  if (!scroller || isChoosing) return [];
  return (['up', 'down'] as const).map(direction => {
    const key = keyOf(place, direction, viewportOf(layout));
    return {
      key,
      name: key,
      traits: [direction === 'up' ? 'scroll' : 'scrollBack'],
      list: direction === 'up' ? { id: keyOf(place, 'scroll'), place, holdsItems: false } : undefined,
      action: { type: 'swipe', direction, target: targetOf(scroller, '') },
    };
  });
}

function present(traits: Partial<Record<Trait, boolean>>): Trait[] {
  return (Object.keys(traits) as Trait[]).filter(trait => traits[trait]);
}
