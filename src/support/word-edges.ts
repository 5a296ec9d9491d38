// Whether a part of a text is a word of its own, in any script.
import { once } from './once.js';

/** These scripts put no spaces between words, so only a dictionary tells where one ends. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const katakana = /[\p{sc=Katakana}ー]/u;
const hangul = /\p{sc=Hangul}/u;
const segmenter = once(() => new Intl.Segmenter('en', { granularity: 'word' }));
const reach = 20;

export function standsAlone(text: string, start: number, end: number): boolean {
  const [before, found, after] = [
    text.slice(Math.max(0, start - reach), start),
    text.slice(start, end),
    text.slice(end, end + reach),
  ];
  // The last letter of an escaped space or line break is no part of the next word.
  const lead = before.replace(/(?:\\[nrt]|%[0-7][\da-f]|\\u00[0-7][\da-f])$/i, ' ');
  if (/^\d+$/.test(found)) return !isInNumber(lead, found, after);
  if (lead.endsWith(':id/')) return false;
  // Korean joins its particles to the end of a name.
  const takesParticle = hangul.test(found.slice(-1));
  return (
    !areJoined(lead, found + after, found.charAt(0)) &&
    (takesParticle || !areJoined(lead + found, after, found.slice(-1)))
  );
}

/** A short number is also a part of many a date and price. */
function isInNumber(before: string, digits: string, after: string): boolean {
  return digits.length > 4
    ? /\d$/.test(before) || /^\d/.test(after)
    : /\d[./-]?$/.test(before) || /^[./-]?\d/.test(after);
}

/** `edge` is the value's own character at this end. */
function areJoined(left: string, right: string, edge: string): boolean {
  if (!/[\p{L}\p{M}\p{N}]/u.test(edge)) return false;
  const pair = [left.slice(-1), right.charAt(0)];
  if (pair.every(character => unspaced.test(character)))
    return (
      segmenter()
        .segment(left + right)
        .containing(left.length)?.index !== left.length
    );
  for (const script of [unspaced, katakana, hangul])
    if (pair.some(character => script.test(character))) return pair.every(character => script.test(character));
  // An underscore or a dot joins the words of an id, a class or a package.
  const [ends, starts] = [/[\p{L}\p{M}\p{N}_]$/u, /^[\p{L}\p{M}\p{N}_]/u];
  return (ends.test(left) && starts.test(right)) || /\w\.$/.test(left) || /^\.\w/.test(right);
}
