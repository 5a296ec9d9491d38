import { z } from 'zod';
import { PhraseIndex } from '../../context/language/phrase-index.js';
import { phraseList } from '../../context/language/vocabulary.js';
import { dataFiles } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import { YamlFile } from '../../support/yaml-file.js';

/** `data/guard/en.yaml` explains each. */
// prettier-ignore
export const concepts = [
  'filler',
  'delete', 'log-out', 'pay', 'send', 'publish', 'call',
  'clear', 'close', 'cancel', 'change', 'switch', 'spend',
  'sign-in', 'sign-up', 'recover', 'search', 'browse', 'shop', 'save',
  'confirm', 'next', 'noted', 'decline',
  'account', 'profile', 'password', 'contact', 'security', 'devices', 'approval', 'plan', 'order',
  'money', 'payment', 'currency', 'card', 'payee', 'total',
  'message', 'post', 'review', 'support', 'invitation', 'code',
  'view', 'all', 'data', 'ledger', 'basket', 'new', 'current',
  'charge', 'reach', 'recurring', 'unpaid', 'final', 'sure', 'past', 'done', 'aside', 'not', 'mailed', 'unsaved',
  'optional', 'terms',
] as const;

export type Concept = (typeof concepts)[number];

export interface Entry {
  concept: Concept;
  language: string;
  /** Where in a text the phrase must stand: `=` is all of it, `^` its start and `$` its end. */
  anchor: string | undefined;
  /** The phrase with its accents, in a language where they tell words apart. */
  spelling: string | undefined;
}

// Every language has every concept, or the guard would be blind to it there.
const lexiconSchema = z.strictObject({
  version: z.literal('1'),
  accents: z.literal('matter').optional(),
  ...(Object.fromEntries(concepts.map(concept => [concept, phraseList])) as Record<Concept, typeof phraseList>),
});

export const lexicon = once(() => {
  const index = new PhraseIndex<Entry>();
  for (const [language, path] of dataFiles('guard')) {
    const file = new YamlFile(path).parse(lexiconSchema);
    for (const concept of concepts)
      for (const written of file[concept]) {
        const anchor = /^[=^$]/.exec(written)?.[0];
        const phrase = written.slice(anchor?.length);
        index.add(phrase, { concept, language, anchor, spelling: file.accents && phrase });
      }
  }
  return index;
});
