// Android's "Show taps" draws pointer_spot_touch: a disc of white, about 60% opaque, in a thin pale blue ring. Its radius
// is 9 dp in the vector drawable and 10 dp in the bitmap of Android 4. Over a dark screen the disc shows, and over a
// white one only the ring, so a spot is known by rays across its rim. Sizes are for a frame whose short side is `side`.
import { distance, grow, type Point } from '../../screen/bounds.js';
import { clamp } from '../../support/clamp.js';
import { median, type Picture } from '../picture.js';
import { noise, type Change } from './change.js';

export interface Spot {
  centre: Point;
  radius: number;
  /** The share of its rim that looks right. Text and edges under it hide the rest. */
  likeness: number;
}

export type Range = readonly [min: number, max: number];

export const side = 540;

// From a tablet of 900 dp to a phone of 300.
export const anyRadius: Range = [5, 18];
/** How far from the rim the inside and the outside are sampled. */
const reach = 2.5;
const minLikeness = 0.5;
const maxSpots = 48;
/** Black under the disc is about 150, so any darker pixel shows that there is none. */
const darkestInside = 118;

// Neighbours in this order are far apart, so that a straight edge is found out early.
const rays = Array.from({ length: 24 }, (_, at): Point => {
  const angle = (((at * 7) % 24) * Math.PI) / 12;
  return [Math.cos(angle), Math.sin(angle)];
});

/** The spots whose rims are among the changed pixels: those that came, moved or began to fade. */
export function findSpots(change: Change, radii: Range): Spot[] {
  let spots: Spot[] = [];
  const consider = (centre: Point, radius: number): void => {
    const isHere = (spot: Spot): boolean => distance(spot.centre, centre) < spot.radius;
    if (spots.length >= maxSpots || spots.some(spot => spot.likeness > 0.85 && isHere(spot))) return;
    const found = mayBeSpot(change, centre, radius)
      ? fit(change, fit(change, { centre, radius, likeness: 1 }))
      : undefined;
    if (
      found &&
      found.likeness >= minLikeness &&
      found.radius >= radii[0] &&
      found.radius <= radii[1] &&
      !spots.some(spot => isHere(spot) && spot.likeness >= found.likeness)
    )
      spots = [...spots.filter(spot => !isHere(spot)), found];
  };
  const { width, height } = change.now;
  const [left, top, right, bottom] = grow(change.bounds, 4);
  const [x0, x1, y0, y1] = [
    Math.max(left, 2),
    Math.min(right, width - 2),
    Math.max(top, 2),
    Math.min(bottom, height - 2),
  ];
  for (let y = y0; y < y1; y += 2)
    findChords(change, y * width, 1, [x0, x1], radii, (x, radius) => consider([x, y], radius));
  for (let x = x0; x < x1; x += 2)
    findChords(change, x, width, [y0, y1], radii, (y, radius) => consider([x, y], radius));
  return spots;
}

/** About 1 under a finger, and 0 once the spot has faded. */
export function opacityOf(picture: Picture, { centre, radius }: Spot): number {
  return median(
    rays
      .map(ray => {
        const outside = sample(picture, centre, ray, radius + reach);
        const depth =
          sample(picture, centre, ray, radius - reach) - Math.min(outside, ringOf(picture, centre, ray, radius));
        return depth / Math.max(0.6 * (255 - outside), 45);
      })
      .filter(opacity => !Number.isNaN(opacity)),
  );
}

/** False once it has begun to fade, even if something as bright has taken its place. */
export function isWhole(picture: Picture, { centre, radius }: Spot): boolean {
  if (!isPale(picture, centre, radius)) return false;
  const isOnRim = (ray: Point): boolean =>
    isRim(
      sample(picture, centre, ray, radius + reach),
      ringOf(picture, centre, ray, radius),
      sample(picture, centre, ray, radius - reach),
    );
  return rays.filter(isOnRim).length >= rays.length * 0.3;
}

/** True if the spot was laid over what was there, and what is around it stayed. */
export function isOverlaid({ before, now }: Change, { centre, radius }: Spot): boolean {
  const holds = (distances: number[], test: (old: number, value: number) => boolean): boolean =>
    distances.flatMap(far => rays.filter(ray => test(sample(before, centre, ray, far), sample(now, centre, ray, far))))
      .length >=
    distances.length * rays.length * 0.8;
  return (
    holds([radius * 0.3, radius * 0.65], isVeiled) &&
    holds([radius + reach + 1, radius * 1.8], (old, value) => Math.abs(value - old) < noise * 2)
  );
}

/** Walks a row or a column, and reports each pair of rims that face each other at a spot's width. */
function findChords(
  { before: { pixels: old }, now: { pixels } }: Change,
  origin: number,
  stride: number,
  [from, to]: Range,
  [minRadius, maxRadius]: Range,
  report: (middle: number, radius: number) => void,
): void {
  const openings: number[] = [];
  for (let step = from, at = origin + from * stride; step < to; step++, at += stride) {
    const ring = pixels[at] ?? 0;
    if (ring < 110 || Math.abs(ring - (old[at] ?? 0)) <= noise) continue;
    const behind = pixels[at - 2 * stride] ?? 0;
    const ahead = pixels[at + 2 * stride] ?? 0;
    if (isRim(ahead, ring, behind))
      for (const opening of openings)
        if (step - opening >= minRadius * 2 - 2 && step - opening <= maxRadius * 2)
          report((step + opening) / 2, (step - opening) / 2);
    if (isRim(behind, ring, ahead) && openings.at(-1) !== step - 1 && openings.push(step) > 4) openings.shift();
  }
}

