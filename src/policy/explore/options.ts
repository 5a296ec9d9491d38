import type { Field } from '../../context/fields/field.js';
import { findChoosers } from '../../context/flow/choosers.js';
import { dialogFrameOf } from '../../context/flow/dialogs.js';
import { isCalendarOpen, pickerOn } from '../../context/flow/pickers.js';
import { scrollerOf, viewportOf } from '../../context/flow/scrolling.js';
import { labelOfTick } from '../../context/flow/ticks.js';
import type { Control, Form } from '../../context/forms/form.js';
import { stableIdOf } from '../../context/forms/identity.js';
import { isLanguageName } from '../../context/language/language-names.js';
import { wordsOf } from '../../context/language/words.js';
import { isInPage, isOnScreen } from '../../context/layout.js';
import { type ScreenContext } from '../../context/screen-context.js';
import { rowOf } from '../../context/selectors/generate.js';
import type { Risk } from '../../guard/risks.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { targetOf, type Action } from '../action.js';
import { collects, saves, takesChoices } from './acts.js';
import { hasControls } from './controls.js';
import { mapKeyOf, type Known, type Trait } from './map.js';
import { isLabel, isMenu, isSetting } from './settings.js';
import { groupOf, traitsOf } from './traits.js';

/** Something to try on the screen that is up. */
export interface Option extends Pick<Known, 'traits' | 'name' | 'group' | 'list'> {
  /** The same on every visit to this place. */
  key: string;
  action: Action;
  /** The action only stands for it. It is to be filled in and submitted. */
  form?: Form;
  /** Of a switch. */
  isOn?: boolean;
  /** The key of the form or the button that keeps a switch as it is turned. */
  saver?: string | undefined;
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
  /** No switch here is the user's own. */
  maySwitch: boolean;
  /** The run has made the account that it is in. */
  ownsAccount: boolean;
  /** Whether a function of the library starts with this, and nobody has tried it. */
  startsFunction(widget: Widget): boolean;
  /** What the guard reads a press on this as doing, which it can in any language and in a confirmation. */
  riskOf(widget: Widget): Risk | undefined;
  /** Whether a form holds an item that the run has added. */
  editsItem(form: Form): boolean;
}

/** Each thing that can be tried on a screen, once. */
export function optionsOn(context: ScreenContext, around: Surroundings): Option[] {
  const forms = around.forms.flatMap(form => formOption(form, around));
  const choosers = findChoosers(context);
  const { screen } = context;
  const chooserOf = (widget: Widget): Field | undefined => choosers.find(chooser => chooser.widget === widget);
  const isOfForm = ({ widget }: Control): boolean =>
    context.forms.some((form, at) => {
      const chooser = chooserOf(widget);
      const mayStandAbove = at === 0 && !(chooser && isMenu(widget, chooser, screen));
      return widget === form.submit?.widget || ((chooser ?? widget.checkable) && spans(form, widget, mayStandAbove));
    });
  // A page may listen for taps on a whole menu, whose middle is one of its entries.
  const passesTapOn = ({ widget }: Control): boolean =>
    isLabel(widget, screen.widgets) || (isInPage(widget) && !widget.focusable && hasControls(widget));
  // A calendar's days and months are a form's to choose, and so are a wheel's values.
  const isOfWheel = ({ widget }: Control): boolean => Boolean(widget.parent?.className.endsWith('NumberPicker'));
  const isCalendar = isCalendarOpen(context) || (dialogFrameOf(context) && pickerOn(context)?.sort === 'calendar');
  const controls = isCalendar
    ? []
    : around.controls.filter(control => !isOfForm(control) && !passesTapOn(control) && !isOfWheel(control));
  const presses = controls
    // Compose puts an empty Button inside the view that takes the tap.
    .filter(({ widget }) => widget.clickable || !widget.parent?.clickable)
    // In a language that has no vocabulary, the guard could not tell which controls are risky.
    .filter(({ text }) => !isLanguageName(text))
    .filter(({ widget }) => (around.isChoosing ? !widget.checked : !isSetting(widget, chooserOf(widget), screen)))
    .flatMap(control => pressOptions(control, chooserOf(control.widget) !== undefined, context, around));
  const saver = [...forms, ...presses].find(isSaver);
  // A form that holds no values adds an item each time, and has nothing to show on coming back.
  const isEditor = saver?.form?.fields.some(({ value }) => value);
  const switches = (around.maySwitch && !around.isChoosing ? (isEditor ? around.controls : controls) : [])
    .flatMap(({ widget }) => switchOption(widget, context, around))
    .map(option => ({ ...option, saver: saver?.form && !isEditor ? undefined : saver?.key }));
  const taker = presses.find(({ action }) => action.type === 'tap' && takesChoices(action.target.label));
  // Among a form's fields they are the form's to choose, and with no button to take them they may only be filters.
  const choices = (
    around.maySwitch && taker && context.forms.every(({ purpose }) => purpose === 'search') ? controls : []
  )
    .filter(({ widget }) => isSetting(widget, chooserOf(widget), screen) || !isInPage(widget))
    .flatMap(control => choiceOption(control, chooserOf(control.widget), around))
    .map(option => ({ ...option, saver: taker?.key }));
  const all = [
    ...forms,
    ...presses,
    ...switches,
    ...choices,
    ...(around.mayScroll ? scrollOptions(context, around) : []),
  ];
  return all.filter((option, at) => all.findIndex(({ key }) => key === option.key) === at);
}

