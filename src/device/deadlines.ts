/**
 * What reading a device's screen adds to an answer's deadline. A real `uiautomator dump` takes two or three seconds,
 * and more than eleven to say that the screen never rests. It shrinks with a deadline that was set to be short.
 */
export function readingMs(deadlineMs: number): number {
  return Math.min(15_000, deadlineMs * 2);
}

/** Typing reads the screen several times. With it all, an answer stays within the minute that the clients wait. */
export const actingMs = 30_000;

/** For installing Appium's server and starting it. */
export const startingMs = 60_000;

/** The same where the shell will do instead. It leaves the request that began it the time to be carried out. */
export const fallbackMs = 40_000;

/** For starting an app. A first start compiles it, which on a slow emulator takes far longer than any answer. */
export const launchingMs = 180_000;

/** After so long unused, Appium's server is stopped, so that a daemon does not keep UiAutomation from other tools. */
export const idleMs = 30_000;
