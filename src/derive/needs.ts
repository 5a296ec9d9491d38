import { findChoosers } from '../context/flow/choosers.js';
import { holdsWords } from '../context/language/words.js';
import type { ScreenContext } from '../context/screen-context.js';
import { memoize } from '../support/once.js';
import { describeStep } from '../testcase/describe.js';
import { actOf } from './acts.js';
import { isOn } from './changes.js';
import { formPartOf } from './condense.js';
import { isTelling, wordPattern } from './echoes.js';
import { accountMakers, entranceLegsFor, restartBeforeSignIn } from './entrances.js';
import { isLaunch, isPassed, isSameList, isStuck, screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import { makersOf } from './makers.js';
import { isPage } from './pages.js';
import type { StepMaker } from './steps.js';
import { usesOf, type Use } from './uses.js';

/** Whether a leg could also be taken from another screen of its place. */
type Fits = (leg: Leg, screen: string) => boolean;

/** Which earlier legs a leg depends on, as far as screens can tell. */
export function dependencies(history: History, maker: StepMaker, fits: Fits): (leg: Leg) => Leg[] {
  const signUpsFor = accountMakers(history);
  const makerOf = makersOf(history);
  // A link that only leads away from an item's page may be followed from any other.
  const ownerOfPage = (leg: Leg): Use[] => {
    const at = actOf(leg, history)?.isCommit ? leg.from : leg.to;
    const context = screenAt(at, history);
    return [(context && isPage(context) && makerOf(history.stops[at]?.title ?? '', leg.from)) || []].flat();
  };
  return memoize((leg: Leg) => {
    const adders = usesOf(history).filter(({ item, steps }) => item && steps.every(({ to }) => to <= leg.from));
    const named = namesIn(leg, maker);
    const adder =
      adderNamedIn(named, adders) ??
      makerOf(named, leg.from) ??
      adderOffering(leg, adders, history, fits) ??
      adderInSight(leg, adders, history) ??
      adderSinceRefusal(leg, history);
    return [
      ...signUpsFor(leg),
      ...entranceLegsFor(leg, history),
      ...restartBeforeSignIn(leg, history),
      ...[adder ?? [], addersOnForm(leg, adders, history)].flat().flatMap(use => [...use.needs, ...use.steps]),
      ...(adder ? restartBefore(leg, adder, history) : []),
      ...ownerOfPage(leg).flatMap(use => [...use.needs, ...use.steps]),
      ...departureFor(leg, history),
    ];
  });
}

function isSearch({ gestures }: Leg): boolean {
  return gestures.some(gesture => formPartOf(gesture)?.purpose === 'search');
}

/** What a leg presses, chooses or searches for. */
function namesIn(leg: Leg, maker: StepMaker): string {
  return maker
    .stepsOf(leg.gestures, undefined)
    .map(step => describeStep(step.type === 'type' && !isSearch(leg) ? { ...step, text: '' } : step))
    .join('\n');
}

function adderNamedIn(named: string, adders: readonly Use[]): Use | undefined {
  return adders.findLast(
    ({ effect, item }) => effect === 'added' && item && new RegExp(wordPattern([item.echo.value]), 'iu').test(named),
  );
}

/** A form that shows what another has made, such as the account in its drop-down, may not pass without that. */
function addersOnForm(leg: Leg, adders: readonly Use[], { legs, screens }: History): Use[] {
  const formOf = ({ gestures }: Leg): string | undefined =>
    gestures.map(formPartOf).find(part => part?.purpose === 'other')?.form;
  const form = formOf(leg);
  if (form === undefined) return [];
  const contexts = leg.gestures
    .filter(gesture => formPartOf(gesture)?.role !== 'choose')
    .map(({ screen }) => screens(screen));
  // A site has the item on other pages too, among what was done lately.
  const shows = (name: string, context: ScreenContext): boolean =>
    findChoosers(context).some(({ value }) => holdsWords(value, name)) ||
    (!isPage(context) && isOn({ text: name }, context));
  const firstPass = legs.find(other => isPassed(other) && formOf(other) === form) ?? leg;
  const shown = adders.filter(
    ({ effect, item, act }) =>
      effect === 'added' &&
      formOf(act.leg) !== form &&
      act.leg.to <= firstPass.from &&
      item &&
      isTelling(item.echo.value) &&
      contexts.some(context => shows(item.echo.value, context)),
  );
  return [...new Map(shown.map(use => [formOf(use.act.leg), use])).values()];
}

/** A press such as "Check out" may be offered only once its list has a row. The last use that added one is enough. */
function adderOffering(leg: Leg, adders: readonly Use[], history: History, fits: Fits): Use | undefined {
  const { stops, screens } = history;
  const [gesture] = leg.gestures;
  if (gesture?.action.type !== 'tap') return undefined;
  const context = screens(gesture.screen);
  // A site has the item on other pages too, among what was done lately.
  const shown = adders.filter(
    ({ item }) =>
      item &&
      (!isPage(context) || stops[item.leg.to]?.title === stops[leg.from]?.title) &&
      isOn(item.echo.target, context),
  );
  const wasOfferedBefore = stops
    .slice(0, (shown[0]?.act.leg.from ?? -1) + 1)
    .some(({ place, screen }) => (place === stops[leg.from]?.place || isPage(context)) && fits(leg, screen));
  return wasOfferedBefore ? undefined : shown.at(-1);
}

/** A press that shows nothing but its toast, such as "Sort", may give none while the list is empty. */
function adderInSight(leg: Leg, adders: readonly Use[], history: History): Use | undefined {
  const { effect, act } = usesOf(history).find(({ steps }) => steps.includes(leg)) ?? {};
  const after = effect === 'answered' && act?.kind === 'press' ? screenAt(leg.to, history) : undefined;
  return after && !isPage(after) ? adders.findLast(({ item }) => item && isOn(item.echo.target, after)) : undefined;
}

/** A form that passes only at a later visit may have needed what another form has made since. */
function adderSinceRefusal(leg: Leg, history: History): Use | undefined {
  const { outcome, from } = leg;
  const tries = history.legs.filter(one => one.to <= from && outcome && one.outcome?.form === outcome.form);
  const refusal = tries.findLast(one => (isStuck(one) || (isPassed(leg) && !isPassed(one))) && !one.outcome?.isHeld);
  if (!refusal || isStuck(leg)) return undefined;
  const since = usesOf(history).filter(
    ({ act }) =>
      act.kind === 'form' &&
      act.purpose === 'other' &&
      act.leg.from >= refusal.to &&
      act.leg.to <= from &&
      !tries.includes(act.leg),
  );
  return since.findLast(({ item }) => item) ?? since.at(-1);
}

/** An item that was read back from storage may crash the app where a new one does not. */
function restartBefore({ crash, from }: Leg, { act }: Use, { legs }: History): Leg[] {
  const isBetween = (other: Leg): boolean => other.from >= act.leg.to && other.to <= from;
  const restart = legs.find(other => isBetween(other) && isLaunch(other));
  return crash !== undefined && restart ? [restart] : [];
}

/** Back leads to where the test came from, and so may "Save". It must then have come from where the session did. */
export function departureFor({ from, to, gestures }: Leg, history: History): Leg[] {
  const { legs, stops } = history;
  if (stops[to]?.isOutside) return [];
  if (gestures[0]?.action.type === 'back') {
    const departure = legs.findLast(leg => leg.to <= from && stops[leg.from]?.place === stops[to]?.place);
    return departure && departure.crash === undefined && departure.gestures[0]?.action.type !== 'back'
      ? [departure]
      : [];
  }
  const { place } = stops[from] ?? {};
  const ways = legs.filter(leg => leg.to <= from && stops[leg.to]?.place === place && stops[leg.from]?.place !== place);
  const comesFromThere = (way: Leg): boolean => isSameList(stops[way.from], stops[to], history);
  const last = ways.at(-1);
  const returns = last?.gestures.at(-1)?.action.type === 'tap' && !isPassed(last) && comesFromThere(last);
  return returns && gestures.some(formPartOf) && !ways.every(comesFromThere) ? [last] : [];
}