function formOption(form: Form, around: Surroundings): Option[] {
  const first = form.fields.find(({ widget }) => isOnScreen(widget));
  if (!first) return [];
  const traits = present({
    form: true,
    signsIn: form.purpose === 'sign-in',
    signsUp: form.purpose === 'sign-up',
    search: form.purpose === 'search',
    collects: collects(form.submit?.text ?? ''),
    noButton: !form.submit && form.purpose !== 'search' && form.fields.every(({ type }) => type !== 'otp'),
  });
  // The screen that adds an item often edits it too.
  const name = mapKeyOf('form', around.editsItem(form) ? 'edit' : form.purpose, first.id);
  const action = { type: 'tap', target: targetOf(first.widget, first.label) } as const;
  return [{ key: mapKeyOf(around.place, name), name, traits, action, form }];
}

function isSaver({ form, action }: Option): boolean {
  if (form) return form.purpose === 'other' && saves(form.submit?.text ?? '');
  return action.type === 'tap' && saves(action.target.label);
}

/** A drop-down, or another radio button of a group. Neither is put back, and clearing an app does not reset a site. */
function choiceOption(
  { widget, text }: Control,
  chooser: Field | undefined,
  { place, ownsAccount }: Surroundings,
): Option[] {
  const isRadio = widget.role === 'radio' && !widget.checked && !isLanguageName(text);
  const isDropdown = widget.role === 'dropdown' || (isInPage(widget) && chooser !== undefined);
  if ((isInPage(widget) && !ownsAccount) || !(isRadio || isDropdown)) return [];
  const name = mapKeyOf('choice', isRadio ? widget.parent && pathOf(widget.parent) : chooser?.id);
  const action = { type: 'tap', target: targetOf(widget, chooser?.label || text) } as const;
  return [{ key: mapKeyOf(place, name), name, traits: isRadio ? ['choice'] : ['choice', 'dropdown'], action }];
}

function switchOption(widget: Widget, { layout }: ScreenContext, { place }: Surroundings): Option[] {
  const label = labelOfTick(widget, layout);
  if (!label || !widget.checkable || !(widget.role === 'switch' || widget.role === 'checkbox')) return [];
  const name = mapKeyOf('switch', stableIdOf(widget), label);
  return [
    {
      key: mapKeyOf(place, name),
      name,
      traits: ['switch'],
      isOn: widget.checked,
      group: mapKeyOf(place, 'switch'),
      action: { type: 'tap', target: targetOf(widget, label) },
    },
  ];
}

/** A form ends with its button. The main one's boxes and drop-downs may stand above its first field. */
function spans({ fields, submit }: Form, { index }: Widget, mayStandAbove: boolean): boolean {
  return (
    (mayStandAbove || index > (fields[0]?.widget.index ?? 0)) && index < ((submit ?? fields.at(-1))?.widget.index ?? 0)
  );
}

function pressOptions(control: Control, isDropdown: boolean, context: ScreenContext, around: Surroundings): Option[] {
  const { widget, text } = control;
  const { layout } = context;
  const risk = around.riskOf(widget);
  const traits = present({
    ...traitsOf(control, context),
    ...(risk === 'delete' && { removes: true }),
    pays: risk === 'pay',
    function: around.startsFunction(widget),
    dropdown: isDropdown,
    inList: rowOf(widget) !== undefined,
  });
  // A count in a caption changes, and so does what a drop-down shows.
  const caption = isDropdown ? '' : wordsOf(text.replace(/\d+/g, '')).join(' ') || text.replace(/\d+/g, '');
  const id = stableIdOf(widget);
  const row = rowOf(widget);
  const name = mapKeyOf(id, caption, caption || id ? '' : row ? widget.className : widget.bounds);

  const isNumber = /\d/.test(text) && !/\p{L}/u.test(text);
  const hasFigures = row && layout.captionsWithin(row).some(other => /\d{2}|\d[.,:]\d/.test(other.text));
  const listOf = (gesture: string): Option['list'] =>
    row?.parent || isNumber
      ? {
          id: mapKeyOf(around.place, gesture, row?.parent && pathOf(row.parent), id, widget.className, hasFigures),
          place: around.place,
          isChoice: around.isChoosing || undefined,
          holdsItems: isNumber || Boolean(hasFigures) || gesture === 'long-tap',
        }
      : undefined;
  return (['tap', 'long-tap'] as const)
    .filter(type => type === 'tap' || (widget.longClickable && widget.role !== 'dropdown'))
    .map(type => ({
      key: mapKeyOf(around.place, type, name),
      name: mapKeyOf(type, name),
      traits: type === 'tap' ? traits : ['longTap'],
      group: type === 'tap' ? groupOf(widget, context.screen) : undefined,
      list: listOf(type),
      action: { type, target: targetOf(widget, text) },
    }));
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
    const key = mapKeyOf(place, direction, viewportOf(layout));
    return {
      key,
      name: key,
      traits: [direction === 'up' ? 'scroll' : 'scrollBack'],
      list: direction === 'up' ? { id: mapKeyOf(place, 'scroll'), place, holdsItems: false } : undefined,
      action: { type: 'swipe', direction, target: targetOf(scroller, '') },
    };
  });
}

function present(traits: Partial<Record<Trait, boolean>>): Trait[] {
  return (Object.keys(traits) as Trait[]).filter(trait => traits[trait]);
}
