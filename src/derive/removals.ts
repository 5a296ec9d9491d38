import { rowOf } from '../context/selectors/generate.js';
import { findAll } from '../context/selectors/match.js';
import { writtenOn } from '../context/written.js';
import { removes } from '../policy/explore/acts.js';
import { squash } from '../support/text.js';
import { actOf, endsInDialog, isRemoving, isWayOut, pays, type Act } from './acts.js';
import { isOn, isSteady } from './changes.js';
import { formPartOf } from './condense.js';
import { isTelling, type Echo } from './echoes.js';
import { isLaunch, isSameList, screenAt, typedIn, type History } from './history.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import { proofThrough } from './restarts.js';
import type { Listing, Sighting } from './sightings.js';

/** In legs, after an item was first listed. */
const reach = 200;
/** In legs, from an item's row to the control that removes it. */
const longestApproach = 3;

/** How an item that was listed went from its list. */
export interface Removal extends Sighting {
  /** What removed it. A question may have followed. */
  act: Act;
  /** From the list that had it to the list that does not. */
  legs: Leg[];
}

/** How an item came into its list: by being `collected`, which a checkout undoes, and whether it `isKept` over a restart. */
type Origin = { effect: string; isKept?: boolean | undefined } | undefined;

/** An item with no origin is one that the app came with. */
export function removalOf({ leg: shownBy, echo }: Listing, origin: Origin, history: History): Removal | undefined {
  const { legs, stops } = history;
  const list = stops[shownBy.to];
  const later = legs.filter(({ from }) => from >= shownBy.to).slice(0, reach);
  let since: Leg[] = [];
  // Such as the screen that an app shows until one of its tabs is chosen.
  const placesWithout = new Set<string>();
  for (const [at, leg] of later.entries()) {
    if (leg.gestures[0]?.action.type === 'clear-data') return undefined;
    since.push(leg);
    const [stop, context] = [stops[leg.to], screenAt(leg.to, history)];
    if (!stop || !context || endsInDialog(leg, history) || !isSameList(stop, list, history)) continue;
    if (isOn(echo.target, context)) {
      // Some lists are read only as the app starts.
      const next = later[at + 1];
      const mayBeStale =
        (!origin || origin.isKept) && next && isLaunch(next) && actsAmong(since, history).some(isRemoving);
      if (!mayBeStale) since = [];
      continue;
    }
    if (placesWithout.has(stop.place)) continue;
    const removal = removalAmong(since, echo, origin?.effect === 'collected', history);
    if (removal && comesBack(echo, leg, history)) return undefined;
    if (removal ?? stop.place === list?.place) return removal;
    placesWithout.add(stop.place);
  }
  return undefined;
}

/** What is in its list again, with nothing done to bring it back, was only out of sight, as a drawer's entry is. */
function comesBack({ target }: Echo, { to: goneAt }: Leg, history: History): boolean {
  const { legs, stops } = history;
  for (const leg of legs.filter(({ from }) => from >= goneAt).slice(0, reach)) {
    // An app may fill its list with samples at each start.
    if (isLaunch(leg) || leg.gestures[0]?.action.type === 'clear-data' || actOf(leg, history)?.isCommit) return false;
    const context = screenAt(leg.to, history);
    if (context && isSameList(stops[leg.to], stops[goneAt], history) && isOn(target, context)) return true;
  }
  return false;
}

/** The rows that were pressed shortly before something was removed, and that no form of the session had named. */
export function samplesRemoved(history: History): Listing[] {
  const { legs } = history;
  const typed = legs.flatMap(typedIn).filter(isTelling);
  return legs.flatMap((leg, at) => {
    if (!actsAmong([leg], history).some(isRemoving)) return [];
    const before = legs.slice(Math.max(0, at - longestApproach), at + 1);
    return before.flatMap((one): Listing | [] => {
      // The list may be the first screen, to which no leg leads.
      const arrival: Leg = { from: one.from, to: one.from, gestures: [], doubt: 0 };
      const context = screenAt(one.from, history);
      const { pressed } = actOf(one, history) ?? {};
      const row = pressed && rowOf(pressed);
      if (!row || !context || isPage(context) || endsInDialog(arrival, history)) return [];
      const texts = writtenOn(context).filter(widget => rowOf(widget) === row);
      const widget = texts.find(({ text }) => isTelling(text) && isSteady(text, []) && !removes(text));
      if (!widget || texts.some(({ text }) => typed.some(value => text.includes(value)))) return [];
      const target = { text: squash(widget.text), role: widget.role };
      const echo = { value: target.text, widget, target, isItem: true };
      return { leg: arrival, echo, assertions: [{ type: 'present', target }] };
    });
  });
}

/** An earlier one may have been declined. A confirmation is named by what asked for it. */
function lastRemoving(acts: readonly Act[], history: History): Act | undefined {
  const [last, before] = acts.filter(isRemoving).reverse();
  return last && before?.leg.to === last.leg.from && endsInDialog(before.leg, history) ? before : last;
}

function actsAmong(legs: readonly Leg[], history: History): Act[] {
  return legs.flatMap(leg => actOf(leg, history) ?? []);
}

function removalAmong(
  legs: readonly Leg[],
  { target }: Echo,
  isCollected: boolean,
  history: History,
): Removal | undefined {
  const [first, last] = [legs[0], legs.at(-1)];
  if (!first || !last) return undefined;
  const acts = actsAmong(legs, history);
  const gone: Sighting = { leg: last, assertions: [{ type: 'absent', target }] };
  const onRow = acts.find(({ leg, pressed, gesture }) => {
    const row = leg === first && pressed && rowOf(pressed);
    return row && findAll(target, history.screens(gesture.screen)).some(item => rowOf(item) === row);
  });
  // A form on the way may have renamed it.
  const isPlain =
    onRow !== undefined &&
    legs.length <= longestApproach + 1 &&
    !legs.some(({ gestures }) => gestures.some(formPartOf));
  const isByRowControl = isPlain && legs.length <= 3 && onRow.pressed?.parent?.role !== 'list';
  // A press that does not say what it does may only have opened a folder, unless a restart shows otherwise.
  const unnamed = (): Act | undefined =>
    acts.find(one => one.leg === last && !isWayOut(one, history) && proofThrough(last, gone, history).isKept);
  const act =
    lastRemoving(acts, history) ??
    (isByRowControl ? onRow : isPlain ? unnamed() : undefined) ??
    (isCollected ? acts.findLast(pays) : undefined);
  if (!act) return undefined;
  const at = legs.indexOf(act.leg);
  const answer = endsInDialog(act.leg, history) ? legs.slice(at + 1, at + 2) : [];
  // The screen of the act may be the item's own, which only its row opens.
  const approach = legs.slice(Math.max(0, at - 2), at).filter(leg => actOf(leg, history)?.isCommit === false);
  return { ...gone, act, legs: [...new Set([...approach, act.leg, ...answer, last])] };
}
