import { grow, type Bounds } from '../screen/bounds.js';
import { clamp } from '../support/clamp.js';

export type Colour = readonly [red: number, green: number, blue: number];

/** Rows of pixels with no padding: a byte each in grey, three in colour. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** A point off the picture has the colour of the nearest edge. */
export function colourAt(picture: Picture, x: number, y: number): Colour {
  const { width, height } = picture;
  return pixelOf(picture, clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1));
}

/** By channel, since red on dark grey differs little in brightness. */
export function contrast(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** The usual colour along the edge of a rectangle. */
export function colourAlong(picture: Picture, [left, top, right, bottom]: Bounds): Colour {
  const samples = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap(part => {
    const [x, y] = [Math.round(left + (right - left) * part), Math.round(top + (bottom - top) * part)];
    return [
      colourAt(picture, x, top),
      colourAt(picture, x, bottom - 1),
      colourAt(picture, left, y),
      colourAt(picture, right - 1, y),
    ];
  });
  const channel = (index: 0 | 1 | 2): number => median(samples.map(colour => colour[index]));
  return [channel(0), channel(1), channel(2)];
}

/** The part of it that is within the picture. */
export function crop(picture: Picture, bounds: Bounds): Picture {
  const [left, top] = [Math.max(bounds[0], 0), Math.max(bounds[1], 0)];
  const [width, height] = [Math.min(bounds[2], picture.width) - left, Math.min(bounds[3], picture.height) - top];
  const pixels = new Uint8Array(Math.max(0, width * height * 3));
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * picture.width + left) * 3;
    pixels.set(picture.pixels.subarray(start, start + width * 3), y * width * 3);
  }
  return { width, height, pixels };
}

/** What is drawn in a part of a colour picture, as black on white whatever its own colours, and the colour of the ink. */
export function inkOf(picture: Picture, bounds: Bounds): Picture & { colour: Colour } {
  const part = crop(picture, bounds);
  const paper = colourAlong(picture, grow(bounds, 2));
  const depths = new Uint8Array(part.pixels.length / 3);
  const measure = (depthOf: (colour: Colour) => number): number => {
    let deepest = 1;
    for (let at = 0; at < depths.length; at++) deepest = Math.max(deepest, (depths[at] = depthOf(pixelOf(part, at))));
    return deepest;
  };
  // Video keeps brightness at twice the resolution of colour, so brightness is used wherever it is enough.
  let deepest = measure(colour => Math.abs(brightness(colour) - brightness(paper)));
  if (deepest <= 60) deepest = measure(colour => contrast(colour, paper));

  let [red, green, blue, solid] = [0, 0, 0, 0];
  const pixels = depths.map((depth, at) => {
    if (depth > deepest * 0.7) {
      const colour = pixelOf(part, at);
      red += colour[0];
      green += colour[1];
      blue += colour[2];
      solid++;
    }
    return 255 - clamp((depth / deepest - 0.1) * 320, 0, 255);
  });
  return { ...part, pixels, colour: solid ? [red / solid, green / solid, blue / solid] : paper };
}

function pixelOf({ pixels }: Picture, at: number): Colour {
  return [pixels[at * 3] ?? 0, pixels[at * 3 + 1] ?? 0, pixels[at * 3 + 2] ?? 0];
}

function brightness(colour: Colour): number {
  return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}
