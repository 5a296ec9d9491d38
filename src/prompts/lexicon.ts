import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

type WordList =
  | 'fillers'
  | 'idNoise'
  | 'idSuffixes'
  | 'verbs'
  | 'verbsThatAreNouns'
  | 'nounsWhenAlone'
  | 'headNouns'
  | 'nouns'
  | 'prepositions'
  | 'determiners'
  | 'questionWords'
  | 'placeholders';

type Lexicon = Record<WordList | 'babble', string[]>;

let lexicon: Lexicon | undefined;

function load(): Lexicon {
  return (lexicon ??= parse(readFileSync(new URL('../../data/prompts/en.yaml', import.meta.url), 'utf8')) as Lexicon);
}

export function isIn(list: WordList, word: string | undefined): boolean {
  return word !== undefined && load()[list].includes(word.toLowerCase());
}

export function isBabble(text: string): boolean {
  return load().babble.some(pattern => new RegExp(pattern, 'i').test(text.replaceAll('’', "'")));
}
