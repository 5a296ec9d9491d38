import { containsPoint, grow, heightOf, scaled, widthOf, type Bounds, type Point } from '../screen/bounds.js';
import { crop, type Picture } from './picture.js';
import { KeyboardFinder } from './sight/keyboard.js';
import { Ocr } from './sight/ocr.js';
import { partsOf } from './sight/parts.js';
import { dp } from './sight/shapes.js';
import { glanceAt, read, type Sight } from './sight/sight.js';
import { targetOf } from './sight/target.js';
import type { Gesture } from './touches/gestures.js';
import type { Happenings } from './touches/watch.js';
import type { VideoFile } from './video-file.js';

/** What was on the screen at a time that matters. Nothing says where the keyboard was touched. */
export type Moment = { seconds: number; sight: Sight } & (
  | { kind: 'touch'; gesture: Gesture; at: Point; icon: Picture | undefined }
  /** Before some typing, and then during it. `line` is where the text grew, if that was seen. */
  | { kind: 'typing-starts' }
  | { kind: 'typing'; line?: Bounds }
  | { kind: 'end' }
);

/** A long text scrolls out of its field, so it is read as it grows. */
const keysBetweenReadings = 12;

/** Decodes the video again, for the few frames that are looked at closely. */
export async function* momentsOf(
  video: VideoFile,
  { gestures, keystrokes, density, last }: Happenings,
  signal: AbortSignal,
): AsyncGenerator<Moment> {
  const stamps = [
    ...new Set([
      ...gestures.map(({ before }) => before),
      ...keystrokes.flatMap(({ before, after }) => [before, after]),
      last,
    ]),
  ];
  const [ocr, keyboards] = [new Ocr(signal), new KeyboardFinder()];
  let keys = 0;
  /** The frame before the latest key, which is read if no other key follows. */
  let unread: (() => Promise<Moment>) | undefined;

  for await (const frame of video.frames({ scale: dp / density, format: 'rgb24', stamps }, signal)) {
    const { stamp } = frame;
    const seconds = stamp / 1e6;
    const glance = glanceAt(frame, keyboards);
    const own = gestures
      .filter(({ before }) => before === stamp)
      .map(gesture => ({ gesture, at: [gesture.at[0] * dp, gesture.at[1] * dp] as const }));
    const touches = own.filter(({ at }) => at[1] < (glance.keyboardTop ?? Infinity));
    const [starts, ends] = [
      keystrokes.some(({ before }) => before === stamp),
      keystrokes.find(({ after }) => after === stamp),
    ];
    const isKey = touches.length < own.length;
    if (isKey && !touches.length && !ends && keys++ % keysBetweenReadings) {
      unread = async () => ({ kind: 'typing', seconds, sight: await read(frame, glance, ocr) });
      continue;
    }
    // A frame's pixels last until the next but one.
    if (unread && !isKey) yield await unread();
    unread = undefined;

    const sight = await read(frame, glance, ocr);
    if (ends) yield { kind: 'typing', seconds, sight, line: scaled(ends.bounds, dp) };
    else if (isKey) yield { kind: keys > 1 ? 'typing' : 'typing-starts', seconds, sight };
    if (starts && !keys) yield { kind: 'typing-starts', seconds, sight };
    for (const { gesture, at } of touches) {
      keys = 0;
      yield { kind: 'touch', seconds: gesture.seconds, sight, gesture, at, icon: iconUnder(at, sight, frame) };
    }
    if (stamp === last) yield { kind: 'end', seconds, sight };
  }
}

/** Only what is surely an icon, and no part of a field, may be shown to a model. */
function iconUnder(at: Point, sight: Sight, frame: Picture): Picture | undefined {
  const parts = partsOf(sight);
  const target = targetOf(parts, at);
  if (target?.kind !== 'icon' || widthOf(target.bounds) > heightOf(target.bounds) * 1.6) return undefined;
  return parts.some(({ kind, bounds }) => kind === 'field' && containsPoint(bounds, at))
    ? undefined
    : crop(frame, grow(target.bounds, 2 * dp));
}
