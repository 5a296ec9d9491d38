import type { WidgetDescription } from '../logic.js';
import type { Similarity } from '../similarity.js';
import { comparedTexts, evidenceFor, weigh, type Clue } from './evidence.js';
import { profileOf } from './profile.js';

/**
 * Above `sure` the best match is nearly always right. Below `plausible` the screen most likely has no counterpart.
 * `likely` lies halfway between them.
 */
export const thresholds = { sure: 0.75, likely: 0.525, plausible: 0.3 };

/** As `npm run bench -- matching --verbose` fits them. */
const weights: Readonly<Record<Clue, number>> = {
  bestName: 0.057,
  caption: 0.062,
  allNames: 0.056,
  id: 0.06,
  head: 0.054,
  effect: 0.127,
  inContext: 0.139,
  position: 0.118,
  activity: 0.129,
  role: 0.054,
  isKnown: 0.078,
  shape: 0.068,
};

/** How likely each candidate is to do what the source does, from 0 to 1. No score depends on the other candidates. */
export function scoreWidgets(
  source: WidgetDescription,
  candidates: readonly WidgetDescription[],
  similarity: Similarity,
): number[] {
  const profile = profileOf(source);
  return candidates.map(candidate => weigh(evidenceFor(profile, profileOf(candidate), similarity), weights));
}

/** What `scoreWidgets` will compare, for `Similarity.prepare`. */
export function textsOf(descriptions: readonly WidgetDescription[]): string[] {
  return [...new Set(descriptions.flatMap(description => comparedTexts(profileOf(description))))].filter(Boolean);
}
