import { expect, it } from 'vitest';
import { dp } from '../../src/video/sight/shapes.js';
import { TypedText } from '../../src/video/typed-text.js';

const lineAt = top => [16 * dp, top * dp, 90 * dp, (top + 16) * dp];

/** A frame with one word on each line, which is given by its top. */
const frame = words => ({
  bounds: [0, 0, 400 * dp, 800 * dp],
  keyboardTop: undefined,
  texts: Object.entries(words).map(([text, top]) => [{ text, bounds: lineAt(top), confidence: 95 }]),
  ...{ boxes: [], rules: [], images: [], doubtful: [], icons: [] },
});

it('leaves out typed text that can only be read once the form has scrolled', () => {
  const typed = new TypedText();
  const form = { Profile: 100, Nickname: 200, Save: 300, Cancel: 340 };
  typed.learn(frame(form), frame(form), lineAt(230));
  const scrolled = frame({ Profile: 170, Nickname: 270, marigold: 300, Save: 370, Cancel: 410, Help: 450 });
  const left = typed.scrub(scrolled).texts.map(([{ text }]) => text);
  expect(left).toEqual(['Profile', 'Nickname', 'Save', 'Cancel', 'Help']);
});
