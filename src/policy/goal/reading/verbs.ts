// The verbs of a sentence that is read against a screen.
import { hasIntent, leadingVerb, type Intent } from '../../../guide/goal/verbs.js';
import { readingWords } from './reading-words.js';
import { textOf, type Sentence, type Word } from './sentence.js';
import { pattern } from '../../../context/language/word-lists.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';

interface Verb {
  words: string;
  rest: string;
  intent: Intent | undefined;
}

/** A word that the rules do not know is the verb too, if it opens the sentence and no article does. */
export function verbOf({ words, text }: Sentence): Verb | undefined {
  const [first, ...others] = words;
  const known = leadingVerb(text);
  if (known) return known;
  return first && ![goalWords.articles, goalWords.subjects, goalWords.links].some(list => list.has(first.text))
    ? { words: first.text.toLowerCase(), rest: textOf(others), intent: undefined }
    : undefined;
}

/** Any form is filled in to add or to change something, so no screen need have those verbs. */
export function takeVerbs(sentence: Sentence): void {
  for (const part of new Set(sentence.words.map(word => word.part))) {
    const own = sentence.words.filter(word => word.part === part && !goalWords.and.has(word.text));
    const verb = leadingVerb(textOf(own));
    const isPlain =
      hasIntent(verb, 'add', 'change', 'type', 'choose', 'use', 'save', 'get', 'book', 'start', 'turn-on', 'mark') ||
      (readingWords.arranging.has(verb?.words) && !readingWords.denying.has(verb?.words));
    // "Leaving the rest as it is" asks for nothing to be entered.
    if (verb && isPlain && (verb.isPlain || !part)) sentence.give('label', wordsBefore(verb.rest, own));
  }
}

/** "Register a pet" makes one, and "dim it to 35%" sets a value, whatever else those verbs may mean. */
export function takeOwnVerb(sentence: Sentence, kind: 'add' | 'set'): void {
  const [first, second] = sentence.words;
  if (!first || !second || readingWords.denying.has(first.text)) return;
  const makes = goalWords.indefinite.has(second.text) && taskWords.making.has(first.text);
  const sets =
    !leadingVerb(first.text) && goalWords.afterVerb.has(second.text) && pattern` ${goalWords.to} `.test(sentence.text);
  if (kind === 'add' ? makes : sets) sentence.give('label', [first]);
}

function wordsBefore(rest: string, words: readonly Word[]): Word[] {
  return words.filter((word, at) => word.sort === 'plain' && textOf(words.slice(at)).length > rest.length);
}

/** "Skipped" of "skip", and "taken" of "take". */
export function isDoneForm(word: string, verb: string): boolean {
  return (
    verb.length > 2 && pattern`^${verb.replace(/e$/, '').replace(/\W/g, '')}\w?${readingWords.doneEndings}$`.test(word)
  );
}
