import type { AppFunction } from './function.js';
import { coverageOf, wordingOf, type Wording } from './wording.js';

/** A press on a control, or typing into a field, by anyone. */
export interface PastAction {
  label: string;
  /** The title of its screen. */
  title: string;
  isTyping: boolean;
}

const readings = new WeakMap<PastAction, [own: Wording, around: Wording]>();

/** Whether an action, on whatever screen, began the function. */
export function begins(action: PastAction, { phrasings }: AppFunction): boolean {
  const { label, title, isTyping } = action;
  // To type on the screen called "Sign in" is to sign in, whereas a press there may lead anywhere.
  const reading = readings.get(action) ?? [wordingOf(label, isTyping ? title : ''), wordingOf(title)];
  readings.set(action, reading);
  return coverageOf(phrasings, ...reading) > 0;
}
