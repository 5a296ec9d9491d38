// Where the explorer looks for the effect of what it has just done, so that a test can assert it.
import { commits, saves } from './acts.js';
import { restartKey, type AppMap, type Trait } from './map.js';
import type { ExploreScreen, Revisit } from './state.js';

type Ready = ExploreScreen & { is: 'ready' };

/** The first try of a control. */
export interface Press {
  key: string;
  /** The views that led to it, the last being the one where it was made. */
  stack: readonly string[];
  /** It has led to a place that the map lacked. */
  isNewPlace: boolean;
}

/** Of each sort for one act, and of all that are pending. */
const [mostPlaces, mostCollections, mostRevisits] = [2, 3, 10];

/** What is to be pressed again, once a screen has come up. `stack` ends with its view. */
export function revisitsOn(
  screen: Ready,
  stack: readonly string[],
  map: AppMap,
  pending: readonly Revisit[],
  press?: Press,
): Revisit[] {
  const added = press && screen.lastForm ? revisitsAfter(press, screen, map) : [];
  const { echo } = screen.lastForm ?? {};
  // A screen that was known may have shown that value all along, as it does the user's name.
  const isSeen = echo === 'listed' || (echo === 'shown' && (!added.length || press?.isNewPlace === true));
  const isDeclined = !added.length && has(map, press?.key ?? '', 'wayOut');
  const all = [
    ...added,
    ...pending.filter(({ why }) => !added.length || (why !== 'effect' && why !== 'restart')),
  ].filter(({ key, why, wasOn, awaits }) =>
    // An app that has not kept the switch has put it back by itself.
    why === 'undo'
      ? !screen.options.some(option => option.key === key && option.isOn === wasOn)
      : !(why === 'effect' && isSeen) && !(awaits === 'list' && isDeclined),
  );
  const searches =
    screen.lastForm?.echo === 'listed' && !screen.lastForm.isRepeat
      ? searchesFrom(stack.at(-1) ?? '', map)
      : atOnce(screen.lastForm?.missedSearch);
  const isLooking = all.some(({ why }) => why === 'effect');
  const restarts = all.filter(({ awaits }) => awaits).flatMap(one => whenDue(one, screen, stack, map, isLooking));
  return [...restarts, ...searches, ...all.filter(({ awaits }) => !awaits)].slice(0, mostRevisits);
}

/** An app may show from memory what it has failed to store, or show what it has stored only after a new start. */
function whenDue(
  restart: Revisit,
  screen: Ready,
  stack: readonly string[],
  map: AppMap,
  isLooking: boolean,
): Revisit[] {
  const { place, isDialog, isPage, hasList, lastForm: { echo } = {} } = screen;
  const { awaits, origins = [], looks = [] } = restart;
  // A site's other pages are read again as they are opened.
  const isForFirstOnly = isPage === true || (screen.hasAccount && !canComeBack(map));
  if (isDialog || (isForFirstOnly && awaits === 'item' && !echo)) return [restart];
  if (isForFirstOnly && placeOf(map.controls[restartKey]?.to, map) === place && echo !== 'shown')
    return [restarting(isPage ? {} : { looks })];
  if (isForFirstOnly) return awaits === 'list' && !isPage && !hasList ? atOnce(...looks) : [];
  const isResult = (echo ?? hasList) && !goesOn(screen, map);
  const isOver = echo === 'listed' || (!isLooking && (origins.includes(place) || isResult));
  if (awaits === 'item' && !isOver) return [restart];
  const here = echo && openerOf(stack, map);
  return [restarting({ looks: [...new Set([...(here ? [here] : []), ...looks])] })];
}

/** An app that forgets its account at a restart would be lost to the run, unless it has a sign-in. */
function canComeBack({ controls }: AppMap): boolean {
  return Object.values(controls).some(({ traits }) => traits.includes('signsIn'));
}

/** The screen may be a further step of the function that led to it. */
function goesOn({ options }: Ready, { controls }: AppMap): boolean {
  return options.some(({ key, action, traits, form }) => {
    const confirms = action.type === 'tap' && commits(action.target.label) && !traits.includes('removes');
    return !controls[key]?.tried && (form ? !traits.includes('search') : confirms);
  });
}

function restarting(more: Pick<Revisit, 'awaits' | 'origins' | 'looks'> = {}): Revisit {
  return { key: restartKey, why: 'restart', ...more };
}

