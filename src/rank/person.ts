import { onePerWidget, withFirst, type Rankable, type Ranker } from './ranker.js';

export type Suggestion = NonNullable<Rankable['suggestion']>;

/** Gives the suggestion to take, none to leave it to Fillip, or `done` if the goal is reached already. */
export type Chooser = (suggestions: readonly Suggestion[]) => Promise<Suggestion | 'done' | undefined>;

const mostSuggestions = 5;

/** Lets a person, or a program in their place, pick among the few best matches. */
export function personRanker(choose: Chooser): Ranker {
  return {
    async rank(candidates) {
      const offered = candidates.filter(({ suggestion }) => suggestion);
      const shown = onePerWidget(offered, ({ suggestion }) => suggestion?.score ?? 0).slice(0, mostSuggestions);
      const answer = shown.length ? await choose(shown.flatMap(({ suggestion }) => suggestion ?? [])) : undefined;
      const pick =
        answer === 'done'
          ? candidates.find(({ features }) => features.saidDone)
          : shown.find(({ suggestion }) => suggestion === answer);
      return withFirst(candidates, pick, 'person');
    },
  };
}
