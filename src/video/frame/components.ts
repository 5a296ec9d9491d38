import type { Bounds } from '../../screen/bounds.js';
import type { Picture } from '../picture.js';

/** Pixels that touch each other. */
export interface Component {
  bounds: Bounds;
  size: number;
}

/** For each pixel of a colour picture, how far it is from the pixels to its right and below. */
export function edgesOf({ width, height, pixels }: Picture): Picture {
  const edges = new Uint8Array(width * height);
  const row = width * 3;
  for (let y = 0; y < height - 1; y++)
    for (let x = 0, at = y * row; x < width - 1; x++) {
      let most = 0;
      for (const end = at + 3; at < end; at++) {
        const value = pixels[at] ?? 0;
        most = Math.max(most, Math.abs(value - (pixels[at + 3] ?? 0)), Math.abs(value - (pixels[at + row] ?? 0)));
      }
      edges[y * width + x] = most;
    }
  return { width, height, pixels: edges };
}

interface Run {
  from: number;
  to: number;
  blob: Blob;
}

interface Blob {
  left: number;
  top: number;
  right: number;
  bottom: number;
  size: number;
  joined: Blob | undefined;
}

/** The components of the pixels whose values are from `min` to `max`. It joins the runs of each row to those above. */
export function componentsOf({ width, height, pixels }: Picture, min: number, max: number): Component[] {
  const blobs: Blob[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const runs: Run[] = [];
    for (let x = 0, from = -1, first = 0; x <= width; x++) {
      const value = x < width ? (pixels[y * width + x] ?? 0) : -1;
      if (value >= min && value <= max) {
        if (from < 0) from = x;
        continue;
      }
      if (from < 0) continue;
      while ((above[first]?.to ?? Infinity) <= from) first++;
      let blob: Blob | undefined;
      for (let at = first, run = above[at]; run && run.from < x; run = above[++at]) blob = join(rootOf(run.blob), blob);
      if (!blob) blobs.push((blob = { left: from, top: y, right: x, bottom: y, size: 0, joined: undefined }));
      absorb(blob, { left: from, top: y, right: x, bottom: y + 1, size: x - from, joined: undefined });
      runs.push({ from, to: x, blob });
      from = -1;
    }
    above = runs;
  }
  return blobs.flatMap(({ left, top, right, bottom, size, joined }) =>
    joined ? [] : [{ bounds: [left, top, right, bottom], size }],
  );
}

function rootOf(blob: Blob): Blob {
  let root = blob;
  while (root.joined) root = root.joined;
  return root;
}

function join(a: Blob, b: Blob | undefined): Blob {
  if (!b || a === b) return a;
  const [large, small] = a.size >= b.size ? [a, b] : [b, a];
  absorb(large, small);
  small.joined = large;
  return large;
}

function absorb(blob: Blob, other: Blob): void {
  blob.left = Math.min(blob.left, other.left);
  blob.top = Math.min(blob.top, other.top);
  blob.right = Math.max(blob.right, other.right);
  blob.bottom = Math.max(blob.bottom, other.bottom);
  blob.size += other.size;
}
