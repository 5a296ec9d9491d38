// A drop-down, a list in a dialog, or a picker, which the run has opened for one of its fields.
import { isPrompt } from '../../context/flow/choosers.js';
import { confirmerOf, findDialog } from '../../context/flow/dialogs.js';
import type { Picker } from '../../context/flow/picker.js';
import { pickerOn } from '../../context/flow/pickers.js';
import { scrollerOf } from '../../context/flow/scrolling.js';
import type { Control } from '../../context/forms/form.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import type { Caption } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { localeOfCountry, type Locale } from '../../fill/values/locale.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { textKeyOf } from '../../support/hash.js';
import { swipeIn, tapOn } from '../action.js';
import { aimOn } from './dials.js';
import type { Look } from './look.js';
import { otherLocale } from './mend.js';
import { entryFor, pickedEntry } from './picked.js';
import { choiceOf, fieldOf, type FormChoice, type Phase, type TrackedField } from './state.js';
import { turn } from './turning.js';

type Choosing = Phase & { name: 'choosing' };

const [mostSteps, mostSwipes] = [24, 8];

/** Returns whether there is still something to do in it. Otherwise it settles what the field was left with. */
export function offerFromList(look: Look): boolean {
  const { run, view, context } = look;
  const tracked = fieldOf(run, run.field);
  if (tracked) notePickerOpened(tracked, look);
  const { phase, last } = run;
  if (phase.name !== 'choosing' || !tracked) return false;
  // The form may be a dialog itself, whose Save is no picker's OK.
  const isCovered = findDialog(context)?.buttons.every(({ widget }) => widget !== view.submit?.widget);
  const isBack =
    !isCovered &&
    view.shown.length > 0 &&
    (last.type === 'chose' || last.type === 'turned' || newRowsOn(context, phase).length < 2);
  // A picker's moves have a limit of their own.
  if (isBack || (last.type !== 'turned' && phase.steps++ > mostSteps)) {
    // The tap opened nothing: a tooltip or a menu took it.
    if (isBack && last.type === 'opened' && tracked.tries < 2) tracked.status = 'pending';
    else if (last.type === 'opened') tracked.entry = pickedEntry(tracked, '');
  } else if (look.offer(...listChoices(tracked, look, phase))) {
    return true;
  } else {
    if (last.type !== 'chose' || pickerOn(context)) tracked.entry = pickedEntry(tracked, '');
    run.last = { type: 'chose' };
  }
  tracked.turning = undefined;
  run.phase = { name: 'filling', before: [] };
  return false;
}

/** The tap that was to focus a field has brought up a dialog in the form's place. */
function notePickerOpened(tracked: TrackedField, { run, view, context }: Look): void {
  const mayPick = tracked.isReadOnly ?? isTemporal(tracked.facts.type);
  if (run.phase.name !== 'suggesting' || !mayPick || view.shown.length || !findDialog(context)) return;
  Object.assign(tracked, { control: 'chooser', isReadOnly: true, tries: 1, status: 'typed' });
  run.phase = { name: 'choosing', before: run.phase.before, steps: 0 };
  run.last = { type: 'opened', field: tracked.facts.id };
}

function listChoices(tracked: TrackedField, look: Look, phase: Choosing): FormChoice[] {
  const { run, view, context } = look;
  const [hasChosen, picker, dialog] = [run.last.type === 'chose', pickerOn(context), findDialog(context)];
  // A calendar's "Change to next month" reads like a submit too, and comes before its OK.
  const confirmer =
    dialog &&
    confirmerOf({ ...dialog, buttons: picker ? dialog.buttons.toReversed() : dialog.buttons }, context.reader);
  if (picker && !hasChosen) {
    const choice = pickerChoice(tracked, picker, confirmer, look);
    if (choice) return [choice];
  }
  const options = picker || hasChosen ? [] : optionChoices(tracked, look, phase);
  if (options.length) return options;

  const nothing = hasChosen && !picker ? undefined : pickedEntry(tracked, '');
  if (confirmer && !picker) {
    const reason = `confirms ${nothing ? "the picker's own value" : 'the choice'} for "${tracked.facts.label}"`;
    return [choiceOf(tapOn(confirmer), reason, { type: 'chose', entry: nothing })];
  }
  // A drop-down with no rows opens a window all the same.
  if (!dialog && (hasChosen || view.shown.length || context.layout.captions.length)) return [];
  return [choiceOf('back', 'the list has nothing to choose', { type: 'chose', entry: nothing, isClosed: true })];
}