/** True if `value` is `under` seen through white that is 45% to 78% opaque. */
function isVeiled(under: number, value: number): boolean {
  return value >= under + (255 - under) * 0.45 - 10 && value <= under + (255 - under) * 0.78 + 10;
}

/** The ring is pale, unlike the stroke of a letter or of a radio button. */
function isRim(outside: number, ring: number, inside: number): boolean {
  return inside - Math.min(ring, outside) > noise && ring > Math.min(outside, 170) - 20 && isVeiled(outside, inside);
}

function isPale(picture: Picture, centre: Point, radius: number): boolean {
  return !rays.some(
    (ray, at) => sample(picture, centre, ray, ((radius - reach) * (1 + (at % 4))) / 4.5) < darkestInside,
  );
}

/** A quick look, which most of the chords in text fail after a few rays. */
function mayBeSpot({ before, now, isCalm }: Change, centre: Point, radius: number): boolean {
  if (!isPale(now, centre, radius)) return false;
  let misses = 0;
  for (const ray of rays) {
    const outside = sample(now, centre, ray, radius + reach);
    const inside = sample(now, centre, ray, radius - reach);
    if (isRim(outside, ringOf(now, centre, ray, radius), inside)) continue;
    const under = sample(before, centre, ray, radius - reach);
    const isStill = isCalm && Math.abs(outside - sample(before, centre, ray, radius + reach)) <= noise;
    if (isStill && inside - under > noise && isVeiled(under, inside)) continue;
    if (++misses > rays.length * 0.6) return false;
  }
  return true;
}

/** Moves a circle onto the outer edge of the rim. */
function fit(change: Change, guess: Spot | undefined): Spot | undefined {
  if (!guess || guess.likeness < 0.35) return undefined;
  const edges = rays.flatMap(ray => {
    const edge = edgeAlong(change, guess, ray);
    return edge === undefined ? [] : [{ ray, edge }];
  });
  if (edges.length < rays.length * 0.4) return undefined;
  let [dx, dy, radius] = [0, 0, guess.radius];
  const radiusBy = ({ ray, edge }: (typeof edges)[number]): number => edge - dx * ray[0] - dy * ray[1];
  for (let round = 0; round < 5; round++) {
    radius = median(edges.map(radiusBy));
    for (const each of edges) {
      const pull = (2 * clamp(radiusBy(each) - radius, -1, 1)) / edges.length;
      dx += pull * each.ray[0];
      dy += pull * each.ray[1];
    }
  }

  const likeness = edges.filter(each => Math.abs(radiusBy(each) - radius) <= 0.9).length / rays.length;
  return { centre: [guess.centre[0] + dx, guess.centre[1] + dy], radius, likeness };
}

// Scratch space for `edgeAlong`: a sample every half pixel across the rim.
const profile = new Float64Array(15);
const changes = new Float64Array(15);

/** How far from the centre a ray leaves the spot. */
function edgeAlong({ before, now, isCalm }: Change, { centre, radius }: Spot, ray: Point): number | undefined {
  const from = radius - 3.5;
  let [darkest, most] = [255, 0];
  for (let at = 0; at < profile.length; at++) {
    const value = (profile[at] = sample(now, centre, ray, from + at / 2));
    const change = (changes[at] = Math.abs(value - sample(before, centre, ray, from + at / 2)));
    darkest = Math.min(darkest, value);
    most = Math.max(most, change);
  }
  const inside = profile[0] ?? 0;
  const outside = profile[14] ?? 0;
  // Where the screen under it stood still, the spot ends where the change does, whatever is drawn there.
  if (
    isCalm &&
    most > noise * 1.5 &&
    (changes[14] ?? 0) < noise / 2 &&
    isVeiled(sample(before, centre, ray, from), inside)
  )
    return from + lastApart(changes, 0, most * 0.4);
  if (!isRim(outside, darkest, inside)) return undefined;
  return from + lastApart(profile, outside, Math.abs((outside - darkest > 10 ? darkest : inside) - outside) / 2);
}

/** How many pixels along a profile its values last differ this much from `level`. */
function lastApart(values: Float64Array, level: number, by: number): number {
  let at = values.length - 1;
  while (at > 0 && Math.abs((values[at] ?? 0) - level) <= by) at--;
  return (at + 0.5) / 2;
}

function ringOf(picture: Picture, centre: Point, ray: Point, radius: number): number {
  return Math.min(
    sample(picture, centre, ray, radius - 1.2),
    sample(picture, centre, ray, radius - 0.4),
    sample(picture, centre, ray, radius + 0.5),
  );
}

/** The nearest pixel, or NaN off the frame. */
function sample({ width, pixels }: Picture, centre: Point, ray: Point, far: number): number {
  const x = Math.round(centre[0] + ray[0] * far);
  return x < 0 || x >= width ? NaN : (pixels[Math.round(centre[1] + ray[1] * far) * width + x] ?? NaN);
}
