import { wordsOf } from '../../context/language/words.js';
import { memoize } from '../../support/once.js';
import { isoDate, parseMoment } from '../constraints/calendar.js';
import type { Token } from './token.js';

const sign = String.raw`(?:(?<![\p{L}\d] ?)|(?<=\p{L} )|(?<=[\u3040-\uD7FF]))[-−]`;
// India groups by twos above a thousand.
const grouped = String.raw`\d{1,3}(?:[ .,'’]\d{3})+(?!\d)|\d\d?(?:,\d\d){1,3},\d{3}(?!\d)`;

export const numberPattern = String.raw`(?:${sign})?(?:${grouped}|\d+)(?:[.,]\d+)?\+?`;

/** "1,000.50", "1.000,50" and "1 000". A lone separator before three digits groups thousands, unless it follows a zero. */
export function parseNumber(written: string): number {
  const text = written.replace('−', '-').replace(/[ '’+]/g, '');
  const isGrouped = /^-?[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:\.\d{3})+)$/.test(text);
  return Number(isGrouped ? text.replace(/[.,]/g, '') : text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
}

/** "twenty five", "two hundred", "5 million", 1万 and 十二 are each one number. */
export function joinNumberWords(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const isPair = last?.is === 'number' && token.is === 'number' && token.start - last.end <= 1;
    const value = isPair && !/\d/.test(token.text) ? compound(last.value, token.value) : undefined;
    if (isPair && value !== undefined) joined[joined.length - 1] = { ...last, value, end: token.end };
    else joined.push(token);
  }
  return joined;
}

function compound(first: number, second: number): number | undefined {
  const multiplied = first < second ? first : first % (second * 10);
  if (/^10+$/.test(String(second)) && multiplied && multiplied < second) return first + multiplied * (second - 1);
  return first && first % 10 ** String(second).length === 0 ? first + second : undefined;
}

/** As they stand in a date, where Russian declines them. */
const monthNames = memoize(language => {
  const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', calendar: 'gregory' });
  return Array.from({ length: 12 }, (_, month) => {
    const name = format.formatToParts(new Date(2001, month, 15)).find(({ type }) => type === 'month');
    return wordsOf(name?.value ?? '').join('');
  });
});

/** "March 5, 2030" and "5 de marzo de 2030" are each one moment. */
export function joinWordyDates(tokens: readonly Token[], language: string): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const isYear = token.is === 'number' && /^(?:19|20)\d\d$/.test(token.text);
    const recent = isYear ? joined.slice(-4) : [];
    const day = recent.findLast(({ text }) => /^\d\d?$/.test(text));
    const month = recent.findLast(({ text }) => monthOf(text, language));
    const written = day && month && `${token.text}-${monthOf(month.text, language)}-${day.text}`;
    const iso = written && parseMoment(written, 'YYYY-M-D')?.format(isoDate);
    if (!day || !month || !iso) {
      joined.push(token);
      continue;
    }
    const first = day.start < month.start ? day : month;
    joined.splice(joined.indexOf(first), Infinity, { ...first, end: token.end, is: 'moment', iso, format: undefined });
  }
  return joined;
}

/** From 1, or 0 for a word that is no month. */
function monthOf(text: string, language: string): number {
  const word = wordsOf(text).join('');
  return word.length < 3 ? 0 : monthNames(language).findIndex(name => name.startsWith(word)) + 1;
}
