import { wordsOf } from '../../context/language/words.js';
import { Labeller } from '../labels/labeller.js';
import type { Library } from '../library/library.js';
import type { Logic } from '../logic.js';
import { merge, starterUsages, usageOf, type UsageModel } from './usages.js';

export interface KnownUsage {
  model: UsageModel;
  isStarter: boolean;
  /** How many of the user's entries are in it. */
  taught: number;
}

const labellers = new WeakMap<Library, Labeller>();

/** It has the corrections that are kept beside the library. */
export function labellerOf(library: Library): Labeller {
  const labeller = labellers.get(library) ?? new Labeller(library.dataDir);
  labellers.set(library, labeller);
  return labeller;
}

/** "Add Cart" and "add_cart" are `add-cart`. */
export function usageNameOf(words: string): string {
  return wordsOf(words).join('-');
}

export function usageNames(library: Library): string[] {
  const taught = library.entries().flatMap(({ usage }) => usage ?? []);
  return [...new Set([...starterUsages().map(({ name }) => name), ...taught])];
}

/** The union of the starter's model and those of the user's entries. */
export function usageCalled(name: string, library: Library): KnownUsage | undefined {
  const starters = starterUsages().filter(model => model.name === name);
  const entries = library.entries().filter(({ usage }) => usage === name);
  for (const entry of entries) checkLabels(entry, labellerOf(library));
  const models = [...starters, ...entries.map(entry => usageOf(name, entry, labellerOf(library)))];
  return models.length ? { model: merge(models), isStarter: starters.length > 0, taught: entries.length } : undefined;
}

/** The user may have edited them. */
function checkLabels({ steps, endScreen }: Logic, labeller: Labeller): void {
  for (const screen of [...steps.map(step => step.screen), endScreen]) if (screen) labeller.check('screen', screen);
  for (const { widget } of steps.flatMap(({ ways }) => ways)) if (widget?.is) labeller.check('widget', widget.is);
}

/**
 * A goal names a usage by its very name, or in words once the user has taught it.
 * Otherwise the library's logic is the better guide, as it has assertions.
 */
export function usageNamedBy(goal: string, library: Library): string | undefined {
  const names = usageNames(library);
  if (names.includes(goal.trim())) return goal.trim();
  const said = usageNameOf(goal);
  const taught = new Set(library.entries().flatMap(({ usage }) => usage ?? []));
  return [...taught].find(name => {
    const { summary = '', aliases = [] } = usageCalled(name, library)?.model ?? {};
    return [name, summary, ...aliases].some(words => usageNameOf(words) === said);
  });
}
