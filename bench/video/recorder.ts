import type { CDPSession } from 'playwright-core';
import type { Point } from '../../src/screen/bounds.js';
import { display, flatten, focusedField, viewAt } from '../../src/simulator/view.js';
import { Random } from '../../src/support/random.js';
import { density, webViewBounds } from '../web/webview/viewport.js';
import type { WebViewApp } from '../web/webview/webview-app.js';
import { Film, type FilmOptions } from './film.js';
import { drawKeyboard, keyboardTop, keyFor, type KeyboardLook } from './keyboard.js';
import { drawStill, text, type Still } from './stills.js';

/** Points are in the simulator's pixels, as the bounds of `app.view()` are. */
export type Move =
  | { type: 'tap' | 'long-tap'; at: Point }
  | { type: 'swipe'; from: Point; to: Point }
  /** On the keyboard that a tap on a field has brought up. */
  | { type: 'type'; text: string }
  | { type: 'enter' }
  /** Shows what the rig has done to the page by itself. */
  | { type: 'cut' };

export interface RecorderOptions extends FilmOptions {
  /** Of the video. A multiple of 4. Default: 720. */
  width?: number;
  /** Inverts the page's brightness. */
  isDark?: boolean;
  /** For the lengths of touches and pauses, ripples and transitions. */
  seed?: number | string;
}

/**
 * Makes the moves on an app and writes them to an MP4 file as a phone with "Show taps" would. A generator may look at the
 * app between its moves. Gives the second at which each move began. Android's dialogs are not drawn, and are cancelled.
 */
export async function record(
  app: WebViewApp,
  moves: Iterable<Move> | AsyncIterable<Move>,
  path: string,
  options: RecorderOptions = {},
): Promise<number[]> {
  const camera = new Camera(app, await app.page.context().newCDPSession(app.page), options);
  const film = new Film(path, await camera.shoot(), options);
  const random = new Random('recorder', options.seed ?? 1);
  const between = (min: number, max: number): number => random.integer(min * 1000, max * 1000) / 1000;
  const pressKey = async (label: string, keyboard: KeyboardLook | undefined): Promise<void> => {
    if (!keyboard) throw new Error('No keyboard is up. Tap a field first.');
    const [x, y] = keyFor(label, keyboard.layout);
    await film.press([x + between(-25, 25), y + between(-35, 35)], between(0.05, 0.11), {
      still: await camera.shoot(),
    });
  };
  const times: number[] = [];
  try {
    await film.wait(1);
    for await (const move of moves) {
      times.push(film.seconds);
      if (move.type === 'type')
        for (const character of move.text) {
          await app.type(character);
          camera.typed += character.replace(/\W/, '');
          await pressKey(character, camera.keyboard);
          await film.wait(between(0.04, 0.3));
        }
      else if (move.type === 'enter') {
        const { keyboard } = camera;
        await app.pressKey('enter');
        await camera.setKeyboard(undefined);
        await pressKey('Go', keyboard);
      } else if (move.type === 'swipe') {
        const before = await camera.scrolled();
        await app.swipe(...move.from, ...move.to);
        await film.swipe(
          move.from,
          move.to,
          between(0.12, 0.6),
          await camera.shoot(),
          (await camera.scrolled()) - before,
        );
      } else if (move.type === 'cut') {
        await camera.setKeyboard(undefined);
        film.show({ still: await camera.shoot() });
      } else {
        const [url, field] = [app.page.url(), viewAt(await app.view(), ...move.at, view => view.editable)];
        await (move.type === 'tap' ? app.tap(...move.at) : app.longTap(...move.at));
        if (!flatten(await app.view()).some(({ className }) => className.endsWith('WebView')))
          await app.pressKey('back');
        const isTyping = field && focusedField(await app.view());
        await camera.setKeyboard(isTyping ? ([2, 3].includes(field.inputType ?? 1) ? 'digits' : 'letters') : undefined);
        const transition = url === app.page.url() ? undefined : random.pick([undefined, 'fade', 'slide'] as const);
        const response = {
          still: await camera.shoot(),
          ripple: !field && random.pick([true, false]),
          ...(transition && { transition }),
        };
        await film.press(move.at, move.type === 'tap' ? between(0.04, 0.25) : between(0.6, 1.4), response);
      }
      await film.wait(between(0.7, 2.2));
    }
  } finally {
    await film.end();
  }
  return times;
}

/** Takes stills of the page, with the status bar and the keyboard. */
class Camera {
  keyboard: KeyboardLook | undefined;
  typed = '';

  constructor(
    private readonly app: WebViewApp,
    private readonly cdp: CDPSession,
    private readonly options: RecorderOptions,
  ) {}

  async setKeyboard(layout: KeyboardLook['layout'] | undefined): Promise<void> {
    const { isDark = false, seed = 1 } = this.options;
    this.keyboard = layout && { layout, isDark, hasBorders: new Random('keys', seed).pick([true, false]) };
    this.typed = '';
    await this.app.resize(layout ? keyboardTop : display.height);
  }

  async scrolled(): Promise<number> {
    const { pageY, scale } = (await this.cdp.send('Page.getLayoutMetrics')).cssVisualViewport;
    return pageY * scale * density;
  }

  async shoot(): Promise<Still> {
    const { width = 720, isDark } = this.options;
    const page = (await this.cdp.send('Page.getLayoutMetrics')).cssVisualViewport;
    const clip = {
      x: page.pageX,
      y: page.pageY,
      width: page.clientWidth,
      height: page.clientHeight,
      scale: page.scale * density,
    };
    const { data } = await this.cdp.send('Page.captureScreenshot', { clip, optimizeForSpeed: true });
    const [, top, , bottom] = webViewBounds(this.keyboard ? keyboardTop : display.height);
    const filters = [
      `scale=${display.width}:${bottom - top}`,
      'format=yuv420p',
      ...(isDark ? ["lutyuv=y='max(28,255-val)'"] : []),
      `pad=${display.width}:${display.height}:0:${top}:0x303030`,
      text('9.41', [40, 52], { size: 34, colour: 'white' }),
      ...(this.keyboard ? drawKeyboard(this.keyboard, this.typed) : []),
    ];
    return drawStill(filters, width, Buffer.from(data, 'base64'));
  }
}
