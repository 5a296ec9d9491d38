import { wordsOf } from '../../context/language/words.js';
import { capitalised } from '../../support/text.js';
import { clausesOf } from '../goal/clauses.js';
import { goalWords } from '../goal/goal-words.js';
import { hasIntent, leadingVerb } from '../goal/verbs.js';
import { resemblance } from '../abstraction/fuse.js';
import { isSecretField } from '../abstraction/reduce.js';
import { isCheck, isEdit, keepSteps, nameOf, removesItem } from '../abstraction/steps.js';
import { lexicalSimilarity } from '../lexical/lexical.js';
import type { LogicStep } from '../logic.js';
import { stepsOf } from './entry-steps.js';
import { anyCategory, thing, type LibraryEntry } from './entry.js';
import { sentenceOf, testWords } from './readers/source.js';
import { starterEntries } from './starter.js';

/** A test that follows a starter entry less well than this is of another function. */
const leastResemblance = 0.45;
const nameWeight = 0.3;
/** Two words that are this near name the same thing. */
const sameWord = 0.9;
/** In words. A longer name says more than a starter entry's summary would. */
const longestTopic = 3;

/** A summary and a category, from a test's name and the starter entry that its steps follow best. */
export function guessAbout(
  all: readonly LogicStep[],
  name: string | undefined,
  app: string | undefined,
): { summary: string; category: string } {
  const similarity = lexicalSimilarity();
  const says = (text: string, word: string): boolean =>
    wordsOf(text).some(one => similarity.between(one, word) >= sameWord);
  const said = name && actionIn(name);
  const steps =
    !name || clausesOf(said ?? '').some(clause => hasIntent(clause, 'sign-in', 'sign-up')) ? all : afterSignIn(all);
  const captions = steps.map(({ ways }) => nameOf(ways[0]?.widget));
  const clues = [name ?? '', ...captions].join(' ');
  const peers = starterEntries().filter(
    entry => steps.some(isSecret) === entry.steps.some(isSecret) && (removesItem(entry.steps) || !removesItem(steps)),
  );
  // "Next, Next, Done" follows the steps of finishing a workout, but nothing in the test speaks of one.
  const isMeant = ({ summary, aliases = [], category }: LibraryEntry): boolean => {
    if (category === anyCategory && steps.some(isSecret)) return true;
    const texts = [summary, ...aliases];
    if (name) return texts.flatMap(wordsOf).some(word => word.length > 3 && !leadingVerb(word) && says(name, word));
    const nouns = texts
      .filter(text => goalWords.articles.occursIn(text))
      .flatMap(text => clausesOf(text)[0]?.object.split(' ').slice(-1) ?? []);
    return (
      category === anyCategory ||
      [...nouns, category].some(noun => [app ?? '', ...captions].some(text => says(text, noun)))
    );
  };
  const ranked = peers.filter(isMeant).map(entry => {
    const fit = resemblance(steps, stepsOf(entry, '', false), similarity);
    const words = Math.max(...[name ?? '', clues].map(text => similarity.between(text, entry.summary)));
    return { entry, score: fit + nameWeight * words };
  });
  const [best] = ranked.sort((a, b) => b.score - a.score).filter(({ score }) => score >= leastResemblance);

  const acts = captions.filter((caption, at) => caption && !isCheck(steps[at]));
  // A test named "suppliers" that taps "Add supplier" adds one.
  const subject = wordsOf(name ?? '').at(-1);
  const pressed = acts.findLast(
    one => subject && hasIntent(leadingVerb(one), 'add', 'remove', 'change') && says(one, subject),
  );
  const known =
    wordsOf(name ?? '').length > longestTopic ? undefined : best?.entry.summary.replace(`a ${thing}`, 'an item');
  const categories = [...new Set(starterEntries().map(({ category }) => category))];
  return {
    summary: capitalised(said ?? pressed ?? known ?? name ?? `Use ${acts.at(-1) ?? 'the app'}`),
    category: categories.find(one => says(app ?? '', one)) ?? best?.entry.category ?? anyCategory,
  };
}

/** The name with its verb first: "user can add a supplier" and "supplier add" both add a supplier. */
function actionIn(name: string): string | undefined {
  if (clausesOf(name).some(({ says }) => leadingVerb(says))) return name;
  const words = name.split(' ');
  // Whatever comes before "a note" is a verb, and a team's own is what its goals will have too.
  if (goalWords.articles.has(words[1]) && clausesOf(name)[0]?.verb) return name;
  const at = words.findIndex((_, from) => {
    const verb = leadingVerb(words.slice(from).join(' '));
    return (
      verb?.isPlain &&
      (verb.rest || hasIntent(verb, 'sign-in', 'sign-up', 'sign-out', 'check-out', 'search', 'add', 'remove', 'change'))
    );
  });
  if (at < 0) return undefined;
  const before = wordsOf(sentenceOf(words.slice(0, at).join(' '))).filter(word => !testWords.subjects.has(word));
  const isWhole = before.length > 2 || before.some(word => testWords.refusals.has(word));
  return isWhole ? name : [...words.slice(at), ...before].join(' ');
}

/** Many tests sign in only to get to what they are about. */
function afterSignIn(steps: readonly LogicStep[]): readonly LogicStep[] {
  const secret = steps.findIndex(isSecret);
  const submit = steps.findIndex((step, at) => at > secret && !isCheck(step) && !isEdit(step));
  const rest = keepSteps(steps, (_, at) => at > submit);
  return secret >= 0 && submit > 0 && !rest.every(isCheck) ? rest : steps;
}

function isSecret({ ways: [way] }: LogicStep): boolean {
  return way?.action === 'edit' && isSecretField(way.widget);
}
