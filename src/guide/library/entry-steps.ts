import { reduce, setupOf } from '../abstraction/reduce.js';
import { keepSteps, mapWays, removesItem } from '../abstraction/steps.js';
import type { LogicStep, Way } from '../logic.js';
import { thing, type LibraryEntry } from './entry.js';

/** An entry's steps for a noun. With `hasItem`, they do not make the item that they work on. */
export function stepsOf(entry: LibraryEntry, noun: string, hasItem: boolean): LogicStep[] {
  const all = entry.isStarter ? entry.steps : reduce(entry);
  const setup = hasItem ? (entry.setup ?? setupOf(all)) : 0;
  const steps = keepSteps(all, (_, at) => at >= setup);
  return entry.isStarter ? mapWays(steps, way => named(way, noun)) : steps;
}

/** A test of adding may end by removing its item again. This drops those steps. */
export function withoutCleanUp(entry: LibraryEntry): LibraryEntry {
  const steps = entry.isStarter ? [] : reduce(entry);
  const setup = setupOf(steps);
  return setup && removesItem(steps) ? { ...entry, steps: steps.slice(0, setup), setup: 0 } : entry;
}

export function worksOnItem(entry: LibraryEntry): boolean {
  return (entry.setup ?? setupOf(reduce(entry))) > 0;
}

function named(way: Way, noun: string): Way | Way[] {
  const key = way.action === 'edit' ? 'label' : 'text';
  const name = way.widget?.[key];
  if (!name?.includes(thing)) return way;
  return noun ? { ...way, widget: { ...way.widget, [key]: name.split(thing).join(noun) } } : [];
}
