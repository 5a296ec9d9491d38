// What an act has done to the app's data, as far as the session saw it.
import { pressables } from '../context/flow/dialogs.js';
import type { Control } from '../context/forms/form.js';
import { rowOf } from '../context/selectors/generate.js';
import { hasIntent, leadingVerb } from '../guide/goal/verbs.js';
import { widgetAt } from '../journal/screens.js';
import { collects, commits, removes } from '../policy/explore/acts.js';
import type { Assertion } from '../testcase/test-case.js';
import { actOf, isRemoving, type Act } from './acts.js';
import { difference, figureOn, isOn } from './changes.js';
import { formPartOf } from './condense.js';
import { detailsOf, formerNameOf } from './items.js';
import { isPassed, isStuck, openerOf, screenAt, typedIn, type History } from './history.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import { proofThrough } from './restarts.js';
import { resultsOf } from './results.js';
import { collectionOf, listingOf, newRowOf, returnTo, switchedOn, type Listing, type Sighting } from './sightings.js';

export interface Effect {
  kind: 'added' | 'collected' | 'saved' | 'switched' | 'found' | 'changed';
  sightings: Sighting[];
  /** What it has put into a list. */
  item?: Listing | undefined;
  /** That is an older item under a new name. */
  isRename?: boolean;
  /** The assertions that hold only while nothing is left of an earlier run. */
  onNewData?: Assertion[];
  /** Such as the tap that chose the item which the act was about. */
  needs?: Leg[];
  /** It was seen after a restart. */
  isKept?: boolean;
}

/** `steps` are the legs of the act's function, and `values` are all that was entered in them. */
export function effectOf(act: Act, steps: Leg[], values: readonly string[], history: History): Effect | undefined {
  const { leg } = act;
  const [first = leg, second] = steps;
  const [start, after] = [screenAt(leg.from, history), screenAt(leg.to, history)];
  if (!start || !after) return undefined;
  const atOnce = (kind: Effect['kind'], assertions: Assertion[], ...later: Sighting[]): Effect | undefined =>
    assertions.length ? { kind, sightings: [{ leg, assertions }, ...later] } : undefined;

  if (act.kind === 'switch') {
    const again = returnTo(act, history);
    // A page's box is ticked by the browser, whatever the site does with that.
    if (!again.length && (isPage(after) || isOption(act, history))) return undefined;
    const turned = atOnce('switched', switchedOn(after, act, history), ...again);
    // The form that saves it may pass only with the values that it was given before.
    const filled = history.legs.findLast(
      other =>
        other.to <= leg.from && isPassed(other) && history.stops[other.from]?.place === history.stops[leg.from]?.place,
    );
    return turned && { ...turned, needs: second && filled ? [filled] : [] };
  }
  const [query, other] = values;
  if (act.purpose === 'search' && query && !other) {
    const found = atOnce('found', resultsOf(query, start, after));
    return found && { ...found, sightings: [...filteringOut(found, leg, history), ...found.sightings] };
  }
  if (act.purpose !== 'other') return undefined;

  const needs = [openerOf(first, history) ?? []].flat();
  // A dialog may have followed the press that was about the item.
  const about = [actOf(first, history), act].find(one => one?.isOnItem && !isRemoving(one));
  const isCollecting = collects(act.caption);
  const collection =
    act.kind === 'form' || isCollecting || about ? collectionOf(about ?? act, values, history) : undefined;
  // The item's own editor has its name too.
  const replaced = ownValuesReplaced(first, history);
  const isRename =
    (collection !== undefined && values.some(value => value.includes(collection.echo.value))) || replaced.length > 0;
  if (collection && (isCollecting || about || (collection.leg === leg && !isRename)))
    return { kind: 'collected', sightings: [collection], item: collection, needs };
  const proofBy = (kind: Effect['kind'], seen: Sighting): Effect => {
    const proof = proofThrough(leg, seen, history);
    // An editor may look just like the blank form, but for how it was opened.
    const opening = isRename || kind === 'saved' ? needs : [];
    return { kind, ...proof, needs: [...opening, ...proof.needs], isRename };
  };
  const item = listingOf(act, first, values, history);
  // A value that is shown outside any list, after "Change nickname", is no new item.
  const isChange = hasIntent(leadingVerb(needs[0]?.gestures[0]?.action.target?.label ?? ''), 'change');
  if (item && isChange && !isRename && !rowOf(item.echo.widget) && !isPage(after)) return proofBy('saved', item);
  if (item) {
    const gone = formerNameOf(item, replaced, first, history);
    const effect = proofBy('added', { leg: item.leg, assertions: [...item.assertions, ...gone] });
    const details = detailsOf(act, item, effect.sightings.at(-1) ?? item, values, history);
    return { ...effect, sightings: [...effect.sightings, ...details], item, onNewData: gone };
  }
  const [kept] = act.kind === 'form' ? returnTo(act, history) : [];
  if (kept) return proofBy('saved', kept);
  const row = newRowOf(act, first, values, history);
  if (row) return { ...proofBy('added', row), item: row };

  // What is left is a calculator's result, or a button that now says the opposite.
  const before = history.screens(act.gesture.screen);
  if (act.isUsedUp) return atOnce('changed', difference(before, after, values));
  if (history.stops[leg.from]?.place !== history.stops[leg.to]?.place) return undefined;
  if (act.kind === 'press') return isCollecting ? atOnce('changed', difference(before, after, values)) : undefined;
  // What follows from a date will read otherwise on another day.
  const isDated = values.length > typedIn(leg).length || leg.gestures.some(one => formPartOf(one)?.dateFormat);
  return isDated || isStuck(leg) ? undefined : atOnce('changed', figureOn(after, [start, before], values));
}

/** A choice, or a box beside a button that carries something out, is no setting unless the app keeps it. */
function isOption({ choice, gesture }: Act, { screens }: History): boolean {
  const context = screens(gesture.screen);
  const carriesOut = ({ widget, text }: Control): boolean =>
    widget.role === 'button' && commits(text) && !removes(text);
  return choice !== undefined || pressables(context).some(carriesOut);
}

/** The search just before this one, if it has taken the item that this one finds out of its list. */
function filteringOut({ sightings: [hit] }: Effect, search: Leg, history: History): Sighting[] {
  const leg = history.legs.find(({ to }) => to === search.from);
  const [found, other] = hit?.assertions ?? [];
  const list = leg?.gestures.some(gesture => formPartOf(gesture)?.purpose === 'search') && screenAt(leg.from, history);
  return leg && list && found?.type === 'present' && !other && isOn(found.target, list)
    ? [{ leg, assertions: [{ ...found, type: 'absent' }] }]
    : [];
}

/** What a form has come up with of an earlier one's values, as an item's editor does, and has changed. */
function ownValuesReplaced({ from, gestures }: Leg, { legs, screens }: History): string[] {
  const earlier = legs.filter(({ to }) => to < from).flatMap(typedIn);
  return gestures.flatMap(({ action, screen }) => {
    const held = action.text ? widgetAt(action, screens(screen))?.text : undefined;
    return held !== undefined && held !== action.text && earlier.includes(held) ? held : [];
  });
}
