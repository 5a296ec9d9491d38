import { z } from 'zod';
import { PhraseIndex } from '../../context/language/phrase-index.js';
import { phraseList } from '../../context/language/vocabulary.js';
import { dataFiles } from '../../support/data-files.js';
import { memoize, once } from '../../support/once.js';
import { YamlFile } from '../../support/yaml-file.js';

export const comparisons = ['at-least', 'at-most', 'more-than', 'less-than', 'exactly', 'multiple-of'] as const;
export const classTerms = [
  'digit',
  'letter',
  'upper',
  'lower',
  'mixed-case',
  'alphanumeric',
  'symbol',
  'space',
  'ascii',
  'non-ascii',
] as const;
export const namedSymbols = { hyphen: '-', underscore: '_', dot: '.', 'at-sign': '@' } as const;
export const units = ['characters', 'words', 'decimals', 'years', 'months', 'weeks', 'days', 'other-unit'] as const;
export const complaints = [
  'required',
  'blank',
  'too-short',
  'too-long',
  'too-small',
  'too-large',
  'taken',
  'same',
  'different',
  'weak',
  'unknown-account',
  'error',
] as const;

const terms = [
  ...comparisons,
  ...classTerms,
  ...(Object.keys(namedSymbols) as (keyof typeof namedSymbols)[]),
  ...units,
  ...complaints,
  ...([
    'between',
    'to',
    'nearest',
    'must',
    'not',
    'no',
    'only',
    'contain',
    'start',
    'end',
    'one-of',
    'example',
    'format',
    'valid',
  ] as const),
  ...([
    'integer',
    'positive',
    'negative',
    'even',
    'odd',
    'future',
    'past',
    'today',
    'tomorrow',
    'weekday',
    'adult',
    'no-runs',
    'full-name',
  ] as const),
  ...(['busy', 'success'] as const),
] as const;

/** A building block of validation messages, the same in every language. */
export type Term = (typeof terms)[number];

export type Entry = { language: string } & ({ term: Term; followsNumber: boolean } | { number: number });

const lexiconSchema = z.strictObject({
  version: z.literal('1'),
  verbs: z.enum(['before', 'after']),
  numbers: z.record(z.string().regex(/^\d+$/), phraseList),
  terms: z.partialRecord(z.enum(terms), phraseList),
});

export interface Lexicon {
  language: string;
  verbs: 'before' | 'after';
  phrases: PhraseIndex<Entry>;
}

const files = once(() => dataFiles('messages'));
const loadOnce = memoize(load);

export function messageLanguages(): string[] {
  return [...files().keys()];
}

/** Loaded when first needed, as most apps speak one language. */
export function lexiconOf(language: string): Lexicon {
  return loadOnce(files().has(language) ? language : 'en');
}

function load(language: string): Lexicon {
  const { verbs, numbers, terms } = new YamlFile(files().get(language) ?? language).parse(lexiconSchema);
  const phrases = new PhraseIndex<Entry>();
  for (const [term, list] of Object.entries(terms) as [Term, string[]][])
    for (const phrase of list)
      phrases.add(phrase.replace(/^_ /, ''), { language, term, followsNumber: phrase.startsWith('_ ') });
  for (const [number, list] of Object.entries(numbers))
    for (const phrase of list) phrases.add(phrase, { language, number: Number(number) });
  return { language, verbs, phrases };
}
