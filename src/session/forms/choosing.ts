import { isPrompt } from '../../context/flow/choosers.js';
import { isDatePicker } from '../../context/flow/date-picker.js';
import { confirmerOf, findDialog } from '../../context/flow/dialogs.js';
import { scrollerOf, viewportOf } from '../../context/flow/scrolling.js';
import { wordsOf } from '../../context/language/words.js';
import type { Caption } from '../../context/layout.js';
import { localeOfCountry, type Locale } from '../../fill/values/locale.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { targetOf } from '../../policy/action.js';
import type { FormRun, TrackedField } from '../state.js';
import { plain, press, type Move, type Turn } from '../turn.js';
import { moveAddress } from './address.js';
import { stepDatePicker } from './date-picker.js';
import { textOf } from './field-text.js';
import { replaceEntry, settlePicker } from './picked.js';
import { keyOf } from './tracking.js';
import type { FormView } from './view.js';

const mostSteps = 24;
const mostSwipes = 8;

export function noteOpened(turn: Turn, run: FormRun): void {
  run.opened = { before: turn.setting.context.layout.captions.slice(0, 200).map(({ text }) => keyOf(text)), steps: 0 };
}

/** The next move in a list or picker that we opened. Undefined once it has closed. */
export function stepChooser(turn: Turn, run: FormRun, view: FormView): Move | undefined {
  const { context } = turn.setting;
  const tracked = run.fields.find(({ facts }) => facts.id === run.field);
  const dialog = findDialog(context);
  const options = optionsOn(turn, run);
  // The form may be a dialog itself, whose Save is no picker's OK.
  const isCovered = dialog && !dialog.buttons.some(({ widget }) => widget === view.submit?.widget);
  const isBack = !isCovered && view.sightings.length > 0 && (run.last === 'choose' || options.length < 2);
  if (!run.opened || !tracked || isBack || run.opened.steps++ > mostSteps) {
    // The tap opened nothing: a tooltip or a menu took it.
    if (tracked && isBack && run.last === 'open' && tracked.tries < 2) tracked.status = 'pending';
    else if (tracked && run.last === 'open' && tracked.control === 'chooser') replaceEntry(tracked, '');
    run.opened = undefined;
    return undefined;
  }
  const wanted = textOf(tracked, turn) ?? '';
  const confirmer = dialog && confirmerOf(dialog, context.reader);
  const isPicker = isDatePicker(context) || context.layout.shown.some(({ role }) => role === 'picker');
  const move = isPicker
    ? run.opened.steps < mostSteps && stepDatePicker(turn, tracked)
    : run.last !== 'choose' && stepList(turn, run, tracked, wanted, options);
  if (move) return move;
  const hasChosen = run.last === 'choose';
  run.last = 'choose';
  if (!hasChosen && !isPicker) replaceEntry(tracked, '');
  if (confirmer && !(hasChosen && isPicker)) {
    const isAsWanted = isPicker ? settlePicker(tracked, turn) : hasChosen;
    const what = isAsWanted ? 'the choice' : "the picker's own value";
    return press(confirmer, `confirms ${what} for "${tracked.facts.label}"`);
  }
  if (isPicker) replaceEntry(tracked, '');
  run.opened = undefined;
  // A drop-down with no rows opens a window all the same.
  const isOpen = dialog ?? (!hasChosen && !view.sightings.length && !context.layout.captions.length);
  return isOpen ? plain('back', 'the list has nothing to choose') : undefined;
}

