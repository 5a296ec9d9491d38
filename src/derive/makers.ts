// A text that came into the app by one of the session's forms is there in a test only after that form.
import { memoize } from '../support/once.js';
import { isOn } from './changes.js';
import { isTelling, wordPattern } from './echoes.js';
import { typedIn, type History } from './history.js';
import { usesOf, type Use } from './uses.js';

/** In stops before a form. */
const reach = 200;

/** The last use before a stop that was the first to bring some part of a text into the app. */
export function makersOf(history: History): (text: string, stop: number) => Use | undefined {
  const { stops, screens } = history;
  const wasNew = memoize((value: string): boolean => {
    const first = history.legs.find(leg => typedIn(leg).includes(value))?.from ?? 0;
    const past = stops.slice(Math.max(0, first - reach), first + 1);
    return !past.some(({ screen }) => isOn({ containing: value }, screens(screen)));
  });
  const patternOf = memoize((value: string) => new RegExp(wordPattern([value]), 'iu'));
  return (text, stop) => {
    const made = usesOf(history)
      .filter(({ act }) => act.purpose === 'other' && act.leg.to <= stop)
      .flatMap(use => use.steps.flatMap(typedIn).map(value => ({ use, value })))
      .filter(({ value }) => isTelling(value) && patternOf(value).test(text) && wasNew(value));
    // A title may name an item and what it is in, and a later form may have been given the same text.
    const firsts = made.filter(({ value }, at) => made.findIndex(other => other.value === value) === at);
    return firsts.at(-1)?.use;
  };
}
