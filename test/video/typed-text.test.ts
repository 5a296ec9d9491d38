import { expect, it } from 'vitest';
import { Interactions } from '../../src/video/interactions.js';
import { dp } from '../../src/video/frame/shapes.js';
import { TypedText } from '../../src/video/typed-text.js';

const lineAt = top => [16 * dp, top * dp, 90 * dp, (top + 16) * dp];

/** A frame with one word on each line, which is given by its top. */
const frame = words => ({
  bounds: [0, 0, 400 * dp, 800 * dp],
  keyboardTop: undefined,
  texts: Object.entries(words).map(([text, top]) => [{ text, bounds: lineAt(top), confidence: 95 }]),
  ...{ boxes: [], rules: [], images: [], doubtful: [], icons: [] },
});

const field = [8 * dp, 90 * dp, 300 * dp, 126 * dp];
const withField = words => ({ ...frame(words), boxes: [{ bounds: field, isFilled: false }] });
const wordsOf = content => content.texts.map(([{ text }]) => text);

it('leaves out typed text that can only be read once the form has scrolled', () => {
  const typed = new TypedText();
  const form = { Profile: 100, Nickname: 200, Save: 300, Cancel: 340 };
  typed.learn(frame(form), frame(form), lineAt(230));
  const scrolled = frame({ Profile: 170, Nickname: 270, marigold: 300, Save: 370, Cancel: 410, Help: 450 });
  expect(wordsOf(typed.scrub(scrolled))).toEqual(['Profile', 'Nickname', 'Save', 'Cancel', 'Help']);
});

it.each([
  ['marigold', ['Results', 'Sort']],
  ['Password', ['Password', 'Results', 'Sort', 'Password']],
])('tells whether %s, in the field on the next screen, is the text that was read in part', (word, left) => {
  const typed = new TypedText();
  typed.learn(withField({ Shop: 40 }), withField({ Shop: 40, rigc: 100 }), field);
  const next = withField({ [word]: 100, Results: 200, Sort: 240 });
  next.texts.push(...frame({ [word]: 300 }).texts);
  expect(wordsOf(typed.scrub(next))).toEqual(left);
});

it('takes the tapped field for the place of typing, and not a logo that is read anew', () => {
  const interactions = new Interactions();
  const page = { Offers: 200, Basket: 240, Help: 280 };
  const tap = { kind: 'touch', gesture: { kind: 'tap' }, at: [100 * dp, 108 * dp] };
  interactions.add({ ...tap, seconds: 1, content: withField(page) });
  interactions.add({ kind: 'typing-starts', seconds: 2, content: withField(page) });
  interactions.add({ kind: 'typing', seconds: 3, content: withField({ ...page, OW: 30 }) });
  interactions.add({ kind: 'end', seconds: 4, content: withField({ ...page, marigold: 100 }) });
  expect(wordsOf(interactions.last)).toEqual(['Offers', 'Basket', 'Help']);
});
