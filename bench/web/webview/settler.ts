import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { isIdle } from './page-scripts.js';

const networkLimitMs = 10_000;
/** A page may animate or set timers for ever. */
const scriptLimitMs = 600;
const pollMs = 5;

/** Knows when a page has finished reacting. */
export class Settler {
  /** Ids of loading frames and of requests in flight. */
  private readonly pending = new Set<string>();

  private constructor(private readonly cdp: CDPSession) {}

  static async watch(cdp: CDPSession): Promise<Settler> {
    const settler = new Settler(cdp);
    const { pending } = settler;
    cdp.on('Page.frameStartedLoading', ({ frameId }) => pending.add(frameId));
    cdp.on('Page.frameStoppedLoading', ({ frameId }) => pending.delete(frameId));
    cdp.on('Page.frameDetached', ({ frameId }) => pending.delete(frameId));
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      // The requests of the page that was left may never report their end.
      pending.clear();
      pending.add(frame.id);
    });
    cdp.on('Network.requestWillBeSent', ({ requestId, type, loaderId }) => {
      // A worker's script has no loader, and its end is reported to the worker alone.
      if (!loaderId) return;
      if (type === 'XHR' || type === 'Fetch' || type === 'Script' || type === 'Stylesheet') pending.add(requestId);
    });
    cdp.on('Network.loadingFinished', ({ requestId }) => pending.delete(requestId));
    cdp.on('Network.loadingFailed', ({ requestId }) => pending.delete(requestId));
    await Promise.all([cdp.send('Page.enable'), cdp.send('Network.enable')]);
    return settler;
  }

  async settle(): Promise<void> {
    const deadline = Date.now() + networkLimitMs;
    do {
      await this.waitForScripts(deadline);
      if (!this.pending.size) return;
      while (this.pending.size && Date.now() < deadline) await sleep(pollMs);
    } while (Date.now() < deadline);
    // What is left is a long poll, and must not hold up every later action.
    this.pending.clear();
  }

  private async waitForScripts(deadline: number): Promise<void> {
    const limit = Math.min(deadline, Date.now() + scriptLimitMs);
    while (Date.now() < limit) {
      const idle = this.cdp.send('Runtime.evaluate', { expression: isIdle, awaitPromise: true }).then(
        ({ result }) => result.value === true,
        // A navigation took the document away.
        () => sleep(pollMs, false),
      );
      if (await Promise.race([idle, sleep(scriptLimitMs, false, { ref: false })])) return;
    }
  }
}
