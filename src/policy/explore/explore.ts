import type { Policy } from '../policy.js';
import { advance, arrive, asDeadEnd } from './arrive.js';
import { choicesOn } from './choices.js';
import { restartKey } from './map.js';
import type { ExploreChoice, ExploreScreen, ExploreState, Phase } from './state.js';

/** The session puts `waitMs` between two looks at a screen that is loading. */
export const waitMs = 2000;
const mostWaits = 15;
/** Outside the app: presses of Back, and all turns. */
const [mostBacks, mostTurnsAway] = [2, 5];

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
    return screen.is === 'ready' ? choicesOn(state, screen) : [];
  },
};

function wayIn({ turns, isHome }: Phase & { name: 'away' }): ExploreChoice {
  return isHome || turns > mostBacks
    ? { action: { type: 'launch' }, reason: 'the app is not in front', features: {}, key: restartKey }
    : { action: { type: 'back' }, reason: 'returns to the app', features: {} };
}
