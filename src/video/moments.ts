import { containsPoint, grow, heightOf, scaled, widthOf, type Bounds, type Point } from '../screen/bounds.js';
import { crop, type Picture } from './picture.js';
import { KeyboardFinder } from './frame/keyboard.js';
import { Ocr } from './frame/ocr.js';
import { elementsOf } from './frame/elements.js';
import { dp } from './frame/shapes.js';
import { glanceAt, read, type FrameContent } from './frame/content.js';
import { targetOf } from './frame/target.js';
import type { Gesture } from './touches/gestures.js';
import type { Happenings } from './touches/watch.js';
import type { VideoFile } from './video-file.js';

/** What was on the screen at a time that matters. Nothing says where the keyboard was touched. */
export type Moment = { seconds: number; content: FrameContent } & (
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
      unread = async () => ({ kind: 'typing', seconds, content: await read(frame, glance, ocr) });
      continue;
    }
    // A frame's pixels last until the next but one.
    if (unread && !isKey) yield await unread();
    unread = undefined;

    const content = await read(frame, glance, ocr);
    if (ends) yield { kind: 'typing', seconds, content, line: scaled(ends.bounds, dp) };
    else if (isKey) yield { kind: keys > 1 ? 'typing' : 'typing-starts', seconds, content };
    if (starts && !keys) yield { kind: 'typing-starts', seconds, content };
    for (const { gesture, at } of touches) {
      keys = 0;
      yield { kind: 'touch', seconds: gesture.seconds, content, gesture, at, icon: iconUnder(at, content, frame) };
    }
    if (stamp === last) yield { kind: 'end', seconds, content };
  }
}

/** Only what is surely an icon, and no part of a field, may be shown to a model. */
function iconUnder(at: Point, content: FrameContent, frame: Picture): Picture | undefined {
  const elements = elementsOf(content);
  const target = targetOf(elements, at);
  if (target?.kind !== 'icon' || widthOf(target.bounds) > heightOf(target.bounds) * 1.6) return undefined;
  return elements.some(({ kind, bounds }) => kind === 'field' && containsPoint(bounds, at))
    ? undefined
    : crop(frame, grow(target.bounds, 2 * dp));
}
