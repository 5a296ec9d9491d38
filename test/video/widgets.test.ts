import { describe, expect, test } from 'vitest';
import type { Point, Bounds } from '../../src/screen/bounds.js';
import { Interactions } from '../../src/video/interactions.js';
import type { Moment } from '../../src/video/moments.js';
import { elementsOf, textOf } from '../../src/video/frame/elements.js';
import type { FrameContent } from '../../src/video/frame/content.js';
import { targetOf } from '../../src/video/frame/target.js';

/** A line of text with characters 16 pixels wide. */
function line(text: string, left: number, top: number) {
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    text: word,
    bounds: [left + index * 16, top, left + (index + word.length) * 16, top + 28] as const,
    confidence: 95,
  }));
}

const outlined = (...bounds: Bounds) => ({ bounds, isFilled: false });

function content(more: Partial<FrameContent>): FrameContent {
  return {
    bounds: [0, 0, 824, 1800],
    keyboardTop: undefined,
    boxes: [],
    rules: [],
    images: [],
    texts: [],
    doubtful: [],
    icons: [],
    ...more,
  };
}

describe('the touched widget', () => {
  const parts = elementsOf(
    content({
      boxes: [
        outlined(0, 48, 824, 160),
        outlined(32, 300, 792, 400),
        outlined(32, 440, 300, 530),
        outlined(32, 900, 792, 1200),
      ],
      icons: [
        { bounds: [740, 84, 780, 124], name: 'search' },
        { bounds: [40, 600, 76, 636], name: 'checkbox' },
        { bounds: [392, 1660, 432, 1700], name: undefined },
      ],
      texts: [
        line('Shop', 140, 90),
        line('Email', 56, 336),
        line('Sign in', 110, 470),
        line('Remember me', 120, 604),
        line('Blue mug', 60, 930),
        line('Details', 60, 1140),
        line('Cart', 380, 1716),
      ],
    }),
  );
  test.each<[string, Point, string | undefined]>([
    ['a button, off its text', [50, 450], 'button Sign in'],
    ['a field', [700, 350], 'field Email'],
    ['a tick, with the text on its line', [55, 615], 'checkbox Remember me'],
    ['a tab, with the text under it', [410, 1670], 'button Cart'],
    ['the icon that a touch just misses, and not its toolbar', [728, 136], 'icon search'],
    ['a text, and not the card that contains it', [100, 1150], 'text Details'],
    ['a card, by its blank', [600, 1050], 'panel '],
    ['a row, from far along its line', [700, 618], 'checkbox Remember me'],
    ['nothing, far from all', [400, 1430], undefined],
  ])('is %s', (_, touch, expected) => {
    const part = targetOf(parts, touch);
    expect(part && `${part.kind} ${part.name ?? textOf(part)}`).toBe(expected);
  });
});

describe('typing', () => {
  const form = (typed: string, more: Partial<FrameContent> = {}) =>
    content({
      boxes: [outlined(32, 300, 792, 400)],
      texts: [line('Find a dish or a drink', 32, 240), line(typed, 56, 336)].filter(words => words.length),
      ...more,
    });
  const tap = (at: Point, content: FrameContent): Moment => ({
    kind: 'touch',
    seconds: 0,
    content,
    at,
    icon: undefined,
    gesture: { kind: 'tap', seconds: 0, before: 0, at },
  });
  function play(...moments: Moment[]) {
    const interactions = new Interactions();
    for (const moment of moments) interactions.add(moment);
    return {
      edits: interactions.all.map(({ isEdit }) => isEdit),
      last: interactions.last?.texts.map(words => textOf({ words })),
    };
  }
  const keyboard = { keyboardTop: 1200 };
  const keys = (text: string): Moment[] => [
    { kind: 'typing-starts', seconds: 0, content: form('Search', keyboard) },
    { kind: 'typing', seconds: 0, content: form(text, keyboard) },
  ];
  const end = (content: FrameContent): Moment => ({ kind: 'end', seconds: 0, content });

  test('leaves no echo, even one that is read differently or has one more letter', () => {
    const results = content({ texts: [line('Results for "Green lent1ls"', 32, 200), line('Add to cart', 32, 400)] });
    expect(play(tap([400, 350], form('Search')), ...keys('green lentil'), end(results))).toEqual({
      edits: [true],
      last: ['Results for', 'Add to cart'],
    });
  });

  test('leaves nothing in its field, however that is read', () => {
    expect(play(tap([400, 350], form('Search')), ...keys('eeee'), end(form('oo0 x'))).last).toEqual([
      'Find a dish or a drink',
    ]);
  });

  test('leaves nothing of a text that was read only in part', () => {
    const moved = content({
      boxes: [outlined(32, 700, 792, 800)],
      texts: [line('No dish is called tipefa', 32, 600), line('tipefa', 56, 736)],
    });
    expect(play(tap([400, 350], form('Search')), ...keys('ti'), end(moved)).last).toEqual(['No dish is called']);
  });

  test('is noticed with no keyboard, by the field that changed', () => {
    expect(play(tap([400, 350], form('Search')), end(form('hunter2')))).toEqual({
      edits: [true],
      last: ['Find a dish or a drink'],
    });
  });

  test('is a step of its own after an icon that opens a field', () => {
    const home = content({ icons: [{ bounds: [740, 84, 780, 124], name: 'search' }] });
    expect(play(tap([760, 100], home), ...keys('soup'), end(form('soup'))).edits).toEqual([false, true]);
  });

  test('is meant by a tap that brings up the keyboard, and by no other', () => {
    expect(play(tap([400, 350], form('')), end(form('', keyboard))).edits).toEqual([true]);
    expect(play(tap([400, 350], form('')), end(form(''))).edits).toEqual([false]);
  });
});
