import type { FieldType } from '../../context/kinds.js';
import type { Term } from './terms.js';

/** A stretch of a message, with its text as written. */
export interface Place {
  text: string;
  start: number;
  end: number;
}

/** A message is read as a row of these. A `name` is what a field may be called, and an `aside` a colon or bracket. */
export type Token = Place &
  (
    | { is: 'term'; term: Term; looksBack: boolean }
    | { is: 'number'; value: number }
    | { is: 'moment'; iso: string; format: string | undefined }
    | { is: 'format'; format: string }
    | { is: 'name'; type: FieldType; isWeak: boolean }
    | { is: 'word' | 'quote' | 'address' | 'symbols' | 'comma' | 'aside' | 'stop' }
  );

export function termOf(token: Token | undefined): Term | undefined {
  return token?.is === 'term' ? token.term : undefined;
}

export function isTerm(token: Token | undefined, ...terms: readonly Term[]): boolean {
  return token?.is === 'term' && terms.includes(token.term);
}

export function looksBack(token: Token | undefined): boolean {
  return token?.is === 'term' && token.looksBack;
}
