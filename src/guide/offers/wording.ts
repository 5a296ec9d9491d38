import { stemmer } from 'stemmer';
import { pattern } from '../../context/language/word-lists.js';
import { splitCamelCase, wordsOf } from '../../context/language/words.js';
import { clausesOf } from '../goal/clauses.js';
import { verbWords } from '../goal/verbs.js';
import { conceptsOf } from '../lexical/lexical.js';

/** What some texts mean, and the very words that they use. */
export interface Wording {
  concepts: string[];
  stems: string[];
}

export function wordingOf(...texts: string[]): Wording {
  return { concepts: texts.flatMap(conceptsOf), stems: texts.flatMap(stemsOf) };
}

/** The wording of a sentence that names a function. Its stems are only those of the object and the place. */
export function phrasingOf(sentence: string): Wording {
  const { object = '', place = '' } = clausesOf(sentence).at(-1) ?? {};
  // The control that opens "Settings" does not say "open".
  return {
    concepts: conceptsOf(sentence.replace(pattern`^${verbWords.open.first} `, '')),
    stems: stemsOf(`${object} ${place}`),
  };
}

/**
 * The share of a function's words that a widget has, with the help of its screen's title. Half or less counts as
 * none, and so does a mere synonym of what the function acts on: a description is no comment, and a chat no e-mail.
 */
export function coverageOf(phrasings: readonly Wording[], own: Wording, around: Wording): number {
  const has = (key: keyof Wording) => (word: string) => own[key].includes(word) || around[key].includes(word);
  const shares = phrasings
    .filter(({ concepts }) => concepts.some(concept => own.concepts.includes(concept)))
    .filter(({ stems }) => !stems.length || stems.some(has('stems')))
    .map(({ concepts }) => concepts.filter(has('concepts')).length / concepts.length);
  return Math.max(0, ...shares.filter(share => share > 0.5));
}

/** A key that is the same for "Promo code" and "PROMO CODES". */
export function cueOf(name: string): string {
  return stemsOf(name).join(' ');
}

function stemsOf(text: string): string[] {
  return wordsOf(splitCamelCase(text.slice(0, 200))).map(word => stemmer(word));
}
