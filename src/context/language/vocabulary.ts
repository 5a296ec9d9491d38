import { z } from 'zod';
import { dataFiles } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import { YamlFile } from '../../support/yaml-file.js';
import { categories, fieldTypes, type Category, type FieldType } from '../kinds.js';
import { PhraseIndex, type PhraseMatch } from './phrase-index.js';
import { wordsOf } from './words.js';

const cues = [
  'name',
  'person',
  'confirm',
  'current',
  'new',
  'from',
  'to',
  'minimum',
  'maximum',
  'optional',
  'required',
  'prompt',
  'example',
  'output',
  'drop-down',
  'or',
  'travel',
  'code-sent',
  'consent',
  'recover',
] as const;
const actions = ['sign-in', 'sign-up', 'search', 'send', 'submit', 'dismiss', 'detour'] as const;
const passages = ['accept', 'skip', 'proceed', 'acknowledge'] as const;
const functions = ['log-out', 'delete-account', 'pay', 'call'] as const;
const samples = ['title', 'message', 'word', 'job-title', 'organization', 'gender', 'language'] as const;

export type Sample = (typeof samples)[number];

/** The sections of a vocabulary that map phrases to a key, and the keys of each. */
export interface Sections {
  fields: FieldType;
  cues: (typeof cues)[number];
  actions: (typeof actions)[number];
  passages: (typeof passages)[number];
  functions: (typeof functions)[number];
  units: FieldType;
  glossaries: Category;
  topics: string;
  common: 'common';
}

export interface Sense<Section extends keyof Sections = keyof Sections> {
  section: Section;
  key: Sections[Section];
  language: string;
  weak: boolean;
}

export const phraseList = z.string().transform(list =>
  list
    .split(',')
    .map(phrase => phrase.trim())
    .filter(Boolean),
);

const vocabularySchema = z.strictObject({
  version: z.literal('1'),
  name: z.string(),
  locale: z.string(),
  script: z.string(),
  head: z.enum(['first', 'last']),
  common: phraseList,
  fields: z.partialRecord(z.enum(fieldTypes), phraseList),
  cues: z.partialRecord(z.enum(cues), phraseList),
  actions: z.partialRecord(z.enum(actions), phraseList),
  passages: z.partialRecord(z.enum(passages), phraseList),
  functions: z.partialRecord(z.enum(functions), phraseList),
  units: z.partialRecord(z.enum(fieldTypes), phraseList).default({}),
  glossaries: z.partialRecord(z.enum(categories), phraseList).default({}),
  topics: z.record(z.string(), z.strictObject({ signs: phraseList, queries: phraseList })).default({}),
  samples: z.partialRecord(z.enum(samples), z.array(z.string()).min(1)).default({}),
});

export type Vocabulary = z.infer<typeof vocabularySchema>;

/** By language code. */
export const vocabularies = once(
  () => new Map([...dataFiles('vocabulary')].map(([code, path]) => [code, new YamlFile(path).parse(vocabularySchema)])),
);

export function vocabularyOf(language: string): Vocabulary {
  const vocabulary = vocabularies().get(language) ?? vocabularies().get('en');
  if (!vocabulary) throw new Error('data/vocabulary/en.yaml is missing.');
  return vocabulary;
}

/** The phrases of all languages together: one screen often mixes several, and its ids are mostly English. */
export const phrases = once(() => {
  const index = new PhraseIndex<Sense>();
  for (const [language, vocabulary] of vocabularies()) {
    const { fields, cues, actions, passages, functions, units, glossaries, common } = vocabulary;
    const topics = Object.fromEntries(Object.entries(vocabulary.topics).map(([topic, { signs }]) => [topic, signs]));
    const sections = { fields, cues, actions, passages, functions, units, glossaries, topics, common: { common } };
    for (const [section, lists] of Object.entries(sections))
      for (const [key, list] of Object.entries(lists)) {
        const sense = { section: section as keyof Sections, key, language, weak: false };
        for (const phrase of list)
          index.add(phrase.replace(/^~/, ''), phrase.startsWith('~') ? { ...sense, weak: true } : sense);
      }
  }
  return index;
});

/** A text's words, and the phrases of any language among them. */
export interface Lookup {
  words: readonly string[];
  matches: readonly PhraseMatch<Sense>[];
}

export function lookUpPhrases(text: string): Lookup {
  const words = wordsOf(text);
  return { words, matches: phrases().find(words) };
}
