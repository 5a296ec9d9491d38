import { centreOf, grow, type Bounds, type Point } from '../../src/screen/bounds.js';
import { display } from '../../src/simulator/view.js';
import { box, text } from './stills.js';

export interface KeyboardLook {
  layout: 'letters' | 'digits';
  isDark?: boolean;
  hasBorders?: boolean;
}

export const keyboardTop = 1600;
const [stripHeight, rowHeight] = [120, 150];

/** A row's labels, each with its width in parts of the row. An empty one is a gap. */
const layouts: Record<KeyboardLook['layout'], [string, number][][]> = {
  letters: [
    keys('q w e r t y u i o p'),
    [['', 0.5], ...keys('a s d f g h j k l'), ['', 0.5]],
    [['Aa', 1.5], ...keys('z x c v b n m'), ['del', 1.5]],
    [
      ['?123', 1.5],
      ['@', 1],
      [' ', 5],
      ['.', 1],
      ['Go', 1.5],
    ],
  ],
  digits: [keys('1 2 3 -'), keys('4 5 6 _'), keys('7 8 9 del'), keys('@ 0 . Go')],
};

/** Its strip suggests what has been typed, as real ones do. */
export function drawKeyboard({ layout, isDark, hasBorders }: KeyboardLook, typed = ''): string[] {
  const [ground, key, colour] = isDark ? ['0x202124', '0x3c4043', 'white'] : ['0xe8eaed', 'white', 'black'];
  const label = (words: string, [x, y]: Point): string =>
    text(words, [x, y + 18], { size: words.length > 1 ? 38 : layout === 'digits' ? 66 : 56, colour, isCentred: true });
  return [
    box([0, keyboardTop, display.width, display.height], ground),
    ...(typed ? [label(typed, [display.width / 2, keyboardTop + stripHeight / 2])] : []),
    ...[...keysOf(layout)].flatMap(([name, bounds]) => [
      ...(hasBorders ? [box(grow(bounds, -8), key)] : []),
      label(name, centreOf(bounds)),
    ]),
  ];
}

/** A character that has no key of its own is typed on `?123`, or on the first key. */
export function keyFor(label: string, layout: KeyboardLook['layout']): Point {
  const all = keysOf(layout);
  return centreOf(all.get(label) ?? all.get(label.toLowerCase()) ?? all.get('?123') ?? all.get('1') ?? [0, 0, 0, 0]);
}

function keys(labels: string): [string, number][] {
  return labels.split(' ').map(label => [label, 1]);
}

function keysOf(layout: KeyboardLook['layout']): Map<string, Bounds> {
  const all = new Map<string, Bounds>();
  for (const [rank, row] of layouts[layout].entries()) {
    const unit = display.width / row.reduce((sum, [, parts]) => sum + parts, 0);
    const top = keyboardTop + stripHeight + rank * rowHeight;
    let left = 0;
    for (const [label, parts] of row) {
      if (label) all.set(label, [left, top, left + parts * unit, top + rowHeight]);
      left += parts * unit;
    }
  }
  return all;
}
