// What the screen after a choice adds to the map.
import { backKeyOf, pruned, restartKey, withControl, withView, type AppMap } from './map.js';
import type { Option } from './options.js';
import { withRetries } from './retries.js';
import { revisitsOn } from './revisits.js';
import { gap, longestWay, type ExploreScreen, type ExploreState, type Leg, type Phase } from './state.js';
import { Worth } from './worth.js';

type Ready = ExploreScreen & { is: 'ready' };

const moves = ['scroll', 'scrollBack', 'back', 'restart'];

export function asDeadEnd(map: AppMap, key: string): AppMap {
  // Where Back has left the app, the views beneath are not to be counted on.
  const surprises = (map.controls[key]?.traits.includes('back') ?? true) ? Number.MAX_SAFE_INTEGER : undefined;
  return key === restartKey ? map : withControl(map, key, { tried: 'now', to: undefined, wasInVain: true, surprises });
}

export function advance(phase: Phase, last: Leg | undefined): Phase {
  if (!last?.key) return phase;
  if (last.key === last.towards && last.key !== restartKey) return { name: 'trying' };
  const steps = 'steps' in phase ? phase.steps + 1 : 1;
  return { name: phase.name === 'restarted' || last.towards === restartKey ? 'restarted' : 'travelling', steps };
}

export function arrive(state: ExploreState, screen: Ready, last: Leg | undefined): ExploreState {
  const top = state.stack.at(-1) ?? gap;
  const { place: from, over = top } = state.map.views[top] ?? {};
  const pressed = state.map.controls[last?.key ?? '']?.traits;
  // What a tap brings into sight at its own place is a menu, and that is how an app leads to its screens.
  const isMenu = from === screen.place && pressed?.every(trait => !['form', 'longTap', ...moves].includes(trait));
  const isNextStep = pressed?.includes('form') && !pressed.includes('search') && !pressed.includes('signsIn');
  const options = worthMapping(state.map, screen.options).map((option): Option => {
    const { form, group, traits } = option;
    const isAdded = form ? isNextStep && !traits.includes('search') : isMenu && group !== undefined;
    return isAdded ? { ...option, traits: [...traits, form ? 'nextStep' : 'menuEntry'] } : option;
  });
  const seen = withView(state.map, { ...screen, over: isMenu ? over : undefined }, options);
  const { view } = seen;
  let { map } = seen;
  let phase = advance(state.phase, last);
  const firstTry = last?.key && last.key === last.towards && state.map.controls[last.key]?.tried !== 'now' && last.key;
  if (from && firstTry)
    map = { ...map, places: { ...map.places, [from]: seen.isNewPlace ? 0 : (map.places[from] ?? 0) + 1 } };
  if (last?.key)
    map = state.hasCrashed ? asDeadEnd(map, last.key) : withWay(map, last.key, state.stack, view, seen.isNews);
  const press =
    firstTry && !state.hasCrashed ? { key: firstTry, stack: state.stack, isNewPlace: seen.isNewPlace } : undefined;
  const stack = state.hasCrashed ? [view] : stackAfter(state.stack, last?.key, view, map);
  let revisits = revisitsOn(screen, stack, map, state.revisits ?? [], press);
  if (last?.towards && 'steps' in phase && phase.steps > longestWay) {
    map = withControl(map, last.towards, { tried: 'now' });
    phase = { ...phase, steps: 0 };
    revisits = revisits.filter(({ key }) => key !== last.towards);
  }
  if (screen.lastForm) map = withRetries(map, screen.lastForm, last?.key);
  if (screen.hasAccount && !state.hasAccount)
    for (const [key, { traits }] of Object.entries(map.controls))
      if (traits.includes('signsIn') && key !== last?.key) map = withControl(map, key, { tried: undefined });
  return { map: pruned(map, stack), phase, stack, hasAccount: screen.hasAccount, revisits };
}

/** An endless feed would otherwise fill the map with its rows. One stands for all, and keeps the way open. */
function worthMapping(map: AppMap, options: readonly Option[]): Option[] {
  const worth = new Worth(map);
  return options.filter(
    ({ key, list }, at) =>
      key in map.controls || !worth.isSpent(list) || options.findIndex(other => other.list?.id === list?.id) === at,
  );
}

function withWay(map: AppMap, key: string, stack: readonly string[], view: string, isNews: boolean): AppMap {
  const known = map.controls[key];
  const from = stack.at(-1);
  const expected = key === backKeyOf(from ?? '') && map.views[stack.at(-2) ?? gap] ? stack.at(-2) : known?.to;
  const isSurprise = expected !== undefined && map.views[expected]?.place !== map.views[view]?.place;
  const noted = withControl(map, key, {
    tried: 'now',
    to: view,
    wasInVain: known?.tried ? known.wasInVain : !isNews,
    surprises: key === restartKey ? undefined : (known?.surprises ?? 0) + Number(isSurprise) || undefined,
  });
  // A swipe the other way will undo this one.
  const undo = map.views[view]?.controls.find(other => map.controls[other]?.traits.includes('scrollBack'));
  return known?.traits.includes('scroll') && undo && view !== from ? withControl(noted, undo, { to: from }) : noted;
}

function stackAfter(stack: readonly string[], key: string | undefined, view: string, map: AppMap): string[] {
  const { traits = [] } = (key === undefined ? undefined : map.controls[key]) ?? {};
  const [from, to] = [map.views[stack.at(-1) ?? ''], map.views[view]];
  if (!from || !to || key === restartKey) return [view];
  if (stack.includes(view)) return stack.slice(0, stack.indexOf(view) + 1);
  const isSamePlace = from.place === to.place;
  if (!isSamePlace && (traits.includes('signsIn') || traits.includes('signsUp'))) return [view];
  const earlier = stack.slice(0, -1).findLastIndex(other => map.views[other]?.place === to.place);
  if (earlier >= 0 && (!isSamePlace || traits.includes('back'))) return [...stack.slice(0, earlier), view];
  if (key === undefined && !isSamePlace) return [...stack, gap, view].slice(-longestWay);
  // A drawer, a pop-up or a folder hides most of what was there, and Back brings that back.
  const isCovered = from.controls.filter(other => to.controls.includes(other)).length * 2 < from.controls.length;
  const staysBeneath = !traits.some(trait => ['form', ...moves].includes(trait));
  // A menu closes as one of its entries leads away.
  if (staysBeneath && !isSamePlace && from.over && map.views[from.over]) {
    const under = stack.slice(0, stack.includes(from.over) ? stack.indexOf(from.over) : -1);
    return [...under, from.over, view].slice(-longestWay);
  }
  return [...(staysBeneath && (!isSamePlace || isCovered) ? stack : stack.slice(0, -1)), view].slice(-longestWay);
}
