import { goalWords } from '../../../guide/goal/goal-words.js';
import { readingWords } from './reading-words.js';
import { isLight, type Sentence, type Word } from './sentence.js';

const longestName = 2;

/** A tester's own name for a value's input, which a small word joins to it: "collection at Harbor Branch". */
export function standInsFor([first]: readonly Word[], sentence: Sentence): Word[] {
  const before = sentence.words.filter(({ at, part }) => at < (first?.at ?? 0) && part === first?.part);
  const end = before.findLastIndex(word => !isLight(word)) + 1;
  const endsName = (word: Word): boolean =>
    !word.at || isLight(word) || word.sort !== 'plain' || sentence.roleOf(word) === 'value';
  const start = before.slice(0, end).findLastIndex(endsName) + 1;
  const name = before.slice(start, end);
  const isJoined = end < before.length || readingWords.dating.has(name.at(-1)?.text);
  // "Book a shoe cleaning for tomorrow" names what is made.
  const isThing = goalWords.indefinite.has(before[start - 1]?.text) && start <= 2;
  const isDenied = name.some(({ text }) => readingWords.denying.has(text));
  // "A week from today" is not today.
  const isMeasure = name.some(({ text }) => readingWords.periods.has(text));
  return isJoined && !isThing && !isDenied && !isMeasure && name.length <= longestName ? name : [];
}
