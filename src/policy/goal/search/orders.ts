// Tells an order by the shape of its caption, where Fillip does not know what it does.
import { pattern, wordLists } from '../../../context/language/word-lists.js';
import { wordsOf } from '../../../context/language/words.js';
import { goalWords } from '../../../guide/goal/goal-words.js';

const words = wordLists('commands', ['verbs', 'verbEndings', 'nouns', 'particles', 'places']);

/** "Merge duplicates" and "Catch up". "Give a rating" has yet to ask which. */
export function isOrder(caption: string): boolean {
  const [first = '', second] = wordsOf(caption);
  const isVerb =
    words.verbs.has(first) ||
    words.verbs.has(first.replace(pattern`^${goalWords.undoing}`, '')) ||
    (pattern`\w{3}${words.verbEndings}$`.test(first) && !words.nouns.has(first));
  return (isVerb || words.particles.has(second)) && !goalWords.indefinite.has(second);
}

/** "Write off" writes nothing. */
export function endsInParticle(caption: string): boolean {
  return pattern`^\S+ ${words.particles}$`.test(caption);
}

/** Beside an item, "Feature" and "Spike" do something, where "Reviews", "Shipping" and "History" lead somewhere. */
export function mayBeOrder(caption: string): boolean {
  const isPlace = words.places.has(caption) || pattern`(?:[^s]s|${goalWords.gerundEnding})$`.test(caption);
  return /^[A-Za-z]+$/.test(caption) && !isPlace;
}
