// Tells an order by the shape of its caption, where Fillip does not know what it does.
import { pattern, wordLists } from '../../../context/language/word-lists.js';
import { wordsOf } from '../../../context/language/words.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import { isWayOut } from '../captions.js';

const words = wordLists('commands', ['verbs', 'verbEndings', 'exceptions', 'particles', 'places']);

/** "Merge duplicates" and "Catch up". "Give a rating" has yet to ask which. */
export function isOrder(caption: string): boolean {
  const verb = leadingVerb(caption);
  const opens = hasIntent(verb, 'add', 'change') && !endsInParticle(caption);
  if (opens || hasIntent(verb, 'sign-up', 'sign-in', 'search', 'back') || isWayOut(caption)) return false;
  const [first = '', second] = wordsOf(caption);
  const isVerb =
    words.verbs.has(first) ||
    words.verbs.has(first.replace(pattern`^${goalWords.undoing}`, '')) ||
    (pattern`\w{3}${words.verbEndings}$`.test(first) && !words.exceptions.has(first));
  return (
    (isVerb || endsInParticle(caption) || (words.particles.has(second) && !goalWords.in.has(second))) &&
    !goalWords.indefinite.has(second)
  );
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
