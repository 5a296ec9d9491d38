import { detectLanguage } from '../../context/language/detect-language.js';
import { splitClauses, type Clause } from './clauses.js';
import { lexiconOf } from './lexicon.js';
import type { Subject } from './subject.js';
import type { Token } from './token.js';
import { normalizeMessage, tokenize } from './tokenize.js';

/** Stands where a message named the field or quoted the value. It is no word, number or symbol to the tokenizer. */
const gap = '□';

/** The languages that a message may be in: libraries and servers often answer in another than the screen's. */
export function likelyLanguages(text: string, screenLanguage: string): string[] {
  return [...new Set([screenLanguage, 'en', detectLanguage([text], screenLanguage)])];
}

/** The clauses of a text, in whichever of the languages knows most of its words. */
export function parseMessage(text: string, languages: readonly string[], subject?: Subject): Clause[] {
  const message = withoutEchoes(normalizeMessage(text), subject);
  const dateFormat = subject?.calendar.dateFormat ?? '';
  const [tokens = []] = languages
    .map(language => tokenize(message, lexiconOf(language), dateFormat))
    .sort((a, b) => knownLength(b) - knownLength(a));
  return splitClauses(tokens, message);
}

function knownLength(tokens: readonly Token[]): number {
  return tokens.reduce((sum, { is, text }) => sum + (is === 'term' ? text.length : 0), 0);
}

function withoutEchoes(message: string, subject: Subject | undefined): string {
  const { labels = [], refused = '' } = subject ?? {};
  // A refused number or date stays, as it may well be the limit too: "must be more than 25".
  const values = /\p{L}/u.test(refused) && refused.length > 2 ? [refused] : [];
  const names = labels.map(label =>
    normalizeMessage(label)
      .replace(/\(.*|[:*]/g, '')
      .trim(),
  );
  return [...values, ...names.sort((a, b) => b.length - a.length)].reduce(withoutFirst, message);
}

function withoutFirst(message: string, echo: string): string {
  // A label that holds a number is a rule itself, which the message may repeat.
  if (echo.length < 2 || echo.length >= message.length || /(?:^| )\d/.test(echo)) return message;
  const escaped = echo.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const edge = String.raw`[\w@\u00C0-\u06FF]`;
  return message.replace(new RegExp(`(?<!${edge})["'“„«‘「]?${escaped}["'”“»’」]?(?!${edge})`, 'i'), gap);
}
