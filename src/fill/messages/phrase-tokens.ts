import type { FieldType } from '../../context/kinds.js';
import type { PhraseMatch } from '../../context/language/phrase-index.js';
import { phrases } from '../../context/language/vocabulary.js';
import { placedWordsOf } from '../../context/language/words.js';
import { lexiconOf, type Entry, type Lexicon } from './lexicon.js';
import type { Place, Token } from './token.js';

type Name = { type: FieldType; isWeak: boolean };

/** The terms, number words, field names and plain words in a stretch of a message that holds no literals. */
export function phraseTokens(stretch: Place, followsNumber: boolean, lexicon: Lexicon): Token[] {
  const places = placedWordsOf(stretch.text).filter(({ word }) => !/^\p{Nd}/u.test(word));
  const words = withoutClitics(
    places.map(({ word }) => word),
    lexicon,
  );
  const terms = [...lexicon.phrases.find(words), ...borrowedTerms(words, lexicon)];
  const matches = [...terms, ...fieldNames(words, terms, lexicon)].sort((a, b) => b.end - a.end);

  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const isCounted = at ? tokens.at(-1)?.is === 'number' : followsNumber;
    const here = matches.filter(({ start }) => start === at);
    // After a number, the "digit" of "digit code" is what is counted.
    const match = isCounted
      ? (here.find(({ meaning }) => !('type' in meaning)) ?? here[0])
      : here.find(({ meaning }) => !('needsNumber' in meaning && meaning.needsNumber));
    const next = match?.end ?? at + 1;
    const [from, to] = [places[at]?.start ?? 0, places[next - 1]?.end ?? 0];
    const place = { text: stretch.text.slice(from, to), start: stretch.start + from, end: stretch.start + to };
    tokens.push(tokenOf(place, match?.meaning));
    at = next;
  }
  return tokens;
}

function tokenOf(place: Place, sense: Entry | Name | undefined): Token {
  if (sense && 'type' in sense) return { ...place, is: 'name', ...sense };
  if (!sense || sense.meaning === 'ignore') return { ...place, is: 'word' };
  return typeof sense.meaning === 'number'
    ? { ...place, is: 'number', value: sense.meaning }
    : { ...place, is: 'term', term: sense.meaning, looksBack: sense.looksBack };
}

function withoutClitics(words: string[], { clitics, phrases }: Lexicon): string[] {
  if (!clitics.length) return words;
  return words.map((word, at) => {
    const stems = clitics.filter(clitic => word.startsWith(clitic)).map(clitic => word.slice(clitic.length));
    const opensPhrase = (form: string): boolean => phrases.find([form, ...words.slice(at + 1, at + 3)])[0]?.start === 0;
    return [word, ...stems.filter(stem => stem.length > 1)].find(opensPhrase) ?? word;
  });
}

/** Apps in other languages often show their libraries' English in part. Short words would be false friends. */
function borrowedTerms(words: readonly string[], { language }: Lexicon): PhraseMatch<Entry>[] {
  if (language === 'en') return [];
  return lexiconOf('en')
    .phrases.find(words)
    .filter(({ start, end }) => words.slice(start, end).join('').length > 5);
}

/** A name hides the terms inside it, as "phone number" asks for no digit, but may not cut one in two. */
function fieldNames(
  words: readonly string[],
  terms: readonly PhraseMatch<Entry>[],
  { language, names }: Lexicon,
): PhraseMatch<Name>[] {
  const inflected = names.find(words).map(match => ({ ...match, meaning: { type: match.meaning, isWeak: false } }));
  const labels = phrases()
    .find(words)
    .flatMap(({ start, end, meaning }) => {
      const isKnown = meaning.language === language || (meaning.language === 'en' && !meaning.weak);
      return meaning.section === 'fields' && isKnown
        ? [{ start, end, meaning: { type: meaning.key as FieldType, isWeak: meaning.weak } }]
        : [];
    });
  return [...inflected, ...labels].filter(
    ({ start, end }) => !terms.some(term => term.start > start && term.start < end && term.end > end),
  );
}
