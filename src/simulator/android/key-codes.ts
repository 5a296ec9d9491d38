import type { Key } from '../app.js';

const digits = Array.from('0123456789', (digit, index) => [digit, 7 + index] as const);
const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter, index) => [letter, 29 + index] as const);

export const keyCodes = {
  HOME: 3,
  BACK: 4,
  DPAD_LEFT: 21,
  DPAD_RIGHT: 22,
  A: 29,
  TAB: 61,
  SPACE: 62,
  ENTER: 66,
  DEL: 67,
  ESCAPE: 111,
  FORWARD_DEL: 112,
  CTRL_LEFT: 113,
  CTRL_RIGHT: 114,
  MOVE_HOME: 122,
  MOVE_END: 123,
} as const;

export const appKeys = new Map<number, Key>([
  [keyCodes.BACK, 'back'],
  [keyCodes.DPAD_LEFT, 'left'],
  [keyCodes.DPAD_RIGHT, 'right'],
  [keyCodes.TAB, 'tab'],
  [keyCodes.ENTER, 'enter'],
  [keyCodes.DEL, 'delete'],
  [keyCodes.FORWARD_DEL, 'forward-delete'],
  [keyCodes.MOVE_HOME, 'move-home'],
  [keyCodes.MOVE_END, 'move-end'],
]);

export const characterKeys = new Map<number, string>([
  [keyCodes.SPACE, ' '],
  ...[...digits, ...letters].map(([name, code]) => [code, name.toLowerCase()] as const),
]);

const codesByName = new Map<string, number>([...digits, ...letters, ...Object.entries(keyCodes)]);

/** Reads `67`, `DEL` or `KEYCODE_DEL`. An unknown name is key 0, which does nothing. */
export function keyCodeOf(word: string): number {
  return /^\d+$/.test(word) ? Number(word) : (codesByName.get(word.replace(/^KEYCODE_/, '')) ?? 0);
}
