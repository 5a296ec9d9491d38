import type { AppFunction } from './function.js';
import { coverageOf, wordingOf, type Wording } from './wording.js';

/** A press on a control, or typing into a field, by anyone. */
export interface Deed {
  label: string;
  /** Of its screen. */
  title: string;
  isTyping: boolean;
}

const readings = new WeakMap<Deed, [own: Wording, around: Wording]>();

/** Whether a deed, on whatever screen, began the function. */
export function begins(deed: Deed, { phrasings }: AppFunction): boolean {
  const { label, title, isTyping } = deed;
  // To type on the screen called "Sign in" is to sign in, whereas a press there may lead anywhere.
  const reading = readings.get(deed) ?? [wordingOf(label, isTyping ? title : ''), wordingOf(title)];
  readings.set(deed, reading);
  return coverageOf(phrasings, ...reading) > 0;
}
