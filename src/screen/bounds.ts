/** In the dump's own units. Android clips scrolled-out widgets so that bottom may be less than top. */
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export const noBounds: Bounds = [0, 0, 0, 0];

export function widthOf([left, , right]: Bounds): number {
  return right - left;
}

export function heightOf([, top, , bottom]: Bounds): number {
  return bottom - top;
}

export function hasArea(bounds: Bounds): boolean {
  return widthOf(bounds) > 0 && heightOf(bounds) > 0;
}

export function centreOf([left, top, right, bottom]: Bounds): [x: number, y: number] {
  return [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
}

export function containsPoint([left, top, right, bottom]: Bounds, [x, y]: readonly [number, number]): boolean {
  return x >= left && x < right && y >= top && y < bottom;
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
