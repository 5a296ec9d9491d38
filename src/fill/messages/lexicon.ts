import { z } from 'zod';
import { fieldTypes, type FieldType } from '../../context/kinds.js';
import { PhraseIndex } from '../../context/language/phrase-index.js';
import { phraseList } from '../../context/language/vocabulary.js';
import { dataFiles } from '../../support/data-files.js';
import { memoize, once } from '../../support/once.js';
import { YamlFile } from '../../support/yaml-file.js';
import { terms, type Term } from './terms.js';

export interface Entry {
  meaning: Term | number;
  /** Written `_ phrase`: it stands after what it speaks of. */
  looksBack: boolean;
  /** Written `# phrase`: it has this meaning only right after a number. */
  needsNumber: boolean;
}

/** The words in which one language states rules, from data/messages. */
export interface Lexicon {
  language: string;
  /** Small words that are written joined to the next one. */
  clitics: readonly string[];
  phrases: PhraseIndex<Entry>;
  /** The forms that field names take in a sentence, where the vocabulary has only those of a label. */
  names: PhraseIndex<FieldType>;
}

const lexiconSchema = z.strictObject({
  version: z.literal('1'),
  clitics: phraseList.default([]),
  numbers: z.record(z.string().regex(/^\d+$/), phraseList),
  terms: z.partialRecord(z.enum(terms), phraseList),
  names: z.partialRecord(z.enum(fieldTypes), phraseList).default({}),
});

const files = once(() => dataFiles('messages'));
const loadOnce = memoize(load);

export function lexiconLanguages(): string[] {
  return [...files().keys()];
}

/** Loaded when first needed, as most apps speak one language. English stands in for a language that has none. */
export function lexiconOf(language: string): Lexicon {
  return loadOnce(files().has(language) ? language : 'en');
}

function load(language: string): Lexicon {
  const { clitics, numbers, terms, names } = new YamlFile(files().get(language) ?? language).parse(lexiconSchema);
  const phrases = new PhraseIndex<Entry>();
  const add = (meaning: Term | number, list: readonly string[]): void => {
    for (const phrase of list)
      phrases.add(phrase, { meaning, looksBack: phrase.startsWith('_ '), needsNumber: phrase.startsWith('# ') });
  };
  for (const [term, list] of Object.entries(terms)) add(term as Term, list);
  for (const [number, list] of Object.entries(numbers)) add(Number(number), list);
  const nameIndex = new PhraseIndex<FieldType>();
  for (const [type, list] of Object.entries(names)) for (const phrase of list) nameIndex.add(phrase, type as FieldType);
  return { language, clitics, phrases, names: nameIndex };
}
