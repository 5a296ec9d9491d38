import type { CDPSession } from 'playwright-core';
import { display, type View } from '../../../src/simulator/view.js';
import { readAccessibility } from './accessibility.js';
import { toWebView } from './android-views.js';
import { readDom } from './dom.js';
import { fingerprint } from './page-scripts.js';
import { webViewBounds } from './viewport.js';

/** Reads the page as an Android window. The phone asks several times for each action, so the last answer is kept. */
export class PageReader {
  private last: { state: unknown; window: View } | undefined;

  constructor(private readonly cdp: CDPSession) {}

  async read(height: number): Promise<View> {
    const state: unknown = (await this.cdp.send('Runtime.evaluate', { expression: fingerprint })).result.value;
    if (this.last && state && this.last.state === state) return this.last.window;

    const bounds = webViewBounds(height);
    const dom = await readDom(this.cdp, bounds);
    const [root] = await readAccessibility(this.cdp, dom);
    if (!root || !dom.nodes.has(root.id ?? -1)) throw new Error('The page navigated while it was being read.');
    // The outer node is the Android view, and the inner one the document.
    const webView: View = {
      className: 'android.webkit.WebView',
      bounds,
      children: [toWebView(root, bounds, dom.scrollable)],
    };
    const window: View = {
      className: 'android.widget.FrameLayout',
      bounds: [0, 0, display.width, height],
      children: [webView],
    };
    this.last = { state, window };
    return window;
  }

  forget(): void {
    this.last = undefined;
  }
}
