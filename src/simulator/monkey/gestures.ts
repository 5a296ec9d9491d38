import type { Random } from '../../support/random.js';
import type { Extent } from '../view.js';

/** Monkey's own default weights, which add up to 100. */
export const defaultWeights = {
  touch: 15,
  motion: 10,
  pinchzoom: 2,
  trackball: 15,
  rotation: 0,
  permission: 0,
  nav: 25,
  majornav: 15,
  syskeys: 2,
  appswitch: 2,
  flip: 1,
  anyevent: 13,
};

export type Weights = typeof defaultWeights;
type Point = [x: number, y: number];

/** `events` is how many low-level events it counts for. */
export type Gesture = { events: number } & (
  | { type: 'touch'; from: Point; to: Point }
  | { type: 'key'; code: number }
  | { type: 'switch' }
  /** The trackball, two fingers and the like, to which no virtual app responds. */
  | { type: 'idle' }
);

const keys = { nav: [19, 20, 21, 22], majornav: [82, 23], syskeys: [3, 4, 5, 6, 24, 25, 164, 91] };
const lastKeyCode = 304;

export function randomGesture(random: Random, weights: Weights, display: Extent): Gesture {
  const kind = pickWeighted(random, weights);
  const from: Point = [random.integer(0, display.width - 1), random.integer(0, display.height - 1)];
  switch (kind) {
    case 'touch':
      return { type: 'touch', from, to: from, events: 2 };
    case 'motion': {
      const moves = random.integer(0, 9);
      const slide = (start: number, size: number): number =>
        Math.min(size - 1, Math.max(0, Math.round(start + (random.integer(-25, 25) * (moves + 1)) / 2)));
      const to: Point = [slide(from[0], display.width), slide(from[1], display.height)];
      return { type: 'touch', from, to, events: moves + 2 };
    }
    case 'nav':
    case 'majornav':
    case 'syskeys':
      return { type: 'key', code: random.pick(keys[kind]), events: 2 };
    case 'anyevent':
      return { type: 'key', code: random.integer(1, lastKeyCode), events: 2 };
    case 'appswitch':
      return { type: 'switch', events: 1 };
    case 'trackball':
      return { type: 'idle', events: 10 };
    case 'pinchzoom':
      return { type: 'idle', events: random.integer(0, 9) + 4 };
    default:
      return { type: 'idle', events: 1 };
  }
}

function pickWeighted(random: Random, weights: Weights): keyof Weights {
  let left = random.integer(0, 9999) / 100;
  const entries = Object.entries(weights) as [keyof Weights, number][];
  return entries.find(([, weight]) => (left -= weight) < 0)?.[0] ?? 'anyevent';
}
