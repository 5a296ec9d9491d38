import type { CDPSession, Page } from 'playwright-core';
import type { Key } from '../../../src/simulator/app.js';
import { revealFocus, setText } from './page-scripts.js';
import { density, toViewport, viewportSize } from './viewport.js';

const keyNames: Record<Exclude<Key, 'back'>, string> = {
  enter: 'Enter',
  tab: 'Tab',
  delete: 'Backspace',
  'forward-delete': 'Delete',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  'move-home': 'Home',
  'move-end': 'End',
  'select-all': 'ControlOrMeta+a',
};

/** Does to a page what fingers and keyboards do. Points are in screen pixels. */
export class PageInput {
  constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  /** Sends the click that a tap ends in. Two quick touches on a zoomed-out page would be taken for a zoom. */
  async tap(x: number, y: number): Promise<void> {
    const point = toViewport(x, y, await this.zoom());
    await this.page.mouse.click(point.x, point.y);
  }

  /** Chromium picks what scrolls: an inner box, a frame or the page. */
  async swipe(fromX: number, fromY: number, toX: number, toY: number): Promise<void> {
    const zoom = await this.zoom();
    const gesture = this.cdp.send('Input.synthesizeScrollGesture', {
      ...toViewport(fromX, fromY, zoom),
      xDistance: (toX - fromX) / density / zoom,
      yDistance: (toY - fromY) / density / zoom,
      gestureSourceType: 'mouse',
      speed: 100_000,
    });
    // Chromium refuses one that starts off the page, as a random one on the status bar does.
    await gesture.catch((error: unknown) => {
      if (!String(error).includes('out of bounds')) throw error;
    });
  }

  press(key: Exclude<Key, 'back'>): Promise<void> {
    return this.page.keyboard.press(keyNames[key]);
  }

  type(character: string): Promise<void> {
    return this.page.keyboard.type(character);
  }

  async setText(backendNodeId: number, text: string): Promise<boolean> {
    const found = await this.cdp.send('DOM.resolveNode', { backendNodeId }).catch(() => undefined);
    const objectId = found?.object.objectId;
    if (!objectId) return false;
    const call = { objectId, functionDeclaration: setText, arguments: [{ value: text }] };
    return (await this.cdp.send('Runtime.callFunctionOn', call)).result.value === true;
  }

  /** False when there is no earlier page. */
  async goBack(): Promise<boolean> {
    const { currentIndex, entries } = await this.cdp.send('Page.getNavigationHistory');
    const previous = entries[currentIndex - 1];
    if (!previous || previous.url === 'about:blank') return false;
    await this.cdp.send('Page.navigateToHistoryEntry', { entryId: previous.id });
    return true;
  }

  async resize(height: number): Promise<void> {
    const size = viewportSize(height);
    const shrinks = size.height < (this.page.viewportSize()?.height ?? 0);
    await this.page.setViewportSize(size);
    if (shrinks) await this.cdp.send('Runtime.evaluate', { expression: revealFocus });
  }

  private async zoom(): Promise<number> {
    return (await this.cdp.send('Page.getLayoutMetrics')).cssVisualViewport.scale;
  }
}
