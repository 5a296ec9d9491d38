/** In the dump's own units. Android clips scrolled-out widgets so that bottom may be less than top. */
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export type Point = readonly [x: number, y: number];

export const noBounds: Bounds = [0, 0, 0, 0];

// These run for every widget, where indexing is several times faster than destructuring.

export function widthOf(bounds: Bounds): number {
  return bounds[2] - bounds[0];
}

export function heightOf(bounds: Bounds): number {
  return bounds[3] - bounds[1];
}

export function hasArea(bounds: Bounds): boolean {
  return widthOf(bounds) > 0 && heightOf(bounds) > 0;
}

export function centreOf(bounds: Bounds): [x: number, y: number] {
  return [Math.floor((bounds[0] + bounds[2]) / 2), Math.floor((bounds[1] + bounds[3]) / 2)];
}

export function containsPoint(bounds: Bounds, point: Point): boolean {
  return point[0] >= bounds[0] && point[0] < bounds[2] && point[1] >= bounds[1] && point[1] < bounds[3];
}

/** How far the two share columns; negative for the gap between them. */
export function horizontalOverlap(a: Bounds, b: Bounds): number {
  return Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
}

/** How far the two share rows; negative for the gap between them. */
export function verticalOverlap(a: Bounds, b: Bounds): number {
  return Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
}

export function onSameLine(a: Bounds, b: Bounds): boolean {
  return verticalOverlap(a, b) > Math.min(heightOf(a), heightOf(b)) / 2;
}

export function union(all: readonly Bounds[]): Bounds {
  return all.reduce<Bounds>(
    (a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])],
    all[0] ?? noBounds,
  );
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

export function scaled([left, top, right, bottom]: Bounds, by: number): Bounds {
  return [Math.round(left * by), Math.round(top * by), Math.round(right * by), Math.round(bottom * by)];
}

export function intersection(a: Bounds, b: Bounds): Bounds {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

export function sameBounds(a: Bounds, b: readonly number[] | undefined): boolean {
  return a.every((edge, at) => edge === b?.[at]);
}
