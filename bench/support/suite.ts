import { readFileSync } from 'node:fs';
import { InputError } from '../../src/support/errors.js';

export interface SuiteOptions {
  /** A folder of benchmark data, laid out as the head of each suite says. */
  data: string | undefined;
  /** Also list each miss. */
  verbose: boolean;
  /** Run the third-party web apps, or only these. */
  web?: string | true;
  /** Run the sealed web apps in place of the others, and show only totals. */
  sealed?: boolean;
  /** The checkouts of the apps whose strings the guard's cases use. */
  apps?: string;
  /** A folder of third-party APKs. */
  apks?: string;
  /** A folder of phones' recordings, and one of Android's touch indicators. */
  recordings?: string;
  drawables?: string;
  only?: string;
  /** Run the goals on virtual apps, or only these. */
  virtual?: string | true;
  /** A folder with `goals.tsv` and `apps`. */
  cases?: string;
  quick?: boolean;
  traces?: string;
  relay?: string;
  keep?: string;
  notes?: boolean;
  past?: string;
  from?: string;
  ablate?: 'retrieval';
  workers?: string;
  contenders?: string;
  seeds?: string;
  steps?: string;
  minutes?: string;
  replays?: string;
  tries?: string;
  write?: boolean;
  every?: string;
  screens?: string;
  parts?: string;
  scale?: string;
  app?: string;
  watch?: string;
  locale?: string;
  alone?: boolean;
}

/** Prints its tables, and returns the figures for the last line. */
export type Suite = (options: SuiteOptions) => Promise<Record<string, unknown>>;

export function requireData({ data }: SuiteOptions): string {
  if (data) return data;
  throw new InputError('This suite needs data.', {
    code: 'bad-usage',
    remedy: "Pass --data DIR, laid out as the head of the suite's file in bench/suites says.",
  });
}

export function readJsonLines<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter(line => line.trim())
    .map(line => JSON.parse(line) as T);
}

/** To four places; null where there is nothing to divide by. */
export function fraction(part: number, whole: number): number | null {
  return whole ? Math.round((part / whole) * 1e4) / 1e4 : null;
}

export function share(part: number, whole: number): string {
  return whole ? `${part}/${whole} ${((part / whole) * 100).toFixed(1)}%` : '-';
}

export function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * rank))] ?? NaN;
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}
