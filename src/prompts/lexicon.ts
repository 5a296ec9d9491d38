import { z } from 'zod';
import { wordLists } from '../context/language/word-lists.js';
import { packagePath } from '../support/data-files.js';
import { once } from '../support/once.js';
import { YamlFile } from '../support/yaml-file.js';

// prettier-ignore
export const promptWords = wordLists('prompts', [
  'fillers', 'idNoise', 'idSuffixes', 'verbs', 'verbsThatAreNouns', 'nounsWhenAlone', 'headNouns', 'nouns',
  'prepositions', 'determiners', 'possessives', 'particles', 'questionWords', 'placeholders', 'appSuffixes',
  'domains', 'copulas', 'layoutWords', 'shortWords', 'numberSign', 'conjunctions', 'exampleMarks', 'search',
]);

const babble = once(() => new YamlFile(packagePath('data', 'prompts', 'babble.yaml')).parse(z.array(z.string())));

export function isBabble(text: string): boolean {
  return babble().some(pattern => new RegExp(pattern, 'i').test(text.replaceAll('’', "'")));
}
