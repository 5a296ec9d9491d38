import type { Form } from '../../context/forms/form.js';
import type { Candidate, Policy } from '../policy.js';
import { backKeyOf, emptyMap, pruned, restartKey, withControl, withView, type AppMap } from './map.js';
import type { Option } from './options.js';
import { routesFrom } from './routes.js';
import { Worth } from './worth.js';

export type ExploreScreen = { hasCrashed: boolean } & (
  | { is: 'home' | 'outside' | 'loading' }
  | { is: 'ready'; place: string; options: readonly Option[]; hasAccount: boolean }
);

/** What a choice is to the map. */
export interface Leg {
  /** The control that it presses. */
  key?: string | undefined;
  /** The untried control that it is on the way to. */
  towards?: string | undefined;
}

export interface ExploreChoice extends Candidate, Leg {
  form?: Form | undefined;
}

type Phase =
  | { name: 'trying' }
  | { name: 'travelling'; steps: number }
  /** The app was started again for want of a way on, and nothing has been tried since. */
  | { name: 'restarted'; steps: number }
  | { name: 'waiting'; waits: number; after: Leg | undefined; before: Phase }
  | { name: 'away'; turns: number; isHome: boolean; before: Phase };

export interface ExploreState {
  map: AppMap;
  phase: Phase;
  /** The views that Back should lead through. The last is the one that is up. */
  stack: readonly string[];
  hasAccount: boolean;
}

export function startExploring(map = emptyMap): ExploreState {
  return { map, phase: { name: 'trying' }, stack: [], hasAccount: false };
}

/** The session puts `waitMs` between two looks at a screen that is loading. */
export const waitMs = 2000;
const mostWaits = 15;
/** Outside the app: presses of Back, and all turns. */
const [mostBacks, mostTurnsAway] = [2, 5];
/** A way that has taken so many steps goes in a circle. */
const longestWay = 20;

/** Keeps a map of the app, and goes by the shortest known way to what is untried. */
export const explorePolicy: Policy<ExploreState, ExploreScreen, ExploreChoice> = {
  observe(state, screen, chosen) {
    const { phase } = state;
    const last = phase.name === 'waiting' ? phase.after : chosen;
    const unwaited = phase.name === 'waiting' ? phase.before : phase;
    const before = unwaited.name === 'away' ? unwaited.before : unwaited;
    const waits = phase.name === 'waiting' ? phase.waits + 1 : 1;
    if (screen.is === 'loading' && waits <= mostWaits)
      return { ...state, phase: { name: 'waiting', waits, after: last, before: unwaited } };
    if (screen.is === 'ready') return arrive({ ...state, phase: before }, screen, last);

    // A screen that never loads is left as another app's is.
    const turns = unwaited.name === 'away' ? unwaited.turns + 1 : 1;
    const map = last?.key ? asDeadEnd(state.map, last.key) : state.map;
    const away = { name: 'away', turns, isHome: screen.is === 'home', before: advance(before, last) } as const;
    return { ...state, map, phase: away };
  },

  propose(state, screen) {
    const { phase } = state;
    if (phase.name === 'waiting') return [{ action: { type: 'wait' }, reason: 'the screen is loading', features: {} }];
    if (phase.name === 'away') return phase.turns > mostTurnsAway ? [] : [wayIn(phase)];
    return screen.is === 'ready' ? choicesOn(state, screen.options) : [];
  },
};

function wayIn({ turns, isHome }: Phase & { name: 'away' }): ExploreChoice {
  return isHome || turns > mostBacks
    ? { action: { type: 'launch' }, reason: 'the app is not in front', features: {}, key: restartKey }
    : { action: { type: 'back' }, reason: 'returns to the app', features: {} };
}

function asDeadEnd(map: AppMap, key: string): AppMap {
  // Where Back has left the app, the views beneath are not to be counted on.
  const surprises = (map.controls[key]?.traits.includes('back') ?? true) ? Number.MAX_SAFE_INTEGER : undefined;
  return key === restartKey ? map : withControl(map, key, { tried: 'now', to: undefined, wasInVain: true, surprises });
}

function advance(phase: Phase, last: Leg | undefined): Phase {
  if (!last?.key) return phase;
  if (last.key === last.towards && last.key !== restartKey) return { name: 'trying' };
  const steps = 'steps' in phase ? phase.steps + 1 : 1;
  return { name: phase.name === 'restarted' || last.towards === restartKey ? 'restarted' : 'travelling', steps };
}

