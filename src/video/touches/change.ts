import type { Bounds } from '../../screen/bounds.js';
import type { Picture } from '../picture.js';

/** How a grey frame differs from the one before. */
export interface Change {
  before: Picture;
  now: Picture;
  bounds: Bounds;
  /** In pixels. */
  area: number;
  /** Most of the screen stood still, so the frame before shows what lies under a spot. */
  isCalm: boolean;
}

/** Compression moves a pixel by less than this. */
export const noise = 16;

/** Looks at every second pixel of every second row. */
export function changeBetween(before: Picture, now: Picture): Change {
  const { width, height, pixels } = now;
  const old = before.pixels;
  let [left, top, right, bottom, area] = [width, height, 0, 0, 0];
  for (let y = 0; y < height; y += 2)
    for (let x = (y >> 1) & 1, at = y * width + x; x < width; x += 2, at += 2) {
      if (Math.abs((pixels[at] ?? 0) - (old[at] ?? 0)) <= noise * 1.5) continue;
      area += 4;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  return { before, now, bounds: [left, top, right, bottom], area, isCalm: area < width * height * 0.01 };
}
