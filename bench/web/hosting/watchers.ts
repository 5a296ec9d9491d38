import type { WebForm } from './web-app.js';

export type Watcher = WebForm['watch'];

/** Accepted once `read` gives something other than it gave before the try. */
export function whenChanged(read: () => unknown): Watcher {
  const snapshot = async (): Promise<string> => JSON.stringify(await read());
  return async () => {
    const before = await snapshot();
    return async () => (await snapshot()) !== before;
  };
}

/** Accepted once the page holds an element that matches a Playwright selector. */
export function whenPageHas(selector: string): Watcher {
  return page =>
    Promise.resolve(async () => {
      // A page that is being replaced cannot be read; the next poll sees the new one.
      const matches = await page
        .locator(selector)
        .count()
        .catch(() => 0);
      return matches > 0;
    });
}

export function whenUrlMatches(pattern: RegExp): Watcher {
  return page => Promise.resolve(() => Promise.resolve(pattern.test(page.url())));
}
