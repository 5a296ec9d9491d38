import { distance, type Point } from '../../screen/bounds.js';
import type { Change } from './change.js';
import { anyRadius, findSpots, isOverlaid, isWhole, opacityOf, side, type Range, type Spot } from './spot.js';

/** A spot from its first frame to its last. It may yet be a round part of the app. */
export interface Track {
  /** The stamp of the frame before it. */
  before: number;
  /** In seconds. */
  start: number;
  /** When it had faded to a third, or was gone. */
  end: number;
  from: Point;

  /** The point of its way that is furthest from the first. */
  furthest: Point;
  radius: number;
  likeness: number;
  /** It came over a part of the screen that stayed as it was. */
  isOverlaid: boolean;
  /** Little else changed as it came. */
  isAlone: boolean;
  hasFaded: boolean;
}

interface Followed {
  track: Track;
  spot: Spot;
  /** Its opacity when it came or last moved. */
  full: number;
  /** The share of that in the latest frame that had it. */
  level: number;
  seen: number;
  isMissing: boolean;
  /** Since when it has not been whole. */
  dimmed?: number | undefined;
}

const fadingLevel = 0.8;
const goneLevel = 0.33;
/** A moving spot may be lost over a busy picture for this many seconds. */
const patience = 0.12;
/** Of a fling, in pixels a second. */
const maxSpeed = side * 12;
const maxFollowed = 40;

/** Follows spots from frame to frame. It keeps no frame. */
export class Tracker {
  /** Narrowing it spares most of the search in a page of text. */
  radii: Range = anyRadius;
  private followed: Followed[] = [];

  constructor(private readonly onTrack: (track: Track) => void) {}

  /** `before` is the stamp of the frame before this one. */
  see(change: Change, seconds: number, before: number): void {
    const spots = new Set(change.area ? findSpots(change, this.radii) : []);
    this.followed = this.followed.filter(followed => {
      const goesOn = follow(followed, spots, change, seconds);
      if (!goesOn) this.onTrack(followed.track);
      return goesOn;
    });
    for (const spot of spots) this.begin(spot, change, seconds, before);
    // The likeliest fingers choose first.
    this.followed.sort(
      (a, b) => Number(b.track.isOverlaid) - Number(a.track.isOverlaid) || b.track.start - a.track.start,
    );
    this.followed.splice(maxFollowed);
  }

  /** A spot that is still whole at the end is the app's own, or the touch that stopped the recording. */
  finish(): void {
    for (const { track, isMissing } of this.followed) if (isMissing || track.hasFaded) this.onTrack(track);
  }

  private begin(spot: Spot, change: Change, seconds: number, before: number): void {
    const full = opacityOf(change.now, spot);
    if (full < 0.3 || opacityOf(change.before, spot) > full * 0.6) return;
    const { centre, radius, likeness } = spot;
    if (this.followed.some(other => !other.isMissing && distance(other.spot.centre, centre) < radius / 2)) return;
    const track = {
      ...{ before, start: seconds, end: seconds, from: centre, furthest: centre, radius, likeness },
      isOverlaid: isOverlaid(change, spot),
      isAlone: change.area < 10 * radius ** 2,
      hasFaded: false,
    };
    this.followed.push({ track, spot, full, level: 1, seen: seconds, isMissing: false });
  }
}

/** Takes the track's own spot out of `spots`. False once the track is over. */
function follow(followed: Followed, spots: Set<Spot>, { now }: Change, seconds: number): boolean {
  const { track, spot } = followed;
  if (followed.isMissing && seconds - track.end > patience) return false;
  // What it leaves behind, such as a box that is now ticked, may be as bright as a spot.
  if (followed.dimmed !== undefined && seconds - followed.dimmed > 0.15) {
    track.end = followed.dimmed + 0.08;
    return false;
  }
  const level = opacityOf(now, spot) / followed.full;
  const wasFading = followed.level < fadingLevel;
  const away = (other: Spot): number => distance(other.centre, spot.centre);
  const [nearest] = [...spots]
    .filter(({ radius }) => isSameSize(radius, track.radius))
    .sort((a, b) => away(a) - away(b));
  // The second of a double tap.
  if (nearest && followed.level < 0.6 && level > followed.level + 0.35) return false;

  // A spot that fades stays where it is, so one that comes meanwhile is another finger's.
  const leap = wasFading || level >= goneLevel ? 0 : maxSpeed * Math.min(seconds - followed.seen, patience / 2);
  const isOwn = nearest && away(nearest) < Math.max(leap, track.radius * (followed.level < 0.6 ? 0.3 : 1.5));
  if (isOwn) spots.delete(nearest);
  if (isOwn && away(nearest) > 1) {
    Object.assign(followed, { spot: nearest, full: Math.max(0.5, opacityOf(now, nearest)), level: 1 });
    if (distance(track.from, nearest.centre) > distance(track.from, track.furthest)) track.furthest = nearest.centre;
  } else if (level >= goneLevel) followed.level = level;
  else {
    if (!followed.isMissing) track.end = seconds;
    followed.isMissing = true;
    track.hasFaded &&= track.end - followed.seen < 0.25;
    return !wasFading;
  }
  followed.seen = track.end = seconds;
  followed.isMissing = false;
  followed.dimmed = isOwn || isWhole(now, followed.spot) ? undefined : (followed.dimmed ?? seconds);
  track.hasFaded = followed.level < fadingLevel;
  return true;
}

/** A spot measures up to a dp more where its ring shows than where only its disc does. */
export function isSameSize(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.max(1, b * 0.16);
}
