import type { Clock } from '../../src/support/clock.js';

/** The real time, plus all that was waited for: a pause ends at once and moves it ahead. */
export function skippingClock(): Clock {
  let skipped = 0;
  return {
    now: () => Date.now() + skipped,
    pause: milliseconds => Promise.resolve(void (skipped += milliseconds)),
  };
}
