import type { Bounds } from '../../../src/screen/bounds.js';
import { display } from '../../../src/simulator/view.js';

const statusBarHeight = 84;
const cssWidth = 412;

/** Screen pixels to a CSS pixel, on a page that is not zoomed. */
export const density = display.width / cssWidth;

/** `height` is how much of the display the keyboard leaves. */
export function webViewBounds(height: number): Bounds {
  return [0, statusBarHeight, display.width, height];
}

export function viewportSize(height: number): { width: number; height: number } {
  return { width: cssWidth, height: Math.round((height - statusBarHeight) / density) };
}

/** A point on the screen as Chromium's input commands want it. */
export function toViewport(x: number, y: number, zoom: number): { x: number; y: number } {
  return { x: x / density / zoom, y: (y - statusBarHeight) / density / zoom };
}
