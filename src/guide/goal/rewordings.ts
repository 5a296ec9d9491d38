// Puts a goal into plainer words that say the same, so that the rules need to know only those.
import { z } from 'zod';
import { LexiconPart } from '../../context/language/lexicon.js';
import { memoize } from '../../support/once.js';
import { goalWords } from './goal-words.js';
import { mark } from './parts.js';

type Scope = 'sentences' | 'clauses';

const table = z.record(z.string(), z.string());
const file = new LexiconPart(
  'rewordings',
  z.strictObject({ version: z.literal('1'), sentences: table, clauses: table }),
);

const rulesFor = memoize((scope: Scope) => {
  const lists: Record<string, unknown> = { ...goalWords, quote: mark };
  return Object.entries(file.fileOf('en')[scope]).map(([wording, plainer]) => ({
    wording: new RegExp(
      wording.replace(/\{([a-z]+)\}/gi, (_, name: string) => String(lists[name])),
      'i',
    ),
    plainer,
  }));
});

/** The text's quotations must be masked, as they are never reworded. */
export function reworded(text: string, scope: Scope): string {
  return rulesFor(scope).reduce((last, { wording, plainer }) => last.replace(wording, plainer), text);
}
