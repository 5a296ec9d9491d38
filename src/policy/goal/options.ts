// Finds the option that a goal's value means, however each writes its figures and units.
import { LRUCache } from 'lru-cache';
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
  z.strictObject({ version: z.literal('1'), same: z.array(phraseList), around: phraseList, denials: phraseList }),
);

const longestOption = 200;

const patterns = once(() => {
  const usual = new Map(file.fileOf('en').same.flatMap(group => group.map(one => [one, group[0] ?? ''] as const)));
  return {
    usual,
    spelling: new RegExp(`(?<!\\p{L})${anyOf([...usual.keys()]).replaceAll('\\-', '-')}(?!\\p{L})`, 'gu'),
    time: /\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b|\b(\d\d?):(\d\d)\b/g,
    one: pattern`\b${goalWords.indefinite} +(?=${goalWords.units}\b)`,
    range: pattern` ${goalWords.to} (?= ?t?\d)`,
  };
});

/** Each value is compared with each option of a screen. */
const known = new LRUCache<string, string[]>({ max: 2000, memoMethod: readWords });

/** "An hour" and "1 hr" have the same words, and so have "8 pm" and "20:00". */
export function plainWordsOf(text: string): string[] {
  return known.memo(structuredClone(text.slice(0, longestOption)));
}

function readWords(text: string): string[] {
  const { usual, spelling, time, one, range } = patterns();
  const plain = text
    .toLowerCase()
    .replace(time, (...parts: (string | undefined)[]) => {
      const [, hour, minute = parts[5] ?? '00', half, wholeDay] = parts;
      return ` t${half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(wholeDay)}${minute} `;
    })
    // "O-" is not "O+", nor "C" "C#".
    .replace(
      /(?<=\b\p{L}{1,2})[+−#-]+(?=$|[\s,])/gu,
      signs => ` ${Array.from(signs.replace('−', '-'), sign => sign.charCodeAt(0)).join('')}`,
    )
    .replace(/(?<=\d)\.(?=\d)/g, 'p')
    .replace(/(?<=\p{L}{2}[^\P{L}s])s\b/gu, '')
    .replace(spelling, found => ` ${usual.get(found) ?? ''} `)
    .replace(one, '1 ')
    .replace(range, ' ');
  return wordsOf(` ${plain}`).map(word => String(goalWords.numbers.all.indexOf(word) + 1 || word));
}

/** "Indoor swim" is the option "Swim (indoor)", and "German" the option "German (Deutsch)". */
export function isSameOption(option: string, wanted: string): boolean {
  const sought = plainWordsOf(wanted);
  if (!sought.length) return option === wanted;
  const [, name = option, aside = ''] = /^(.*)\((.*)\)$/.exec(option) ?? [];
  const isAlike = (a = '', b = ''): boolean =>
    a === b || (/^\D{3}/.test(a) && /^\D{3}/.test(b) && (a.startsWith(b) || b.startsWith(a)) && sought.length > 1);
  return (
    [option.replace(/\(.*\)/, ''), option, `${aside} ${name}`]
      .map(plainWordsOf)
      .some(own => own.length === sought.length && sought.every((word, at) => isAlike(word, own[at]))) ||
    option.includes(`(${wanted})`)
  );
}

/**
 * The same option, or else the only one that has the value in it ("Oslo"), or the only one that the value has in it
 * with words that `about`, the list's name and place, has too ("15 minutes before the lesson").
 */
export function optionFor<Option extends { text: string }>(
  wanted: string,
  options: readonly Option[],
  about: string,
): Option | undefined {
  const same =
    options.findLast(({ text }) => text.toLowerCase() === wanted.toLowerCase()) ??
    options.findLast(({ text }) => isSameOption(text, wanted));
  if (same) return same;
  const holding = options.filter(({ text }) => hasValue(text, wanted));
  const [only, other] = holding.length ? holding : options.filter(({ text }) => isInValue(text, wanted, about));
  return other ? undefined : only;
}

/** "30 minutes" is no part of "1 hour 30 minutes", nor "smoking" of "Non-smoking". */
function hasValue(option: string, wanted: string): boolean {
  const [own, sought] = [plainWordsOf(option), plainWordsOf(wanted)];
  const figuresIn = (words: readonly string[]): number => words.filter(word => /\d/.test(word)).length;
  const isDenied = goalWords.absence.occursIn(option) || own.some(word => file.fileOf('en').denials.includes(word));
  return holds(own, sought) && !isDenied && (!figuresIn(sought) || figuresIn(own) === figuresIn(sought));
}

function isInValue(option: string, wanted: string, about: string): boolean {
  const own = plainWordsOf(option);
  const isSaid = (word: string): boolean =>
    file.fileOf('en').around.includes(word.toLowerCase()) ||
    plainWordsOf(word).every(part => own.includes(part)) ||
    (/^\p{Ll}+$/u.test(word) && coverageOf(word, about) >= enough);
  return holds(plainWordsOf(wanted), own) && wanted.split(/ (?![ap]m\b)/i).every(isSaid);
}

function holds(words: readonly string[], part: readonly string[]): boolean {
  return part.length > 0 && ` ${words.join(' ')} `.includes(` ${part.join(' ')} `);
}
