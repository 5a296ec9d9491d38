import { categories, categoryOf, type Category } from '../context/kinds.js';
import type { Findings } from './findings.js';
import { cases, dropReasons, splits, type Case, type Split } from './pair.js';
import type { Example, Selection } from './select.js';

/** What `dataset.json` holds. */
export interface Manifest {
  /** The version of the format. */
  fillipDataset: 1;
  format: 'chat' | 'completion';
  seed: number;
  files: number;
  pairs: number;
  /** Answers that stand in for a personal detail. */
  replaced: number;
  splits: Record<Split, { pairs: number; apps: number }>;
  cases: Record<Case, number>;
  categories: Record<Category, number>;
  dropped: Record<string, number>;
  broken: Findings['broken'];
}

export function manifestOf(
  { examples, dropped }: Selection,
  { files, broken }: Findings,
  { format, seed }: Pick<Manifest, 'format' | 'seed'>,
): Manifest {
  const by = <Key extends string, T>(
    keys: readonly Key[],
    keyOf: (example: Example) => Key,
    sum: (own: Example[]) => T,
  ): Record<Key, T> =>
    Object.fromEntries(keys.map(key => [key, sum(examples.filter(example => keyOf(example) === key))])) as Record<
      Key,
      T
    >;
  const count = ({ length }: Example[]): number => length;
  const size = (own: Example[]): Manifest['splits'][Split] => ({
    pairs: own.length,
    apps: new Set(own.map(({ pair }) => pair.app)).size,
  });
  const reasons = Object.keys(dropReasons) as (keyof typeof dropReasons)[];
  return {
    fillipDataset: 1,
    format,
    seed,
    files,
    pairs: examples.length,
    replaced: examples.filter(({ pair }) => pair.isReplaced).length,
    splits: by(splits, ({ split }) => split, size),
    cases: by(cases, ({ pair }) => pair.case, count),
    categories: by(categories, ({ pair }) => categoryOf(pair.type), count),
    dropped: Object.fromEntries(reasons.map(reason => [reason, dropped[reason] ?? 0])),
    broken,
  };
}