function arrive(state: ExploreState, screen: ExploreScreen & { is: 'ready' }, last: Leg | undefined): ExploreState {
  const worth = new Worth(state.map);
  // An endless feed would otherwise fill the map with its rows. One stands for all, and keeps the way open.
  const isNeeded = ({ key, list }: Option, at: number): boolean =>
    key in state.map.controls ||
    !worth.isSpent(list) ||
    screen.options.findIndex(other => other.list?.id === list?.id) === at;
  // What a plain button brings into sight at its own place is a menu, and that is how an app leads to its screens.
  const opener = state.map.controls[last?.key ?? '']?.traits;
  const isMenu =
    opener?.every(trait => trait === 'unnamed' || trait === 'menuEntry') &&
    state.map.views[state.stack.at(-1) ?? '']?.place === screen.place;
  const options = screen.options
    .filter(isNeeded)
    .map(option => (isMenu ? { ...option, traits: [...option.traits, 'menuEntry' as const] } : option));
  const seen = withView(state.map, screen.place, options);
  const { view } = seen;
  let { map } = seen;
  let phase = advance(state.phase, last);
  const from = state.map.views[state.stack.at(-1) ?? '']?.place;
  if (from && last?.key && last.key === last.towards)
    map = { ...map, places: { ...map.places, [from]: seen.isNewPlace ? 0 : (map.places[from] ?? 0) + 1 } };
  if (last?.key)
    map = screen.hasCrashed ? asDeadEnd(map, last.key) : withWay(map, last.key, state.stack, view, seen.isNews);
  if (last?.towards && 'steps' in phase && phase.steps > longestWay) {
    map = withControl(map, last.towards, { tried: 'now' });
    phase = { ...phase, steps: 0 };
  }
  if (screen.hasAccount && !state.hasAccount)
    for (const [key, { traits }] of Object.entries(map.controls))
      if (traits.includes('signsIn') && key !== last?.key) map = withControl(map, key, { tried: undefined });
  const stack = screen.hasCrashed ? [view] : stackAfter(state.stack, last?.key, view, map);
  return { map: pruned(map, stack), phase, stack, hasAccount: screen.hasAccount };
}

function withWay(map: AppMap, key: string, stack: readonly string[], view: string, isNews: boolean): AppMap {
  const known = map.controls[key];
  const from = stack.at(-1);
  const expected = (key === backKeyOf(from ?? '') ? stack.at(-2) : undefined) ?? known?.to;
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
  // A drawer, a pop-up or a folder hides most of what was there, and Back brings that back.
  const isCovered = from.controls.filter(other => to.controls.includes(other)).length * 2 < from.controls.length;
  const staysBeneath = !traits.some(trait => ['form', 'scroll', 'scrollBack', 'back'].includes(trait));
  return [...(staysBeneath && (!isSamePlace || isCovered) ? stack : stack.slice(0, -1)), view].slice(-longestWay);
}

function choicesOn({ map, stack, phase, hasAccount }: ExploreState, options: readonly Option[]): ExploreChoice[] {
  const worth = new Worth(map);
  const back = backKeyOf(stack.at(-1) ?? '');
  const pressing = (key: string): Pick<ExploreChoice, 'action' | 'form' | 'key'> | undefined => {
    if (key === back || key === restartKey) return { key, action: { type: key === back ? 'back' : 'launch' } };
    const option = options.find(other => other.key === key);
    return option && { key, action: option.action, form: option.form };
  };
  const choices = new Map<string, ExploreChoice>();
  for (const [view, { distance, first }] of routesFrom(stack, map, worth))
    for (const towards of map.views[view]?.controls ?? []) {
      const known = map.controls[towards];
      const features = known && !choices.has(towards) ? worth.featuresOf(known) : undefined;
      const press = features && pressing(first ?? towards);
      if (!press) continue;
      const what = features.triedInEarlierRun ? 'not tried in this run' : 'untried';
      const reason = first ? `leads to ${features.form ? 'a form' : 'a control'} that is ${what}` : `it is ${what}`;
      // Whatever is only for those who are signed out can wait, once there is an account to go on with.
      const goesBackOut = hasAccount && first && (features.accountLink ?? features.signsIn);
      const triesInVain = map.places[map.views[view]?.place ?? ''];
      const more = {
        ...(distance && { distance }),
        ...(triesInVain && { triesInVain }),
        ...(goesBackOut && { goesBackOut }),
      };
      choices.set(towards, { ...press, towards, reason, features: { ...features, ...more } });
    }
  if (phase.name === 'restarted') return [...choices.values()];

  const isLost = Object.values(map.controls).some(known => worth.featuresOf(known));
  const reason = 'looks for a way to what is still untried';
  const fallbacks: ExploreChoice[] = [
    ...(isLost && !map.controls[back]
      ? [{ key: back, action: { type: 'back' }, reason, features: { back: 1 } } as const]
      : []),
    {
      key: restartKey,
      towards: restartKey,
      action: { type: 'launch' },
      reason: 'a new start may show something else',
      features: { restart: 1 },
    },
  ];
  return [...choices.values(), ...fallbacks];
}
