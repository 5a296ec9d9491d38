import { heightOf, widthOf, type Bounds } from '../screen/bounds.js';

export type Point = readonly [x: number, y: number];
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

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function grow([left, top, right, bottom]: Bounds, by: number): Bounds {
  return [left - by, top - by, right + by, bottom + by];
}

export function encloses(outer: Bounds, inner: Bounds): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

export function areaOf(bounds: Bounds): number {
  return widthOf(bounds) * heightOf(bounds);
}

/** A point off the picture has the colour of the nearest edge. */
export function colourAt({ width, height, pixels }: Picture, x: number, y: number): Colour {
  const at = (Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)) * 3;
  return [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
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

export function crop(picture: Picture, bounds: Bounds): Picture {
  const [width, height] = [widthOf(bounds), heightOf(bounds)];
  const pixels = new Uint8Array(width * height * 3);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.set(colourAt(picture, bounds[0] + x, bounds[1] + y), (y * width + x) * 3);
  return { width, height, pixels };
}

/** What is drawn in a part of a colour picture, as black on white whatever its own colours, and the colour of the ink. */
export function inkOf(picture: Picture, bounds: Bounds): Picture & { colour: Colour } {
  const [width, height] = [widthOf(bounds), heightOf(bounds)];
  const paper = colourAlong(picture, grow(bounds, 2));
  const pixels = new Uint8Array(width * height);
  const colours = Array.from(pixels, (_, at) =>
    colourAt(picture, bounds[0] + (at % width), bounds[1] + Math.floor(at / width)),
  );
  // Video keeps brightness at twice the resolution of colour, so brightness is used wherever it is enough.
  let depths = colours.map(colour => Math.abs(brightness(colour) - brightness(paper)));
  if (!depths.some(depth => depth > 60)) depths = colours.map(colour => contrast(colour, paper));
  const deepest = depths.reduce((a, b) => Math.max(a, b), 1);
  depths.forEach((depth, at) => (pixels[at] = 255 - Math.min(255, Math.max(0, (depth / deepest - 0.1) * 320))));
  const solid = colours.filter((_, at) => (depths[at] ?? 0) > deepest * 0.7);
  const channel = (index: 0 | 1 | 2): number =>
    solid.reduce((sum, colour) => sum + colour[index], 0) / (solid.length || 1);
  return { width, height, pixels, colour: [channel(0), channel(1), channel(2)] };
}

function brightness(colour: Colour): number {
  return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

export function scaled([left, top, right, bottom]: Bounds, by: number): Bounds {
  return [Math.round(left * by), Math.round(top * by), Math.round(right * by), Math.round(bottom * by)];
}
