// Cuts a test into what it does for each task of its summary: the way there, the act, and what shows that.
import { wordsOf } from '../../context/language/words.js';
import { isSecretField, setupOf } from '../abstraction/reduce.js';
import { isAssertion, mainEditOf, nameOf, referenceOf } from '../abstraction/steps.js';
import { goalWords } from '../goal/goal-words.js';
import { taskWords } from '../goal/task-words.js';
import type { Task } from '../goal/task.js';
import { tasksOf } from '../goal/tasks.js';
import { verbWords } from '../goal/verbs.js';
import { coverageOf } from '../lexical/lexical.js';
import type { LibraryEntry } from '../library/library.js';
import type { Way } from '../logic.js';

/** The share of two words from which they say the same. */
export const same = 0.85;
const mostWays = 40;
/** In words. The box for the terms says more than the button after it. */
const longestSender = 4;

export interface Episode {
  test: LibraryEntry;
  /** As the summary words it. */
  task: Task;
  ways: Way[];
  /** The index of its first entry or, if it enters nothing, of the press that does it. */
  act: number;
  /** It works on an item that the test has made before. */
  hasItem: boolean;
  /** The entries by which the test made its item, and the one of them that gave its name. */
  itemEntries: Way[];
  naming: Way | undefined;
}

const known = new WeakMap<LibraryEntry, Episode[]>();

export function episodesOf(test: LibraryEntry): Episode[] {
  const episodes = known.get(test) ?? cut(test);
  known.set(test, episodes);
  return episodes;
}

function cut(test: LibraryEntry): Episode[] {
  const { summary, steps } = test;
  const all = steps.flatMap(step => step.ways.slice(0, 1));
  const tasks = tasksOf(summary).flatMap(({ task }) => (task.kind === 'expect' ? [] : task));
  const [first, last] = [tasks[0], tasks.at(-1)];
  if (!first || !last) return [];
  const start = tasks.some(({ kind }) => kind === 'sign-in' || kind === 'sign-up') ? 0 : endOfSignIn(all);
  const made = setupOf(steps);
  const itemEntries = all.slice(start, made || undefined).filter(isEntry);
  const naming = itemEntries.find(way => way === all[mainEditOf(steps) ?? -1]) ?? itemEntries[0];
  const episode = (task: Task, given: Way[], hasItem = false): Episode => {
    const ways = given.slice(0, mostWays);
    return { test, task, ways, act: actOf(task, ways), hasItem, itemEntries, naming };
  };
  // "Edit a vehicle" is read as adding one first, which this test does not.
  if (made <= start)
    return tasks.filter(task => !isImplied(task, summary)).map(task => episode(task, all.slice(start)));

  const making = all.slice(start, made);
  // The last press before the form opens that, and those before it lead to the list.
  const toList = making.slice(0, Math.max(0, making.findIndex(isEntry) - 1));
  const adding = first.kind === 'add' && !isImplied(first, summary) ? first : addingOf(last);
  const onItem = tasks.filter(task => task !== adding && !isImplied(task, summary));
  return [episode(adding, making), ...onItem.map(task => episode(task, [...toList, ...all.slice(made)], true))];
}

function isImplied({ says }: Task, summary: string): boolean {
  return says.startsWith(`${verbWords.add.first} `) && !summary.toLowerCase().includes(says.toLowerCase());
}

/** A test that makes a note in order to pin it also shows how a note is made. */
function addingOf({ thing }: Task): Task {
  const verb = verbWords.add.first;
  return { kind: 'add', says: `${verb} ${goalWords.indefinite.first} ${thing}`, verb, thing, values: [], route: [] };
}

/** Many tests sign in only to get to what they are about. */
function endOfSignIn(ways: readonly Way[]): number {
  const secret = ways.findLastIndex(way => isEntry(way) && isSecretField(way.widget));
  const isSender = (way: Way): boolean => isPress(way) && wordsOf(nameOf(way.widget)).length <= longestSender;
  const sent = secret < 0 ? -1 : ways.findIndex((way, at) => at > secret && isSender(way));
  const next = ways.findIndex((way, at) => at > sent && !isAssertion(way));
  return sent < 0 || next < 0 ? 0 : next;
}

function actOf({ verb }: Task, ways: readonly Way[]): number {
  const entry = ways.findIndex(isEntry);
  if (entry >= 0) return entry;
  const isOwn = (way: Way): boolean => isPress(way) && way.shows === undefined;
  const named = ways.findIndex(way => isOwn(way) && coverageOf(verb, nameOf(way.widget)) >= same);
  if (named >= 0) return named;
  const begun = Math.max(
    ways.findIndex(way => referenceOf(way) !== undefined),
    ways.findIndex(way => !isAssertion(way)),
  );
  const end = ways.findIndex((way, at) => at > begun && (isAssertion(way) || way.action === 'back'));
  const presses = ways.slice(0, end < 0 ? undefined : end);
  const last = presses.findLastIndex(isOwn);
  // An "OK" only confirms the press before it.
  const isAnswer = taskWords.agreeing.has(nameOf(presses[last]?.widget));
  const before = presses[last - 1];
  return isAnswer && before && isOwn(before) ? last - 1 : Math.max(0, last);
}

/** A press in the task's own verb does it. So does another, if the test has done nothing else to its item before. */
export function isOnePress({ task, ways, act }: Episode): boolean {
  const isMenu = (name: string): boolean => !/\p{L}/u.test(name) || taskWords.more.openingOf(`${name} `) !== undefined;
  const item = ways.findIndex(way => referenceOf(way) !== undefined);
  const before = ways.slice(item < 0 ? act : item, act).filter(way => isPress(way) && way.shows === undefined);
  const name = nameOf(ways[act]?.widget);
  const isNamed = coverageOf(task.verb, name) >= same;
  // A "Save" has some choices before it.
  const sends = taskWords.saving.openingOf(`${name} `) !== undefined && !isNamed;
  return isPress(ways[act]) && !sends && (isNamed || before.every(({ widget }) => isMenu(nameOf(widget))));
}

/** The press that does it, or that sends what was entered. */
export function buttonOf(episode: Episode): Way | undefined {
  const { task, ways, act } = episode;
  const after = ways.slice(ways.findLastIndex(isEntry) + 1);
  if (!isEntry(ways[act])) return isOnePress(episode) ? ways[act] : undefined;
  const end = after.findIndex(way => !isPress(way));
  const presses = after.slice(0, end < 0 ? undefined : end).filter(way => way.checked === undefined);
  const sends = ({ widget }: Way): boolean =>
    taskWords.saving.openingOf(`${nameOf(widget)} `) !== undefined || coverageOf(task.verb, nameOf(widget)) >= same;
  return presses.find(sends) ?? presses.find(({ widget }) => !/Radio|Check|Switch/.test(widget?.className ?? ''));
}

export function isEntry(way: Way | undefined): boolean {
  return way?.action === 'edit';
}

export function isPress(way: Way | undefined): boolean {
  return way?.action === 'click' && way.widget !== undefined;
}
