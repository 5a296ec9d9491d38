// The one place where text is cut into words.
import { clip } from '../../support/clip.js';
import { once } from '../../support/once.js';

/** Labels and messages are short. Reading no further bounds the work on an article or a log. */
const maxCharacters = 500;

// Chinese, Japanese and Korean put no reliable spaces between words, so each of their characters counts as one.
const syllabic = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const anyWord = new RegExp(String.raw`[${syllabic}]|(?:(?![${syllabic}])[\p{L}\p{M}])+|\p{Nd}+`, 'gu');
const asciiWord = /[a-z]+|\d+/g;
// Thai has no spaces between words either, and its letters mean nothing alone, so a dictionary cuts it.
const thai = /\p{sc=Thai}/u;
const thaiSegmenter = once(() => new Intl.Segmenter('th', { granularity: 'word' }));

/** Splits text into words from which case, accents, width and punctuation are gone. */
export function wordsOf(text: string): string[] {
  const clipped = text.slice(0, maxCharacters);
  // In a sentence, inner capitals belong to a brand ("Continue with GitHub").
  const spaced = clipped.includes(' ') ? clipped : splitCamelCase(clipped);
  if (isAscii(spaced)) return spaced.toLowerCase().match(asciiWord) ?? [];
  return (fold(spaced).match(anyWord) ?? []).flatMap(cutThai).map(dropArabicArticle);
}

/** The words of an id, or of a text that may hold one, whose inner capitals always start a word. */
export function idWordsOf(text: string): string[] {
  return wordsOf(splitCamelCase(text.slice(0, maxCharacters)));
}

export interface PlacedWord {
  /** As `wordsOf` gives it. */
  word: string;
  start: number;
  end: number;
}

/** The words of a sentence, each with the place where it is written. */
export function placedWordsOf(text: string): PlacedWord[] {
  return [...text.matchAll(anyWord)].flatMap(({ 0: run, index }) => {
    let end = index;
    return cutThai(run).flatMap(written => {
      const word = dropArabicArticle(fold(written));
      end += written.length;
      return word ? { word, start: end - written.length, end } : [];
    });
  });
}

/** The words as a reader would count and copy them: "driver's", "one-way", "A4" and "UK" each stay as they are. */
export function writtenWordsOf(text: string): string[] {
  const spans: PlacedWord[] = [];
  for (const next of placedWordsOf(text)) {
    const last = spans.at(-1);
    if (last && /^['’-]?$/.test(text.slice(last.end, next.start))) last.end = next.end;
    else spans.push(next);
  }
  return spans.map(({ start, end }) => text.slice(start, end));
}

/** Whether a text has these words in a row, whatever their case and punctuation. */
export function holdsWords(text: string, phrase: string): boolean {
  const [own, words] = [` ${wordsOf(text).join(' ')} `, wordsOf(phrase).join(' ')];
  // A lone "eSIM" is cut at its capital, and the one in a sentence is not.
  const whole = phrase.includes(' ') ? words : wordsOf(` ${phrase}`).join(' ');
  return words ? own.includes(` ${words} `) || own.includes(` ${whole} `) : text === phrase;
}

export function splitCamelCase(identifier: string): string {
  return identifier.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ');
}

/** Writes the digits of any script as ASCII. Unicode keeps each script's ten in a row, from zero. */
export function asciiDigits(text: string): string {
  if (isAscii(text)) return text;
  return text.replace(/(?!\d)\p{Nd}/gu, digit => {
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - before - 1))) before++;
    return String(before % 10);
  });
}

/** Writes ligatures and full-width letters plainly. That would split a Thai vowel in two, which no dictionary has. */
export function plainForms(text: string): string {
  return text.normalize('NFKC').replaceAll('\u0E4D\u0E32', '\u0E33');
}

/** Drops accents and Arabic vowel marks, but not the marks that make another Japanese syllable. */
export function withoutAccents(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036F\u064B-\u0655\u0670]|\u0640/g, '');
  return plainForms(bare).replaceAll('ß', 'ss');
}

/** Text as a person sees it: on one line, without invisible marks or icon-font glyphs. */
export function tidy(text: string): string {
  if (text.length <= maxCharacters && !/[^ -~]| {2}|^ | $/.test(text)) return text;
  return clip(text, maxCharacters)
    .replace(/[\p{Cf}\p{Co}\uFFFC]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function isAscii(text: string): boolean {
  return !/[\u0080-\uFFFF]/.test(text);
}

function cutThai(run: string): string[] {
  return thai.test(run) ? Array.from(thaiSegmenter().segment(run), ({ segment }) => segment) : [run];
}

/** Hindi is written with or without the dot under a letter, and with either mark for a nasal vowel. */
function fold(text: string): string {
  return asciiDigits(withoutAccents(text.toLowerCase()).toLowerCase())
    .replaceAll('\u093C', '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي')
    .replaceAll('ı', 'i')
    .replaceAll('đ', 'd')
    .replaceAll('ł', 'l');
}

function dropArabicArticle(word: string): string {
  return word.length > 3 && word.startsWith('ال') ? word.slice(2) : word;
}
