import { describe, expect, test } from 'vitest';
import { gesturesOf } from '../../src/video/touches/gestures.js';
import { typingIn } from '../../src/video/touches/keystrokes.js';
import type { Track } from '../../src/video/touches/tracker.js';

/** A spot of 18 pixels, which makes two pixels a dp. */
function track(start: number, seconds: number, more: Partial<Track> = {}): Track {
  const place = { from: [200, 400], furthest: [200, 400] } as const;
  const look = { radius: 18, likeness: 0.9, isOverlaid: true, isAlone: true, hasFaded: true };
  return { before: 0, start, end: start + seconds, ...place, ...look, ...more };
}

const kindsOf = (...tracks: Track[]) => gesturesOf(tracks).gestures.map(({ kind, direction }) => direction ?? kind);

describe('gestures', () => {
  test('are told by time and way, in dp', () => {
    expect(
      kindsOf(
        track(1, 0.5),
        track(2, 0.7),
        track(3, 0.3, { furthest: [215, 420] }),
        track(4, 0.3, { furthest: [230, 100] }),
        track(5, 2, { furthest: [20, 430] }),
      ),
    ).toEqual(['tap', 'long-tap', 'tap', 'up', 'left']);
    expect(gesturesOf([track(1, 0.3)])).toMatchObject({ density: 2, gestures: [{ seconds: 1, at: [100, 200] }] });
  });

  test('leave out round things of the app', () => {
    const handle = track(2, 4, { radius: 22 });
    const thumb = track(3, 9, { isOverlaid: false, hasFaded: false, furthest: [240, 400] });
    const avatar = track(4, 5, { isOverlaid: false, isAlone: false });
    expect(kindsOf(track(1, 0.3), handle, thumb, avatar)).toEqual(['tap']);
  });

  test('take a spot over a moving screen only if it is like a sure one', () => {
    const duringFling = track(2, 0.3, { isOverlaid: false, isAlone: false });
    expect(kindsOf(duringFling)).toEqual([]);
    expect(kindsOf(track(1, 0.3), duringFling)).toEqual(['tap', 'tap']);
  });
});

describe('typing with no keyboard on the screen', () => {
  const changes = (...lefts: number[]) =>
    lefts.map((left, at) => ({
      before: at * 2e5,
      after: (at + 1) * 2e5,
      bounds: [left, 100, left + 14, 120] as const,
    }));

  test('is text that grows along a line', () => {
    expect(typingIn(changes(40, 52, 64, 76), [])).toEqual([{ before: 0, after: 8e5, bounds: [40, 100, 90, 120] }]);
  });

  test('is no timer, and does not go on over a touch', () => {
    expect(typingIn(changes(64, 64, 52, 64, 64), [])).toEqual([]);
    expect(typingIn(changes(40, 52, 64, 76, 88), [4e5])).toEqual([]);
  });
});