function stepList(
  turn: Turn,
  run: FormRun,
  tracked: TrackedField,
  wanted: string,
  options: readonly Caption[],
): Move | undefined {
  const { layout, reader } = turn.setting.context;
  const usable = options.filter(
    ({ text, widget }) =>
      !isPrompt(text, reader) && !tracked.history.refused.includes(text) && !turn.guard.press(widget),
  );
  const isCountry = tracked.facts.type === 'country' && tracked.entry?.source !== 'user';
  const localeFor = (text: string): Locale | undefined =>
    isCountry ? localeOfCountry(text, reader.language) : undefined;
  const home = turn.setting.persona.locale;
  // Rather than swipe through two hundred countries, the address moves to a nearer one that we know.
  const isFar = wanted.toLowerCase().charCodeAt(0) - (usable.at(-1)?.text.toLowerCase().charCodeAt(0) ?? 0) > 5;
  // What was taken for its hint is one of the choices, so the app had made it.
  const preset = usable.find(({ text }) => tracked.entry?.source === 'rules' && text === tracked.facts.placeholder);
  const match =
    preset ??
    usable.find(({ text }) => isSameChoice(text, wanted) || localeFor(text) === home) ??
    (isFar ? usable.find(({ text }) => localeFor(text)) : undefined);
  // Any choice will do, unless the address must agree with it. A year of birth must be ours.
  const isWorthSeeking =
    tracked.entry?.source !== 'rules' || /^(?:country|region|birth-date\/year)/.test(tracked.facts.type);
  const scroller = options[0] && scrollerOf(options[0].widget, layout);
  const viewport = viewportOf(layout);
  if (
    !match &&
    isWorthSeeking &&
    scroller?.scrollable &&
    (run.opened?.steps ?? 0) <= mostSwipes &&
    viewport !== run.viewport
  ) {
    run.viewport = viewport;
    return {
      action: { type: 'swipe', direction: 'up', target: targetOf(scroller, '') },
      reason: `looks for the choice for "${tracked.facts.label}"`,
    };
  }
  const option = match ?? (tracked.facts.type.endsWith('year') ? usable.at(-1) : usable[0]);
  if (!option) return undefined;
  moveAddress(localeFor(option.text), turn, run);
  if (tracked.entry && !isSameChoice(option.text, wanted))
    tracked.entry = { ...tracked.entry, value: option.text, key: undefined, source: 'rules' };
  run.last = 'choose';
  return press({ widget: rowOf(option.widget), text: option.text }, `chooses for "${tracked.facts.label}"`);
}

function isSameChoice(option: string, wanted: string): boolean {
  const plainly = (text: string): string =>
    wordsOf(text)
      .map(word => word.replace(/^0+(?=\d)/, ''))
      .join(' ');
  return Boolean(wanted) && `${plainly(option)} `.startsWith(`${plainly(wanted)} `);
}

/** A suggestion that has come up under the field that was just typed into. Many forms take only what was chosen so. */
export function takeSuggestion(turn: Turn, run: FormRun, view: FormView): Move | undefined {
  const tracked = run.fields.find(({ facts }) => facts.id === run.field);
  const typed = tracked && textOf(tracked, turn);
  if (
    run.last !== 'type' ||
    !tracked ||
    !typed ||
    tracked.isHidden ||
    tracked.box ||
    (run.purpose === 'search' && run.fields.length === 1)
  )
    return undefined;
  const field = view.sightings.find(sighting => sighting.tracked === tracked)?.field.widget;
  const { layout } = turn.setting.context;
  const options = optionsOn(turn, run).filter(
    ({ widget }) => (!field || widget.bounds[1] >= field.bounds[1]) && !turn.guard.press(widget),
  );
  const start = wordsOf(typed)[0]?.slice(0, 3) ?? typed;
  const inList = options.filter(
    ({ widget }) =>
      ancestorOf(widget, ({ role }) => role === 'list', 3) &&
      field &&
      widget.bounds[1] - field.bounds[3] < layout.line * 3,
  );
  const option =
    options.find(({ text }) => isSameChoice(text, typed)) ??
    options.find(({ text }) => wordsOf(text).some(word => word.startsWith(start))) ??
    inList[0];
  if (!option || tracked.facts.type === 'email') return undefined;
  // The field may now hold the suggestion's longer text, which is as good as ours.
  tracked.status = 'kept';
  run.last = 'choose';
  return press({ widget: rowOf(option.widget), text: option.text }, `takes a suggestion for "${tracked.facts.label}"`);
}

/** The texts that can be pressed and were not there before. */
function optionsOn({ setting: { context } }: Turn, run: FormRun): Caption[] {
  const before = new Set(run.opened?.before);
  const isListed = (widget: Widget): boolean => Boolean(ancestorOf(widget, ({ role }) => role === 'list', 4));
  const isWholeWindow = !context.layout.inputs.length;
  return context.layout.captions
    .slice(0, 200)
    .filter(
      ({ widget, text }) =>
        widget.enabled &&
        !/^android:id\/(?:button\d|alertTitle)$/.test(widget.resourceId) &&
        ((isWholeWindow && isListed(widget)) || !before.has(keyOf(text))),
    )
    .filter(
      ({ widget }) =>
        isListed(widget) ||
        (widget.role !== 'button' && widget.role !== 'image' && rowOf(widget).clickable) ||
        (isWholeWindow && widget.role === 'button'),
    );
}

function rowOf(widget: Widget): Widget {
  return widget.clickable
    ? widget
    : (ancestorOf(widget, ({ clickable, role }) => clickable && role !== 'list', 3) ?? widget);
}
