// Everything that an app wrote passes through here on its way into a prompt.
import { splitCamelCase, writtenWordsOf } from '../context/language/words.js';
import { promptWords } from './lexicon.js';

const maxWords = 8;
const maxNameBytes = 60;
/** Far more than is ever kept, and little enough to make the size of a text irrelevant. */
const maxScanned = 1000;

// eslint-disable-next-line fillip/no-words -- This is a token of QTypist's prompts.
const maskToken = /\[mask\]/gi;

/** The bare words of a label or id. With no punctuation left, they cannot end a sentence or open a token. */
export function promptWordsOf(text: string): string[] {
  const plain = text
    .slice(0, maxScanned)
    .normalize('NFKC')
    .replace(/^[\w.]+:id\//, '')
    .replace(/^#(?= \p{L})/u, promptWords.numberSign.first)
    .trim();
  const isId = /^[\w.]+$/.test(plain);
  const all = writtenWordsOf((isId ? splitCamelCase(plain) : plain).replace(maskToken, ' '));
  const words = all.filter(word => !promptWords.fillers.has(word) && !(isId && promptWords.idNoise.has(word)));
  while (isId && all.length > 1 && promptWords.idSuffixes.has(words.at(-1))) words.pop();
  const line = words.slice(0, maxWords).join(' ').replaceAll('’', "'");
  const kept = clip(line, maxNameBytes).split(' ').filter(Boolean);
  // Half a word reads as another word.
  return kept.filter((word, at) => at === 0 || word === line.split(' ')[at]);
}

/** The words of an id or a class name that a person could read: "fmn_mobile_no" gives "mobile no". */
export function idWordsIn(id: string): string[] {
  const isWord = (word: string): boolean => /^\p{L}{3,}$/u.test(word) && /[aeiouy]/i.test(word);
  const words = promptWordsOf(id).filter(word => !promptWords.layoutWords.has(word));
  const first = words.findIndex(isWord);
  return first < 0 ? [] : words.slice(first).filter(word => isWord(word) || promptWords.shortWords.has(word));
}

/** One line that keeps its punctuation, yet is safe between double quotes and holds no mask or special token. */
export function inertText(text: string, maxBytes: number): string {
  const line = text
    .slice(0, maxScanned)
    .normalize('NFKC')
    .replace(/[\p{C}\s]+/gu, ' ')
    .replace(/["“”`]/g, "'")
    .replace(/<(?![\s\d=])/g, '‹')
    .replace(/\[(\s*\/?[a-z_]+\s*)\]/gi, '($1)');
  return clip(line.trim(), maxBytes);
}

/** Counts UTF-8 bytes, because no script takes more than a token for each. */
function clip(text: string, maxBytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  return text.slice(0, read).trimEnd();
}
