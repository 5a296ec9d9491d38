// How likely a value is to stand in a text by chance.
import { isSecret } from '../../context/kinds.js';
import { Reader, type Reading } from '../../context/language/reading.js';
import { pattern, wordLists } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';

const words = wordLists('masking', ['common', 'determiners', 'secretKeys', 'secretParts']);

const read = (text: string): Reading => new Reader([], 'en').read(text);

/** "Welcome!" is the word "Welcome". */
function withoutPunctuation(text: string): string {
  return text.trim().replace(/[!?.,:]{1,3}$/, '');
}

export function isPlainWords(text: string): boolean {
  return /^[\p{L}\p{M} '’-]+$/u.test(withoutPunctuation(text));
}

/** No other text holds it by chance, so it is the value even where it is joined to other characters. */
export function isUnmistakable(text: string): boolean {
  const core = withoutPunctuation(text);
  if (/^[\d ]+$/.test(core)) return core.length >= 8;
  if (!isPlainWords(core)) return core.length >= 6;
  // Letters drawn at random, which nobody could say.
  if (/[b-df-hj-np-tv-xz]{6}|q[b-df-hj-np-tv-z]/i.test(core)) return core.length >= 6;
  if (/\p{Ll}\p{Lu}.*\p{Ll}\p{Lu}/u.test(core)) return core.length >= 8;
  return core.length >= (core.includes(' ') ? 12 : 16);
}

/** Apps have it in their own captions. */
export function isCommon(text: string): boolean {
  if (!isPlainWords(text)) return false;
  return words.common.has(withoutPunctuation(text)) || !read(text).wordsOutside(() => true).length;
}

/** Whether one of the user's keys says that its value is a secret, in words that no vocabulary is asked about. */
export function isSecretKey(key: string): boolean {
  return secretKey().test(key);
}

const secretKey = once(() => pattern`^${words.secretKeys}\b|${words.secretParts}`);

export function isDeterminer(word: string): boolean {
  return words.determiners.has(word);
}

/** One of its last few words is "password" or the like. */
export function endsWithSecretName(text: string): boolean {
  const reading = read(text);
  return reading.all('fields').some(({ meaning, end }) => isSecret(meaning.key) && end >= reading.words.length - 1);
}
