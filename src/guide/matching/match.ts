import { wordsOf } from '../../context/language/words.js';
import type { WidgetDescription } from '../logic.js';
import type { Similarity } from '../similarity.js';

/** Above `sure` the best match is nearly always right. Below `plausible` the screen most likely has no counterpart. */
export const thresholds = { sure: 0.75, plausible: 0.3 };

/** How likely each candidate is to do what the source does, from 0 to 1. A score does not depend on the other candidates. */
export function scoreWidgets(
  source: WidgetDescription,
  candidates: readonly WidgetDescription[],
  similarity: Similarity,
): number[] {
  const ours = namesOf(source);
  return candidates.map(candidate => {
    const theirs = namesOf(candidate);
    const best = Math.max(0, ...ours.flatMap(a => theirs.map(b => similarity.between(a, b))));
    const whole = similarity.between(ours.join(' '), theirs.join(' '));
    const around = similarity.between(contextOf(source), contextOf(candidate));
    const sameClass = source.className === candidate.className ? 1 : 0;
    const fit =
      !source.kind || source.kind === candidate.kind ? 1 : [source.kind, candidate.kind].includes('field') ? 0.3 : 0.8;
    return fit * (0.45 * best + 0.45 * whole + 0.05 * around + 0.05 * sameClass);
  });
}

/** What `scoreWidgets` will compare, for `Similarity.prepare`. */
export function textsOf(descriptions: readonly WidgetDescription[]): string[] {
  const texts = descriptions.flatMap(each => [...namesOf(each), namesOf(each).join(' '), contextOf(each)]);
  return [...new Set(texts)].filter(Boolean);
}

function namesOf({ text, description, hint, label, id, icon }: WidgetDescription): string[] {
  return [text, description, hint, label, ...[id, icon].map(name => name && wordsOf(name).join(' '))].flatMap(name =>
    name ? [name] : [],
  );
}

function contextOf({ neighbours = [] }: WidgetDescription): string {
  return neighbours.join(' ');
}