function revisitsAfter({ key, stack, isNewPlace }: Press, screen: Ready, map: AppMap): Revisit[] {
  const { place, options, isPage, lastForm } = screen;
  const is = (trait: Trait): boolean => has(map, key, trait);
  const opener = openerOf(stack, map) ?? (isPage ? menuEntryTo(stack, map) : undefined);
  const { isOn, saver } = options.find(option => option.key === key) ?? {};
  const reopening = opener === undefined ? [restarting()] : atOnce(opener);
  if (is('switch')) return [...saving(saver), ...reopening, { key, why: 'undo', wasOn: !isOn, saver }];
  const isSaver = (one?: string): boolean =>
    options.some(({ key, action }) => key === one && action.type === 'tap' && saves(action.target.label));
  const chooser = options.find(({ traits }) => traits.includes('choice'));
  if (is('choice') ? !is('dropdown') : map.controls[key]?.list?.isChoice)
    return chooser ? [...saving(chooser.saver), ...(isSaver(chooser.saver) ? reopening : [])] : [];
  const toList = stack.slice(0, stack.findLastIndex(view => map.views[view]?.hasList) + 1);
  if ((is('removes') && toList.length) || (lastForm?.isGone && !is('form') && !is('scroll') && !is('scrollBack')))
    return [restarting({ awaits: 'list', looks: [openerOf(toList, map) ?? []].flat() })];
  const isSaving = is('form') && lastForm?.hasValues && !is('search') && !is('signsIn') && !is('signsUp');
  const actsOnItem =
    is('acts') &&
    has(map, opener ?? '', 'inList') &&
    !options.some(({ form, traits }) => form && !traits.includes('search'));
  if (!is('collects') && !is('pays') && !isSaving && !actsOnItem) return [];

  const leadsHere = (other: string): boolean => placeOf(map.controls[other]?.to, map) === place;
  const all = Object.keys(map.controls).filter(other => has(map, other, 'collection') && !has(map, other, 'pays'));
  const collections = all
    .filter((one, at) => all.findIndex(other => isNamesake(map, one, other)) === at)
    .slice(0, mostCollections);
  if (is('collects') && all.some(leadsHere)) return [];
  const later = collections.map((other): Revisit => ({ key: other, why: 'later' }));
  if (is('collects') || (is('pays') && !isSaving && !actsOnItem)) return isNewPlace ? later : atOnce(...collections);
  const nearby = new Set(stack.toReversed().flatMap(beneath => map.views[beneath]?.controls ?? []));
  const leadsToList = (other: string): boolean => {
    const { to = '', traits = [] } = map.controls[other] ?? {};
    return (
      map.views[to]?.hasList === true &&
      !stack.includes(to) &&
      !leadsHere(other) &&
      !traits.includes('inList') &&
      isPress(traits)
    );
  };
  const near = [...nearby].filter(leadsToList);
  // A list behind a drawer is worth the way if it has yet to get its first item.
  const isEmpty = (other: string): boolean =>
    !map.views[map.controls[other]?.to ?? '']?.controls.some(one => has(map, one, 'inList'));
  const lists = near.length ? near : Object.keys(map.controls).filter(leadsToList).filter(isEmpty);
  if (!isSaving) return [...atOnce(...lists.slice(0, mostCollections)), ...later];
  const looks = [...new Set([opener ?? [], lists.slice(0, mostPlaces)].flat())];
  const origins = stack.flatMap(view => placeOf(view, map) ?? []);
  // A new screen may be the next step of the same function, which is not to be left half done.
  return [...(isNewPlace ? later : atOnce(...looks)), restarting({ awaits: 'item', origins, looks })];
}

/** A search should find the item that has just been listed. */
function searchesFrom(view: string, map: AppMap): Revisit[] {
  const here = map.views[view]?.controls.find(key => has(map, key, 'search'));
  const elsewhere = Object.keys(map.controls).find(
    key => has(map, key, 'search') && map.controls[key]?.tried === 'now',
  );
  return here ? atOnce(here) : elsewhere ? [{ key: elsewhere, why: 'later' }] : [];
}

/** The earlier in the list, the sooner. */
export function featuresOfRevisit(key: string, revisits: readonly Revisit[]): Record<string, number> | undefined {
  const at = revisits.findIndex(revisit => revisit.key === key && !revisit.awaits);
  if (at < 0) return undefined;
  return revisits[at]?.why === 'later' ? { mayShowEffect: 1 } : { looksForEffect: revisits.length - at };
}

/** What is still to be done once a control has been pressed. */
export function revisitsLeft(revisits: readonly Revisit[], pressed: string | undefined): Revisit[] {
  const done = revisits.find(({ key }) => key === pressed);
  return [...saving(done?.saver), ...atOnce(...(done?.looks ?? [])), ...revisits.filter(({ key }) => key !== pressed)];
}

function saving(key: string | undefined): Revisit[] {
  return key === undefined ? [] : [{ key, why: 'save' }];
}

function atOnce(...keys: (string | undefined)[]): Revisit[] {
  return keys.flatMap(key => (key === undefined ? [] : { key, why: 'effect' }));
}

/** The control that opens the place of the last view, from the screen beneath it. */
function openerOf(stack: readonly string[], map: AppMap): string | undefined {
  const place = placeOf(stack.at(-1), map);
  const beneath = stack.findLast(view => placeOf(view, map) !== place);
  return map.views[beneath ?? '']?.controls.find(
    key => placeOf(map.controls[key]?.to, map) === place && isPress(map.controls[key]?.traits ?? []),
  );
}

/** A site's menu has closed behind the entry that opened the place of the last view. */
function menuEntryTo(stack: readonly string[], map: AppMap): string | undefined {
  const place = placeOf(stack.at(-1), map);
  return Object.values(map.views)
    .filter(view => view.place !== place)
    .flatMap(({ controls }) => controls)
    .find(key => has(map, key, 'menuEntry') && placeOf(map.controls[key]?.to, map) === place);
}

function placeOf(view: string | undefined, { views }: AppMap): string | undefined {
  return views[view ?? '']?.place;
}

function isPress(traits: readonly Trait[]): boolean {
  return !traits.some(trait => ['form', 'collects', 'removes', 'scroll', 'scrollBack', 'wayOut'].includes(trait));
}

function has({ controls }: AppMap, key: string, trait: Trait): boolean {
  return controls[key]?.traits.includes(trait) ?? false;
}

function isNamesake({ controls }: AppMap, one: string, other: string): boolean {
  return controls[one]?.name === controls[other]?.name;
}
