import type { Way } from '../../guide/logic.js';
import { distance, type Point } from '../../screen/bounds.js';
import { median } from '../picture.js';
import { isSameSize, type Track } from './tracker.js';

export interface Gesture {
  kind: 'tap' | 'long-tap' | 'swipe';
  seconds: number;
  /** The stamp of the frame before it. */
  before: number;
  /** Where the finger came down, in dp. */
  at: Point;
  direction?: Way['direction'];
}

const spotRadiusDp = 9;
/** Android fades a spot in 200 ms (SPOT_FADE_DURATION), and a track ends two thirds of the way. */
const fadeSeconds = 0.135;
/** Avgust's 20 frames at 30 a second, less the fade. Android's own limit is 0.4 s or 0.5 s. */
const longTapSeconds = 0.47;
/** Twice Android's touch slop: a finger rolls a little as it lifts. */
const swipeDp = 16;

/** A finger's spot comes at once over a still screen, and goes soon or by fading. */
export function isSurelyTouch(track: Track): boolean {
  if (!track.isOverlaid) return false;
  return track.isAlone ? track.hasFaded || isBrief(track) : track.hasFaded && isBrief(track) && track.likeness >= 0.7;
}

/** Also what came while the screen was moving. */
export function mayBeTouch(track: Track): boolean {
  return isSurelyTouch(track) || (track.hasFaded && track.likeness >= 0.75 && (track.isOverlaid || isBrief(track)));
}

/** All the spots of a recording have one size, which tells them from other round things and gives the pixels to a dp. */
export function gesturesOf(tracks: readonly Track[]): { gestures: Gesture[]; density: number } {
  const sure = tracks.filter(isSurelyTouch);
  const peersOf = ({ radius }: Track): Track[] => sure.filter(other => isSameSize(other.radius, radius));
  const weightOf = (peers: Track[]): number =>
    peers.reduce((sum, peer) => sum + peer.likeness + Number(isBrief(peer)), 0);
  const [peers = []] = sure.map(peersOf).sort((a, b) => weightOf(b) - weightOf(a));
  const radius = median(peers.map(peer => peer.radius));
  const density = radius / spotRadiusDp;
  const touches = tracks.filter(track => mayBeTouch(track) && isSameSize(track.radius, radius));
  return { gestures: touches.sort((a, b) => a.start - b.start).map(track => gestureOf(track, density)), density };
}

function gestureOf({ before, start, end, from, furthest }: Track, density: number): Gesture {
  const common = { seconds: start, before, at: [from[0] / density, from[1] / density] as const };
  if (distance(from, furthest) < swipeDp * density)
    return { ...common, kind: end - start - fadeSeconds >= longTapSeconds ? 'long-tap' : 'tap' };
  const [dx, dy] = [furthest[0] - from[0], furthest[1] - from[1]];
  const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
  return { ...common, kind: 'swipe', direction };
}

function isBrief({ start, end }: Track): boolean {
  return end - start < 1.5;
}
