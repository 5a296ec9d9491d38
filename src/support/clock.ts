import { setTimeout as sleep } from 'node:timers/promises';

export interface Clock {
  /** Milliseconds since 1970. */
  now: () => number;
  /** Ends early at the deadline. */
  pause: (milliseconds: number, deadline: AbortSignal) => Promise<void>;
}

export const realClock: Clock = {
  now: () => Date.now(),
  pause: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }).catch(() => undefined),
};
