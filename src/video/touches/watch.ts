import { scaled } from '../../screen/bounds.js';
import { pastLimit, type Frame, type VideoFile } from '../video-file.js';
import { changeBetween } from './change.js';
import { gesturesOf, isSurelyTouch, mayBeTouch, type Gesture } from './gestures.js';
import { mayBeKeystroke, typingIn, type LineChange } from './keystrokes.js';
import { side } from './spot.js';
import { isSameSize, Tracker, type Track } from './tracker.js';

/** What happened in a recording. Places are in dp. */
export interface Happenings {
  gestures: Gesture[];
  keystrokes: LineChange[];
  /** The video's pixels to a dp. */
  density: number;
  /** The stamp of the last frame. */
  last: number;
}

const maxTouches = 1000;

/** Goes once through all the frames, small and grey. */
export async function watch(
  video: VideoFile,
  signal: AbortSignal,
  onProgress: (seconds: number) => void,
): Promise<Happenings> {
  const scale = side / Math.min(video.width, video.height);
  const tracks: Track[] = [];
  const tracker: Tracker = new Tracker(track => {
    if (!mayBeTouch(track)) return;
    const isLike = (other: Track): boolean =>
      isSurelyTouch(other) && other.isAlone && isSameSize(other.radius, track.radius);
    if (isLike(track) && tracks.some(isLike)) tracker.radii = [track.radius * 0.8, track.radius * 1.2];
    if (tracks.push(track) > maxTouches)
      throw pastLimit(`${video.path} has more than the limit of ${maxTouches} touches.`, 'Record one usage at a time.');
  });
  const lineChanges: LineChange[] = [];
  let lastChange = -Infinity;
  let before: Frame | undefined;
  for await (const frame of video.frames({ scale, format: 'gray' }, signal)) {
    if (before) {
      const change = changeBetween(before, frame);
      tracker.see(change, frame.stamp / 1e6, before.stamp);
      if (mayBeKeystroke(change.bounds, frame.stamp - lastChange))
        lineChanges.push({ before: before.stamp, after: frame.stamp, bounds: change.bounds });
      if (change.area) lastChange = frame.stamp;
    }
    before = frame;
    onProgress(frame.stamp / 1e6);
  }
  tracker.finish();
  const { gestures, density } = gesturesOf(tracks);
  const touches = gestures.map(gesture => gesture.before);
  const keystrokes = typingIn(lineChanges, touches).map(run => ({ ...run, bounds: scaled(run.bounds, 1 / density) }));
  return { gestures, keystrokes, density: density / scale, last: before?.stamp ?? 0 };
}
