import { wordsOf } from '../../context/language/words.js';
import { capitalised } from '../../support/text.js';
import { clausesOf } from '../goal/clauses.js';
import { resemblance } from '../abstraction/fuse.js';
import { isSecretField } from '../abstraction/reduce.js';
import { isCheck, nameOf, removesItem } from '../abstraction/steps.js';
import { lexicalSimilarity } from '../lexical/lexical.js';
import type { LogicStep } from '../logic.js';
import { stepsOf } from './entry-steps.js';
import { anyCategory, thing } from './entry.js';
import { starterEntries } from './starter.js';

/** A test that follows a starter entry less well than this is of another function. */
const leastResemblance = 0.45;
const nameWeight = 0.3;
/** A word of the package that is this near to a category's name names that category. */
const sameWord = 0.9;

/** A summary and a category, from a test's name and the starter entry that its steps follow best. */
export function guessAbout(
  steps: readonly LogicStep[],
  name: string | undefined,
  app: string | undefined,
): { summary: string; category: string } {
  const similarity = lexicalSimilarity();
  const clues = [name ?? '', ...steps.map(({ ways }) => nameOf(ways[0]?.widget))].join(' ');
  const peers = starterEntries().filter(
    entry => hasSecret(entry.steps) === hasSecret(steps) && (removesItem(entry.steps) || !removesItem(steps)),
  );
  const ranked = peers.map(entry => {
    const fit = resemblance(steps, stepsOf(entry, '', false), similarity);
    const words = Math.max(...[name ?? '', clues].map(text => similarity.between(text, entry.summary)));
    return { entry, score: fit + nameWeight * words };
  });
  const [best] = ranked.sort((a, b) => b.score - a.score).filter(({ score }) => score >= leastResemblance);

  const hasVerb = name !== undefined && clausesOf(name).some(({ intent }) => intent);
  const lastEvent = nameOf(steps.findLast(step => !isCheck(step) && step.ways[0]?.widget)?.ways[0]?.widget);
  const known = best?.entry.summary.replace(`a ${thing}`, 'an item');
  const summary = (hasVerb ? name : (known ?? name)) ?? `Use ${lastEvent || 'the app'}`;
  const categories = [...new Set(starterEntries().map(({ category }) => category))];
  const inPackage = categories.find(one => wordsOf(app ?? '').some(word => similarity.between(word, one) >= sameWord));
  return {
    summary: capitalised(summary),
    category: inPackage ?? best?.entry.category ?? anyCategory,
  };
}

function hasSecret(steps: readonly LogicStep[]): boolean {
  return steps.some(({ ways: [way] }) => way?.action === 'edit' && isSecretField(way.widget));
}