function pickerChoice(
  tracked: TrackedField,
  picker: Picker,
  confirmer: Control | undefined,
  look: Look,
): FormChoice | undefined {
  // A field that opens a calendar holds a date, whatever its label says. If this one is refused, the next is made as a date.
  if (picker.shows !== 'number' && !isTemporal(tracked.facts.type))
    tracked.facts = { ...tracked.facts, type: picker.shows };
  const { facts, entry, turning } = tracked;
  const isApt = picker.shows === 'number' || (facts.type === 'time') === (picker.shows === 'time');
  const dial = { parts: picker, value: picker.value, label: facts.label };
  const wanted = isApt ? aimOn(dial, tracked, look) : '';
  const next = wanted ? turn(dial, wanted, look.context.layout, turning) : undefined;
  // In another format than their own, the user's value would not be known for a secret.
  const reason = `goes to ${entry?.key === undefined ? wanted : 'your value'} ${picker.sort === 'calendar' ? 'in' : 'on'} the ${picker.sort}`;
  if (next) return choiceOf(next.action, reason, { type: 'turned', field: facts.id, turning: next.turning });
  if (!confirmer) return undefined;
  // Material's calendar opens with no day chosen, and one for a period needs two.
  const days =
    picker.sort === 'calendar' && !confirmer.widget.enabled
      ? picker.days.map(({ widget }) => widget).filter(({ enabled }) => enabled)
      : [];
  const day = days[days.findLastIndex(({ selected, checked }) => selected || checked) + 1];
  if (day) return choiceOf(tapOn({ widget: day, text: day.text }), 'the calendar needs a day', { type: 'waited' });
  const isAsWanted = wanted !== '' && picker.value === wanted;
  const chose = { type: 'chose', entry: isAsWanted ? undefined : entryFor(tracked, picker.value, look) } as const;
  return choiceOf(
    tapOn(confirmer),
    `confirms ${isAsWanted ? 'the choice' : "the picker's own value"} for "${facts.label}"`,
    chose,
  );
}

function optionChoices(tracked: TrackedField, look: Look, phase: Choosing): FormChoice[] {
  const { context, guard, setting } = look;
  const { facts, entry, history } = tracked;
  const wanted = look.textOf(tracked) ?? '';
  const options = newRowsOn(context, phase);
  const usable = options.filter(
    ({ text, widget }) => !isPrompt(text, context.reader) && !history.refused.includes(text) && !guard.press(widget),
  );
  const localeFor = (text: string): Locale | undefined =>
    facts.type === 'country' && entry?.source !== 'user' ? localeOfCountry(text, context.reader.language) : undefined;
  // Rather than swipe through two hundred countries, the address moves to a nearer one that we know.
  const isFar = wanted.toLowerCase().charCodeAt(0) - (usable.at(-1)?.text.toLowerCase().charCodeAt(0) ?? 0) > 5;
  const choices = (facts.type.endsWith('year') ? usable.toReversed() : usable).map((option): FormChoice => {
    const { text } = option;
    const [locale, isWanted] = [localeFor(text), isSameChoice(text, wanted)];
    // What was taken for its hint is one of the choices, so the app had made it.
    const isPreset = entry?.source === 'rules' && text === facts.placeholder;
    // A "Toyota Yaris" must not get the make "Audi".
    const isInGoal = entry?.source === 'rules' && look.run.ordered?.some(({ value = '' }) => holdsWords(value, text));
    const fit =
      isWanted || isInGoal || locale === setting.persona.locale
        ? { wanted: 1 }
        : isFar && locale && { knownCountry: 1 };
    const changed =
      entry && !isWanted ? ({ ...entry, value: text, key: undefined, source: 'rules' } as const) : undefined;
    return {
      action: tapOn(rowOf(option)),
      reason: `chooses for "${facts.label}"`,
      features: { option: 1, ...fit, ...(isPreset && { preset: 1 }) },
      did: [{ type: 'chose', entry: changed, locale: otherLocale(locale, look) }],
    };
  });
  // Any choice will do, unless the address must agree with it. A year of birth must be ours.
  const isWorthSeeking = entry?.source !== 'rules' || ['country', 'region', 'birth-date/year'].includes(facts.type);
  const scroller = options[0] && scrollerOf(options[0].widget, context.layout);
  const viewport = look.viewport();
  if (!isWorthSeeking || !scroller?.scrollable || phase.steps > mostSwipes || viewport === phase.viewport)
    return choices;
  const reason = `looks for the choice for "${facts.label}"`;
  const did = [{ type: 'swiped-list', viewport } as const];
  return [...choices, { action: swipeIn(scroller, 'up'), reason, features: { seeksOption: 1 }, did }];
}

export function isSameChoice(option: string, wanted: string): boolean {
  const plainly = (text: string): string =>
    wordsOf(text)
      .map(word => word.replace(/^0+(?=\d)/, ''))
      .join(' ');
  return Boolean(wanted) && `${plainly(option)} `.startsWith(`${plainly(wanted)} `);
}

/** The texts that can be pressed and were not there before. */
export function newRowsOn({ layout }: ScreenContext, phase: { before: readonly string[] }): Caption[] {
  const before = new Set(phase.before);
  const isListed = (widget: Widget): boolean => Boolean(ancestorOf(widget, ({ role }) => role === 'list', 4));
  const isWholeWindow = !layout.inputs.length;
  return layout.captions.slice(0, 200).filter(caption => {
    const { widget, text } = caption;
    if (!widget.enabled || /^android:id\/(?:button\d|alertTitle)$/.test(widget.resourceId)) return false;
    if (before.has(textKeyOf(text)) && !(isWholeWindow && isListed(widget))) return false;
    if (isListed(widget)) return true;
    return widget.role === 'button' ? isWholeWindow : widget.role !== 'image' && rowOf(caption).widget.clickable;
  });
}

export function rowOf({ widget, text }: Caption): Control {
  const row = widget.clickable ? widget : ancestorOf(widget, ({ clickable, role }) => clickable && role !== 'list', 3);
  return { widget: row ?? widget, text };
}
