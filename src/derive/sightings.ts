// The screens on which an act's effect was seen.
import type { Field } from '../context/fields/field.js';
import { findChoosers } from '../context/flow/choosers.js';
import { dialogFrameOf } from '../context/flow/dialogs.js';
import { writtenOn } from '../context/written.js';
import { holdsWords, wordsOf } from '../context/language/words.js';
import { isInPage } from '../context/layout.js';
import { titleOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { locatorFor, rowOf } from '../context/selectors/generate.js';
import { findAll, findAway } from '../context/selectors/match.js';
import { taskWords } from '../guide/goal/task-words.js';
import { widgetAt } from '../journal/screens.js';
import { collects, commits, namesCollection, opensForm } from '../policy/explore/acts.js';
import type { Widget } from '../screen/screen.js';
import { holdsReference } from '../support/references.js';
import { squash } from '../support/text.js';
import type { Assertion, Locator } from '../testcase/test-case.js';
import { showText } from '../testcase/text.js';
import { actOf, isRemoving, pays, type Act } from './acts.js';
import { isOn, isSteady, steadyTargetOf } from './changes.js';
import { formPartOf } from './condense.js';
import { renderingsOf } from './dates.js';
import { echoesOn, isTelling, type Echo } from './echoes.js';
import { lastVisitTo, openerOf, screenAt, typedIn, type History } from './history.js';
import { intentsIn } from './intents.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import type { Stop } from './trail.js';

export interface Sighting {
  /** The leg that led to the screen. It is the act's own if the effect showed at once. */
  leg: Leg;
  assertions: Assertion[];
}

/** In legs, after an act and before it. */
const reach = 100;

export type Listing = Sighting & { echo: Echo };

/** The first screen that lists one of the values which a form was given. `first` is the leg that began it. */
export function listingOf(
  act: Act,
  { from: start }: Leg,
  values: readonly string[],
  history: History,
): Listing | undefined {
  const sought = values.filter(value => (isTelling(value) || /(?:\d\D?){6}/.test(value)) && !holdsReference(value));
  const counts = (leg: Leg, { target, widget }: Echo): boolean => {
    // Where the list was not seen before, only a text that was nowhere in the app is sure to be new there.
    const past = history.stops.slice(Math.max(0, start - reach), start + 1);
    const place = history.stops[leg.to]?.place;
    const wasSeen = past.some(stop => stop.place === place && !isPage(history.screens(stop.screen)));
    // A new screen that only says the value back lists nothing.
    if (leg === act.leg) return wasSeen || rowOf(widget) !== undefined || isInPage(widget);
    // Back may show a web page as it was, and a drop-down shows whichever of its choices comes first.
    const isChoice =
      widget.role === 'dropdown' ||
      widget.parent?.role === 'dropdown' ||
      (isInPage(widget) && widget.focusable && !widget.description);
    if ((isChoice && !wasBlank(widget, past, history)) || (isInPage(widget) && leg.gestures[0]?.action.type === 'back'))
      return false;
    return wasSeen || !past.some(({ screen }) => isOn(target, history.screens(screen)));
  };
  // An item's own screen may only show what the form has handed it.
  const isRow = (leg: Leg, echo: Echo): boolean =>
    (rowOf(echo.widget) !== undefined || isInPage(echo.widget)) && counts(leg, echo);
  return firstListing(act, sought, values, history, isRow) ?? firstListing(act, sought, values, history, counts);
}

/** Whether a native drop-down had no choice to show. */
function wasBlank(choice: Widget, past: readonly Stop[], { screens }: History): boolean {
  const { resourceId } = choice.role === 'dropdown' ? choice : (choice.parent ?? choice);
  const isBlank = (widget: Widget): boolean =>
    widget.resourceId === resourceId && !widget.text && !widget.children.length;
  return (
    !isInPage(choice) && resourceId !== '' && past.some(({ screen }) => screens(screen).layout.shown.some(isBlank))
  );
}

/** The first screen that lists the item on whose page or row the act was made: the cart that holds what was chosen. */
export function collectionOf(act: Act, values: readonly string[], history: History): Listing | undefined {
  const context = history.screens(act.gesture.screen);
  const row = act.pressed && rowOf(act.pressed);
  const inRow = row && context.layout.captionsWithin(row).find(({ text }) => text !== act.caption && isTelling(text));
  const opening = openerOf(act.leg, history)?.gestures[0];
  const opener = opening?.action.target?.label;
  const title = isPage(context) ? history.stops[act.leg.from]?.title : undefined;
  // The button that led to the item's page may say "Add to cart" too.
  const names = (inRow ? [inRow.text] : [titleOf(context.layout)?.text, title, opener]).flatMap(name =>
    name && isTelling(name) && !collects(name) && !(isPage(context) && opensForm(name)) ? name : [],
  );
  const rivals = writtenOn(context).filter(({ text }) => collects(text) && squash(text) !== act.caption);
  return firstListing(act, names, [...names, ...values], history, (leg, { widget }) => {
    const way = leg === act.leg ? '' : (leg.gestures[0]?.action.target?.label ?? '');
    const name = [history.stops[leg.to]?.title ?? '', way].find(namesCollection);
    if (name === undefined && opening && act.isOnItem)
      return isSetApart(widget, leg, history.screens(opening.screen), history);
    if (name === undefined) return leg === act.leg && rowOf(widget) !== undefined;
    // "Add to cart" and "Save for later" put the same item into two places.
    const isNamedBy = (caption: string): boolean =>
      holdsWords(caption, wordsOf(name.replace(/\d+/g, '')).at(-1) ?? name);
    return isNamedBy(act.caption) || !rivals.some(({ text }) => isNamedBy(text));
  });
}

/** Whether an item is a row of a list that has none of the others of the list that it came from. A search's is no such list. */
function isSetApart(item: Widget, { to, gestures }: Leg, origin: ScreenContext, history: History): boolean {
  const context = screenAt(to, history);
  const names = writtenOn(origin).filter(widget => rowOf(widget) && widget.resourceId === item.resourceId);
  const others = names.filter(({ text }) => !item.text.includes(text));
  const isApart = context !== undefined && context !== origin && !others.some(({ text }) => isOn({ text }, context));
  return isApart && rowOf(item) !== undefined && !gestures.some(formPartOf);
}

function firstListing(
  act: Act,
  sought: readonly string[],
  known: readonly string[],
  history: History,
  counts: (leg: Leg, echo: Echo) => boolean,
): Listing | undefined {
  const { stops, screens } = history;
  if (!sought.length) return undefined;
  for (const leg of [act.leg, ...looksAfter(act, history)]) {
    const [stop, context] = [stops[leg.to], screenAt(leg.to, history)];
    // Some apps list their records in a dialog. The one that answers the act only says the values back.
    if (
      !stop ||
      !context ||
      stop.isOutside ||
      (dialogFrameOf(context) && (leg === act.leg || isOfAnswer(leg, history)))
    )
      continue;
    const earlier = lastVisitTo(stop, act.leg.from, history).map(({ screen }) => screens(screen));
    const echo = echoesOn(context, sought, earlier, known).find(one => one.isItem && counts(leg, one));
    if (echo) return { leg, echo, assertions: [{ type: 'present', target: echo.target }] };
  }
  return undefined;
}

function isOfAnswer({ from, gestures }: Leg, history: History): boolean {
  const before = screenAt(from, history);
  return !before || !gestures.length || isPage(before) || dialogFrameOf(before) !== undefined;
}

/** A row that shows no name that was typed: the first of a list that was empty, or one with a figure of the form's. */
export function newRowOf(act: Act, first: Leg, values: readonly string[], history: History): Listing | undefined {
  const { stops, legs, screens } = history;
  if (isRemoving(act)) return undefined;
  // A row that another form has named is that form's, even if it has come late.
  const othersNames = legs
    .filter(({ to }) => to <= first.from)
    .flatMap(typedIn)
    .filter(name => isTelling(name) && !values.includes(name) && !isPage(screens(act.gesture.screen)));
  for (const leg of [act.leg, ...looksAfter(act, history)]) {
    const context = screenAt(leg.to, history);
    const visit = lastVisitTo(stops[leg.to], act.leg.from, history);
    const earlier = visit.map(({ screen }) => screens(screen));
    if (!context || dialogFrameOf(context)) continue;
    if (!earlier.length) {
      const echo = rowWithAll(typedIn(act.leg), context);
      if (echo) return { leg, echo, assertions: [{ type: 'present', target: echo.target }] };
      continue;
    }
    const before = earlier.flatMap(writtenOn);
    const wasEmpty =
      before.some(({ text }) => taskWords.emptiness.occursIn(text) && !isOn({ text }, context)) ||
      ((act.kind === 'form' || commits(act.caption) || pays(act)) && !isPage(context) && !before.some(rowOf));
    const all = writtenOn(context).filter(rowOf);
    const named = all.filter(({ text }) => othersNames.some(name => text.includes(name))).map(rowOf);
    const rows = all.filter(widget => !named.includes(rowOf(widget)));
    const withFigure = rows.flatMap(widget => {
      const value = values.find(one => one.length > 1 && holdsWords(widget.text, one));
      const whole = { text: squash(widget.text), role: widget.role };
      const target = steadyTargetOf(widget, values) ?? (isSteady(widget.text, values) ? whole : undefined);
      return value && target ? { value, widget, target } : [];
    });
    const others = (wasEmpty ? rows : []).flatMap(widget => {
      const target = steadyTargetOf(widget, values);
      return target ? { value: widget.text, widget, target } : [];
    });
    const row = [...withFigure, ...others].find(({ target }) => !earlier.some(screen => isOn(target, screen)));
    if (!row) continue;
    // Anything else that was done since the last look may have added it. Only a payment places an order, though.
    const since = stops.indexOf(visit.at(-1) as Stop);
    const between = legs.filter(
      ({ from, to }) => (from >= since && to <= first.from) || (from >= act.leg.to && to <= leg.to),
    );
    const mayAdd = (other: Act): boolean =>
      pays(act)
        ? pays(other) && !collects(other.caption)
        : other.isCommit && other.kind !== 'switch' && other.purpose === 'other' && !isRemoving(other);
    const isAlone = !between.flatMap(other => actOf(other, history) ?? []).some(mayAdd);
    const assertions: Assertion[] = [{ type: 'present', target: row.target }];
    return isAlone ? { leg, assertions, echo: { ...row, isItem: true } } : undefined;
  }
  return undefined;
}

/** In a list that was not seen before, only a row with all of a form's values is sure to be that form's. */
function rowWithAll(values: readonly string[], context: ScreenContext): Echo | undefined {
  const texts = isPage(context) || values.join('').length < 3 ? [] : writtenOn(context);
  return echoesOn(context, texts.length ? values : [], []).find(({ widget }) => {
    const row = texts.filter(other => rowOf(other) && rowOf(other) === rowOf(widget));
    return values.every(value => row.some(({ text }) => holdsWords(text, value)));
  });
}

/** That the form's fields hold what was entered, or the switch stands as it was left, when its screen is opened again. */
export function returnTo(act: Act, history: History): Sighting[] {
  const { stops } = history;
  const { place } = stops[act.choice ? act.leg.to : act.leg.from] ?? {};
  // Back leads to the screen as it was left, whether or not anything was saved.
  const leg = looksAfter(act, history).find(
    ({ from, to, gestures }) =>
      stops[to]?.place === place &&
      (stops[from]?.place === place ? gestures[0]?.action.type === 'launch' : gestures[0]?.action.type !== 'back'),
  );
  const context = leg && screenAt(leg.to, history);
  if (!leg || !context) return [];
  const contents = act.kind === 'switch' ? switchedOn(context, act, history) : contentsOn(context, act, history);
  // A form that adds an item comes back blank, but may offer the last choice again.
  const isBlank = !contents.length && typedIn(act.leg).length > 0;
  const assertions = isBlank ? [] : [...contents, ...choicesOn(context, act, history)];
  return assertions.length ? [{ leg, assertions }] : [];
}

/** That the switch of an act is no longer as it was before it. */
export function switchedOn(
  context: ScreenContext,
  { pressed, gesture, choice }: Act,
  { screens }: History,
): Assertion[] {
  if (choice?.label !== undefined)
    return findChoosers(context).some(({ value }) => value === choice.text)
      ? [{ type: 'present', target: { text: choice.text } }]
      : [];
  const target = pressed && namingOf(pressed, screens(gesture.screen));
  const [found, other] = target ? findAll(target, context) : [];
  if (!target || !found?.checkable || other || found.checked === pressed.checked) return [];
  return [{ type: found.checked ? 'checked' : 'unchecked', target }];
}

/** That the form's fields hold what was typed into them. */
export function contentsOn(context: ScreenContext, { leg }: Act, { screens }: History): Assertion[] {
  const kept = leg.gestures.flatMap((gesture): Assertion[] => {
    const { text } = gesture.action;
    const field = text && formPartOf(gesture) ? widgetAt(gesture.action, screens(gesture.screen)) : undefined;
    const target = text && field && !field.password && field.text !== text && namingOf(field, screens(gesture.screen));
    const [found] = target ? [...findAll(target, context), findAway(target, context, showText)] : [];
    return target && squash(found?.text ?? '') === squash(text) ? [{ type: 'has-text', target, text }] : [];
  });
  return kept.slice(0, 3);
}

/** Of its drop-downs and pickers, those that show what was chosen, as none did before. */
function choicesOn(context: ScreenContext, { leg: { gestures } }: Act, { screens }: History): Assertion[] {
  return intentsIn(gestures, screens).flatMap(({ value, isDate, gestures: [opening] }): Assertion[] => {
    const texts = isDate ? [...renderingsOf(value).keys()] : [value];
    const showing = (one: ScreenContext): Field | undefined =>
      findChoosers(one).find(({ value }) => texts.includes(value));
    const chooser = showing(screens(opening.screen)) ? undefined : showing(context);
    if (!chooser) return [];
    const { widget, value: text } = chooser;
    // Android's own drop-down has its choice in a child.
    const target = squash(widget.text) === text ? namingOf(widget, context) : undefined;
    return [
      target && target.text === undefined ? { type: 'has-text', target, text } : { type: 'present', target: { text } },
    ];
  });
}

function namingOf(widget: Widget, context: ScreenContext): Locator | undefined {
  const target = { ...locatorFor(widget, context), was: undefined };
  return target.point ? undefined : target;
}

/** The legs after an act that only look around, up to the next time that the same control or form is used. */
function looksAfter(act: Act, history: History): Leg[] {
  const { legs, stops } = history;
  const later = legs.filter(({ from }) => from >= act.leg.to).slice(0, reach);
  const isRepeat = ({ from, gestures }: Leg): boolean =>
    gestures.some(
      ({ action }) =>
        action.type === 'clear-data' ||
        (stops[from]?.place === stops[act.leg.from]?.place &&
          action.type === act.gesture.action.type &&
          action.target?.label === act.gesture.action.target?.label),
    );
  const end = later.findIndex(isRepeat);
  return later
    .slice(0, end < 0 ? undefined : end)
    .filter(leg => leg.crash === undefined && !actOf(leg, history)?.isCommit);
}
