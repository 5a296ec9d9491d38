import type { Point } from '../../screen/bounds.js';
import { clamp } from '../../support/clamp.js';
import type { Key } from '../device.js';
import type { Command } from './quote.js';

const keyCodes = {
  home: 3,
  back: 4,
  a: 29,
  tab: 61,
  enter: 66,
  delete: 67,
  forwardDelete: 112,
  control: 113,
  end: 123,
};

/** Old devices take at most 4 KB in one request. */
const keysPerCommand = 200;

export function tap(point: Point): Command {
  return ['input', 'tap', ...coordinates(point)];
}

export function swipe(from: Point, to: Point): Command {
  // Slow enough that a list follows the finger and does not fly on.
  return ['input', 'swipe', ...coordinates(from), ...coordinates(to), '400'];
}

export function longTap(point: Point): Command {
  return ['input', 'swipe', ...coordinates(point), ...coordinates(point), '1000'];
}

export function press(key: Key | 'delete' | 'end' | 'tab'): Command {
  return ['input', 'keyevent', String(keyCodes[key])];
}

/** Android 13 and later. Others print their usage, and may still exit with 0. */
export const selectAll: Command = ['input', 'keycombination', String(keyCodes.control), String(keyCodes.a)];

/** Deletes as many characters on either side of the caret, since End stops at the end of the caret's line. */
export function deleteCharacters(count: number): Command[] {
  const repeat = (code: number): string[] => Array<string>(count).fill(String(code));
  // Forwards first: the last backward delete may send the focus to the code box before this one.
  const keys = [...repeat(keyCodes.forwardDelete), String(keyCodes.end), ...repeat(keyCodes.delete)];
  return chunks(keys, keysPerCommand).map(chunk => ['input', 'keyevent', ...chunk]);
}

/** `input text` knows only printable ASCII. It would send a line break as Enter, and a tab would move the focus. */
export function hasKeysFor(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/**
 * Slowly is a command for each character, which gives the app time to deal with the one before. A command takes half
 * a second on a phone, so a longer text goes a few characters at a time.
 */
export function typeKeys(text: string, { slowly }: { slowly: boolean }): Command[] {
  const size = slowly ? clamp(Math.ceil(text.length / 12), 1, 4) : keysPerCommand;
  // `%s` stands for a space and has no escape, so its two characters go separately.
  return text
    .split(/(?<=%)(?=s)/)
    .flatMap(part => chunks(Array.from(part), size))
    .map(chunk => ['input', 'text', chunk.join('')]);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function coordinates(point: Point): string[] {
  return point.map(value => String(Math.round(value)));
}
