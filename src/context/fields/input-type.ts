import type { FieldType } from '../kinds.js';

/** Android's `InputType`, as far as it bears on the value. */
export interface InputType {
  keyboard: 'text' | 'number' | 'phone' | 'datetime';
  decimal: boolean;
  signed: boolean;
  capitals: boolean;
  multiline: boolean;
  /** The type that it declares, and how far that can be trusted. */
  declares: [FieldType, strength: number] | undefined;
}

// By class and variation, the low twelve bits.
const declaredTypes: Record<number, InputType['declares']> = {
  0x011: ['url', 0.9],
  0x021: ['email', 0.9],
  0x031: ['title', 0.5],
  0x041: ['message', 0.5],
  0x051: ['message', 0.5],
  // The layout editor's default for a new field, so it means little.
  0x061: ['full-name', 0.25],
  0x071: ['street', 0.45],
  0x081: ['password', 0.9],
  // Also used only to turn suggestions off.
  0x091: ['password', 0.3],
  0x0b1: ['search', 0.5],
  0x0d1: ['email', 0.9],
  0x0e1: ['password', 0.9],
  0x002: ['number', 0.3],
  0x012: ['pin', 0.7],
  // Shops ask for the telephone keypad for postcodes and card numbers too.
  0x003: ['phone', 0.45],
  0x004: ['date', 0.6],
  0x014: ['date', 0.9],
  0x024: ['time', 0.9],
};

export function parseInputType(bits: number | undefined): InputType | undefined {
  const keyboard = ([undefined, 'text', 'number', 'phone', 'datetime'] as const)[(bits ?? 0) & 0xf];
  if (!bits || !keyboard) return undefined;
  return {
    keyboard,
    decimal: keyboard === 'number' && Boolean(bits & 0x2000),
    signed: keyboard === 'number' && Boolean(bits & 0x1000),
    capitals: keyboard === 'text' && Boolean(bits & 0x1000),
    multiline: keyboard === 'text' && Boolean(bits & 0x20000),
    declares: declaredTypes[bits & 0xfff],
  };
}
