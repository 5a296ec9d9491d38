import type { Field } from '../../context/fields/field.js';
import { findChoosers } from '../../context/flow/choosers.js';
import { isDatePicker } from '../../context/flow/date-picker.js';
import { scrollerOf, viewportOf } from '../../context/flow/scrolling.js';
import type { Control, Form } from '../../context/forms/form.js';
import { stableIdOf } from '../../context/forms/identity.js';
import { isLanguageName } from '../../context/language/language-names.js';
import { wordsOf } from '../../context/language/words.js';
import { isInPage, isOnScreen } from '../../context/layout.js';
import { allFieldsOf, type ScreenContext } from '../../context/screen-context.js';
import { rowOf } from '../../context/selectors/generate.js';
import { ancestorOf, idNameOf, type Widget } from '../../screen/screen.js';
import { targetOf, type Action } from '../action.js';
import { traitsOfCaption } from './controls.js';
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
  const choosers = findChoosers(context);
  const labels = new Set([...allFieldsOf(context), ...choosers].map(({ label }) => label).filter(Boolean));
  const isChooser = (widget: Widget): boolean => choosers.some(chooser => chooser.widget === widget);
  const isInput = (widget: Widget): boolean => widget.checkable || isChooser(widget);
  // A web page's label takes a tap too. Unlike a link, it has no description.
  const isLabel = ({ widget, text }: Control): boolean =>
    isInPage(widget) && !widget.description && widget.role !== 'button' && !isInput(widget) && labels.has(text);
  const isOfForm = ({ widget }: Control): boolean =>
    context.forms.some(
      (form, at) => widget === form.submit?.widget || (isInput(widget) && spans(form, widget, at === 0)),
    );
  // A calendar's days and months are a form's to choose.
  const controls = isDatePicker(context)
    ? []
    : around.controls.filter(control => !isOfForm(control) && !isLabel(control));
  const presses = controls
    // Compose puts an empty Button inside the view that takes the tap.
    .filter(({ widget }) => widget.clickable || !widget.parent?.clickable)
    // In a language that has no vocabulary, the guard could not tell which controls are risky.
    .filter(({ text }) => !isLanguageName(text))
    .filter(({ widget }) => (around.isChoosing ? !widget.checked : !isSetting(widget, choosers)))
    .flatMap(control => pressOptions(control, isChooser(control.widget), context, around));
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

/** A form ends with its button. The main one's boxes and drop-downs may stand above its first field. */
function spans({ fields, submit }: Form, { index }: Widget, isMain: boolean): boolean {
  return (isMain || index > (fields[0]?.widget.index ?? 0)) && index < ((submit ?? fields.at(-1))?.widget.index ?? 0);
}

function pressOptions(control: Control, isDropdown: boolean, context: ScreenContext, around: Surroundings): Option[] {
  const { widget, text } = control;
  const { layout } = context;
  const traits = present({
    ...traitsOfCaption(control, context),
    function: around.startsFunction(widget),
    dropdown: isDropdown,
  });
  // A count in a caption changes, and so does what a drop-down shows.
  const caption = isDropdown ? '' : wordsOf(text.replace(/\d+/g, '')).join(' ') || text.replace(/\d+/g, '');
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
          isChoice: around.isChoosing || undefined,
          holdsItems: isNumber || Boolean(hasFigures) || gesture === 'long-tap',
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

/**
 * A press on it would change something of the user's, and no second press is sure to undo that. A drop-down with no
 * label, in an app bar or a web page, only sorts or leads elsewhere.
 */
function isSetting(widget: Widget, choosers: readonly Field[]): boolean {
  const chooser = choosers.find(other => other.widget === widget);
  if (chooser ?? widget.role === 'dropdown')
    return Boolean(chooser?.label) || !(isInPage(widget) || ancestorOf(widget, ({ role }) => role === 'toolbar'));
  const parts = [widget, ...widget.children.flatMap(child => [child, ...child.children])];
  // Material's drawer marks its entries as checkable.
  const isDrawerEntry = parts.some(part => idNameOf(part) === 'design_menu_item_text');
  return !isDrawerEntry && parts.some(({ checkable, role }) => checkable || role === 'switch');
}

/** A page may have several lists with no id. */
function pathOf(list: Widget): string {
  const holder = ancestorOf(list, widget => stableIdOf(widget) !== '');
  return [stableIdOf(list), holder && stableIdOf(holder), list.depth].join();
}

function scrollOptions({ layout }: ScreenContext, { place }: Surroundings): Option[] {
  const scroller = scrollerOf(undefined, layout);
  if (!scroller) return [];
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
