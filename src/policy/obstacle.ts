import type { Obstacle } from '../context/flow/obstacles.js';
import { scrollerOf, viewportOf } from '../context/flow/scrolling.js';
import type { Layout } from '../context/layout.js';
import type { Widget } from '../screen/screen.js';
import { digest } from '../support/hash.js';
import { targetOf } from './action.js';
import type { Candidate, Policy } from './policy.js';

export interface ObstacleScreen {
  layout: Layout;
  obstacle: Obstacle | undefined;
  /** A form is being filled in, and the same obstacle may come up at each of its submits. */
  isInForm: boolean;
  mayPress(widget: Widget): boolean;
  mayScroll(): boolean;
}

/** Names a press, so that it is not repeated for ever. */
export interface ObstacleEvent {
  pressed: string;
}

/** `streak` counts the presses since somebody else last had the turn. */
export interface ObstacleState {
  /** `passing` says that it had the last turn. */
  phase: 'idle' | 'passing';
  pressed: readonly string[];
  streak: number;
}

export const noObstacle: ObstacleState = { phase: 'idle', pressed: [], streak: 0 };

const [longestStreak, mostKept] = [30, 60];

/** Gets past permission, consent and onboarding screens. */
export const obstaclePolicy: Policy<ObstacleState, ObstacleScreen, ObstacleEvent> = {
  observe(state, { obstacle, isInForm }) {
    // Once past them, the same obstacles may fairly come again, as after the app's data is cleared.
    if (!obstacle && !isInForm) return noObstacle;
    return { ...state, phase: 'idle', streak: state.phase === 'passing' || isInForm ? state.streak : 0 };
  },

  propose({ pressed, streak }, screen) {
    const { obstacle } = screen;
    if (!obstacle || streak >= longestStreak || (obstacle.exit && !screen.mayPress(obstacle.exit.widget))) return [];
    const timesPressed = (key: string): number => pressed.filter(earlier => earlier === key).length;
    return waysPast(obstacle, screen, timesPressed)
      .filter(({ key, features }) => timesPressed(key) < (features.exit ? 2 : 1))
      .map(({ key, ...candidate }) => ({ ...candidate, did: [{ pressed: key }] }));
  },

  note: ({ pressed, streak }, event) => ({
    phase: 'passing',
    pressed: [...pressed, event.pressed].slice(-mostKept),
    streak: streak + 1,
  }),
};

type ObstacleChoice = Candidate & { key: string };

function waysPast(
  { kind, exit, ticks }: Obstacle,
  screen: ObstacleScreen,
  timesPressed: (key: string) => number,
): ObstacleChoice[] {
  const viewport = viewportOf(screen.layout);
  const exitKey = digest(viewport, exit?.text);
  // A box that is not marked as required is ticked only once the screen has shown that it wants one.
  const isBlocked = !exit?.widget.enabled || timesPressed(exitKey) > 0;
  const ways = ticks
    .filter(({ isRequired, widget }) => (isRequired || isBlocked) && screen.mayPress(widget))
    .map(({ id, widget, label }): ObstacleChoice => ({
      key: id,
      action: { type: 'tap', target: targetOf(widget, label) },
      reason: 'the screen needs it ticked',
      features: { tick: 1 },
    }));
  if (exit?.widget.enabled) {
    const action = { type: 'tap', target: targetOf(exit.widget, exit.text) } as const;
    return [...ways, { key: exitKey, action, reason: `gets past the ${kind} screen`, features: { exit: 1 } }];
  }
  // Some terms must be read to their end before they can be accepted.
  const scroller = screen.mayScroll() ? scrollerOf(undefined, screen.layout) : undefined;
  if (!scroller) return ways;
  const action = { type: 'swipe', direction: 'up', target: targetOf(scroller, '') } as const;
  return [
    ...ways,
    { key: viewport, action, reason: `the way past the ${kind} screen is below`, features: { scroll: 1 } },
  ];
}
