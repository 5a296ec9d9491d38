// The words of a task that a test of the same function accounts for.
import { wordsOf } from '../../../context/language/words.js';
import { nameOf } from '../../../guide/abstraction/steps.js';
import type { Precedent } from '../../../guide/goal/task.js';
import { leadingVerb } from '../../../guide/goal/verbs.js';
import { says, type Word } from '../reading/sentence.js';

/** Two words that begin with this many of the same letters, and differ by a few at their ends, are of one family. */
const [shortestRoot, longestEnding] = [5, 3];

/** Whether a word only names the function. Where the test `hasChosen` something more, "an expense" may stand for that. */
export function namesFunction(
  { text, sort }: Word,
  { says: summary, name, ways, act }: Precedent,
  hasChosen: boolean,
): boolean {
  const words = name.split(' ');
  const [verb = '', noun = ''] = [words[0], words.at(-1)];
  // A word that a button on the way has too stands for no choice.
  const captions = ways.slice(0, act + 1).flatMap(({ action, widget }) => (action === 'click' ? nameOf(widget) : []));
  const led = wordsOf(summary).filter(word => captions.some(caption => hasKinOf(caption, word)));
  return (
    sort === 'plain' && [hasChosen ? '' : noun, leadingVerb(verb) ? verb : '', ...led].some(own => hasKinOf(own, text))
  );
}

/** "Absence" for "absent", and "arrival" for "arrive". */
export function hasKinOf(text: string, word: string): boolean {
  const root = word.toLowerCase().slice(0, Math.max(shortestRoot, word.length - longestEnding));
  const isKin = (own: string): boolean => own.startsWith(root) && own.length - root.length <= longestEnding;
  return says(text, word) || (root.length >= shortestRoot && wordsOf(text).some(isKin));
}
