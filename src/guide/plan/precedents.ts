// Finds the past tests that are nearest to a task. They are hints: its requirements stay its own.
import { wordsOf } from '../../context/language/words.js';
import { nameOf } from '../abstraction/steps.js';
import type { Precedent, Task } from '../goal/task.js';
import { conceptsOf, coverageOf } from '../lexical/lexical.js';
import type { LibraryEntry } from '../library/library.js';
import { episodesOf, isEntry, isOnePress, same, type Episode } from './episodes.js';
import { isSameFunction, restated } from './restating.js';

/** The share of a word, or of two tasks without their values, from which they are alike. */
const alike = 0.7;
/** The fit from which a test is taken to be of the task's function. */
const leastAlike = { withVerb: 0.35, without: 0.55 };
const [leastFit, mostPrecedents] = [0.25, 3];

/** `own` are the app's tests, whose steps can be followed. The `others` only say what the task's words mean. */
export function withPrecedents(task: Task, own: readonly LibraryEntry[], others: readonly LibraryEntry[]): Task {
  const nearest = nearestTo(task, own);
  const twin = nearest.map(({ episode }) => episode).find(episode => isSameFunction(episode, task));
  const meant = twin ? restated(task, twin) : asElsewhere(task, others);
  const precedents = nearest.slice(0, mostPrecedents).map(({ episode, fit }): Precedent => {
    const { task: past, ways, act } = episode;
    const [text, pastText] = [task.says, past.says].map(withoutLiterals) as [string, string];
    const isWordedAlike = Math.min(coverageOf(text, pastText), coverageOf(pastText, text)) >= alike;
    const isAlike =
      episode === twin ||
      isWordedAlike ||
      fit >= (coverageOf(past.verb, text) >= same ? leastAlike.withVerb : leastAlike.without);
    return {
      says: past.says,
      name: `${past.verb} ${past.thing}`,
      ways,
      act,
      isOnePress: isOnePress(episode),
      fit,
      isAlike,
    };
  });
  const searches = own
    .flatMap(episodesOf)
    .flatMap(({ task: { kind }, ways, act }) =>
      kind === 'search' && isEntry(ways[act]) ? ways.slice(0, act).slice(-1) : [],
    );
  return precedents.length ? { ...meant, precedents, searches: searches.slice(0, mostPrecedents) } : meant;
}

/** The task as other apps' tests of it agree that it is meant. Their buttons may do something else here. */
function asElsewhere(task: Task, tests: readonly LibraryEntry[]): Task {
  const all = tests
    .flatMap(episodesOf)
    .flatMap(episode => (isSameFunction(episode, task) ? restated(task, episode) : []));
  const telling = all.filter(({ verb, isRestated }) => isRestated ?? verb !== task.verb);
  const [best = all[0] ?? task] = telling;
  const agrees = ({ verb, values }: Task): boolean =>
    coverageOf(verb, best.verb) >= same && values.every(({ isName }, at) => isName === best.values[at]?.isName);
  return { ...(telling.every(agrees) ? best : task), button: undefined };
}

/** Those of the tests that do something like the task, the nearest first. */
export function testsLike(task: Task, tests: readonly LibraryEntry[]): LibraryEntry[] {
  return [...new Set(nearestTo(task, tests).map(({ episode }) => episode.test))].slice(0, mostPrecedents);
}

/** A test fits by how much of the task its summary and its widgets say, and by how much of its summary the task says. */
function nearestTo(task: Task, tests: readonly LibraryEntry[]): { episode: Episode; fit: number }[] {
  const episodes = tests.flatMap(episodesOf);
  const texts = episodes.map(({ task: past, ways }) => [past.says, ...ways.map(({ widget }) => nameOf(widget))]);
  const words = [...new Set(wordsOf(task.says.replace(/"[^"]*"/g, '')))].filter(
    word => conceptsOf(word).length && !/\d/.test(word),
  );
  const having = words.map(word => texts.map(own => own.some(text => coverageOf(word, text) >= alike)));
  // A word that many tests have tells little, and one that none has tells nothing.
  const weights = having.map(row => row.filter(Boolean).length).map(count => (count ? 1 / Math.sqrt(count) : 0));
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const scored = episodes.map((episode, at) => {
    const ofTask = weights.reduce((sum, weight, index) => sum + (having[index]?.[at] ? weight : 0), 0) / total;
    const ofSummary = coverageOf(withoutLiterals(episode.task.says), task.says);
    return { episode, fit: (2 * ofTask + ofSummary) / 3, isSame: isSameFunction(episode, task) };
  });
  return scored
    .filter(({ fit, isSame }) => isSame || fit >= leastFit)
    .sort((a, b) => Number(b.isSame) - Number(a.isSame) || b.fit - a.fit)
    .map(({ episode, fit, isSame }) => ({ episode, fit: isSame ? Math.max(fit, alike) : fit }));
}

function withoutLiterals(text: string): string {
  return text.replace(/"[^"]*"|\S*[\d@]\S*|(?<= )\p{Lu}\S*/gu, '');
}
