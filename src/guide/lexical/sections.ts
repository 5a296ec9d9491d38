// Where apps usually keep a sort of thing that their menus do not name.
import { stemmer } from 'stemmer';
import { z } from 'zod';
import { LexiconPart, phraseList } from '../../context/language/lexicon.js';
import { wordsOf } from '../../context/language/words.js';

const file = new LexiconPart(
  'sections',
  z.strictObject({ version: z.literal('1'), sections: z.record(z.string(), phraseList) }),
);

/** The names of the sections that hold something which the phrase speaks of. */
export function sectionsOf(phrase: string): string[] {
  const stems = wordsOf(phrase).map(stemmer);
  return Object.entries(file.fileOf('en').sections).flatMap(([section, things]) =>
    things.some(thing => stems.includes(stemmer(thing))) ? section : [],
  );
}
