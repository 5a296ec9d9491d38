// Finds the option that a goal's value means, however each writes its figures and units.
import { stemmer } from 'stemmer';
import { z } from 'zod';
import { LexiconPart, phraseList } from '../../context/language/lexicon.js';
import { anyOf, pattern } from '../../context/language/word-lists.js';
import { wordsOf } from '../../context/language/words.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { once } from '../../support/once.js';
import { enough } from './look.js';

const file = new LexiconPart(
  'options',
  z.strictObject({ version: z.literal('1'), same: z.array(phraseList), around: phraseList }),
);

const spellings = once(() => {
  const { same } = file.fileOf('en');
  const usual = new Map(same.flatMap(group => group.map(spelling => [spelling, group[0] ?? ''] as const)));
  return { usual, any: new RegExp(`(?<!\\p{L})${anyOf([...usual.keys()]).replaceAll('\\-', '-')}(?!\\p{L})`, 'gu') };
});

/** "An hour" and "1 hr" have the same words, and so have "8 pm" and "20:00". */
export function plainWordsOf(text: string): string[] {
  const { usual, any } = spellings();
  const plain = text
    .toLowerCase()
    .replace(/\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b|\b(\d\d?):(\d\d)\b/g, (...parts: (string | undefined)[]) => {
      const [, hour, minute = parts[5] ?? '00', half, wholeDay] = parts;
      return ` t${half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(wholeDay)}${minute} `;
    })
    .replace(any, spelling => ` ${usual.get(spelling) ?? ''} `)
    .replace(pattern`\b${goalWords.indefinite} +(?=${goalWords.units}\b)`, '1 ')
    .replace(pattern` ${goalWords.to} (?= ?t?\d)`, ' ');
  return wordsOf(` ${plain}`).map(word => String(goalWords.numbers.all.indexOf(word) + 1 || stemmer(word)));
}

/** "Treadmill run" is the option "Run (treadmill)", and "German" the option "German (Deutsch)". */
export function isSameOption(option: string, wanted: string): boolean {
  const sought = plainWordsOf(wanted);
  if (!sought.length) return option === wanted;
  const [bare, whole] = [plainWordsOf(option.replace(/\(.*\)/, '')), plainWordsOf(option)];
  const isAlike = (a = '', b = ''): boolean =>
    a === b || (/^\D{3}/.test(a) && /^\D{3}/.test(b) && (a.startsWith(b) || b.startsWith(a)) && sought.length > 1);
  return (
    (bare.length === sought.length && sought.every((word, at) => isAlike(word, bare[at]))) ||
    (whole.length > bare.length && whole.toSorted().join() === sought.toSorted().join()) ||
    option.includes(`(${wanted})`)
  );
}

/**
 * The same option, or else the only one that has the value in it ("Berlin"), or the only one that the value has in it
 * with words that `about`, the list's name and place, has too ("15 minutes before the class").
 */
export function optionFor<Option extends { text: string }>(
  wanted: string,
  options: readonly Option[],
  about: string,
): Option | undefined {
  const sought = plainWordsOf(wanted);
  const known = file.fileOf('en').around.flatMap(plainWordsOf);
  const holding = options.filter(
    ({ text }) => sought.length && holds(plainWordsOf(text), sought) && !goalWords.absence.occursIn(text),
  );
  const held = options.filter(({ text }) => {
    const own = plainWordsOf(text);
    const isSaid = (word: string): boolean =>
      plainWordsOf(word).every(part => own.includes(part) || known.includes(part)) ||
      (/^\p{Ll}+$/u.test(word) && coverageOf(word, about) >= enough);
    return own.length && holds(sought, own) && wanted.split(/ (?![ap]m\b)/i).every(isSaid);
  });
  const [only, other] = holding.length ? holding : held;
  return options.findLast(({ text }) => isSameOption(text, wanted)) ?? (other ? undefined : only);
}

function holds(words: readonly string[], part: readonly string[]): boolean {
  return ` ${words.join(' ')} `.includes(` ${part.join(' ')} `);
}
