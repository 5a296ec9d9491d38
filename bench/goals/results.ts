import { table } from '../../src/cli/output.js';
import { fraction, groupBy, share } from '../support/suite.js';
import type { Attempt } from './attempt.js';
import type { WebGoal } from './goals.js';

export interface Job {
  /** Indexes into the goals. */
  goals: number[];
  sealed: boolean;
}

export interface Result extends Attempt {
  /** Its index. */
  goal: number;
  seconds: number;
  /** The app could not be set up, which says nothing about Fillip. */
  isBroken?: boolean;
}

export const succeeded = ({ isWritten, isDone }: Result): boolean => isWritten && isDone;

/** Prints the tables, and returns the figures. */
export function report(results: Result[], goals: readonly WebGoal[]): Record<string, unknown> {
  const goalOf = ({ goal }: Result): WebGoal => goals[goal] as WebGoal;
  printTable('App', [...groupBy(results, result => goalOf(result).app.name), ['all', results]]);
  printTable(
    'Kind',
    groupBy(results, result => goalOf(result).kind),
  );
  return summarise(results);
}

/** Totals alone. Of `goalCount` goals, those that were not set up or gave no result are counted apart. */
export function reportSealed(results: Result[], goalCount: number): Record<string, unknown> {
  const tried = results.filter(({ isBroken }) => !isBroken);
  const notRun = goalCount - tried.length;
  printTable('Goals', [['sealed', tried]]);
  if (notRun) console.log(`${notRun} of the ${goalCount} goals could not be run, and are not in these totals.\n`);
  return { ...summarise(tried), notRun };
}

function summarise(results: readonly Result[]): Record<string, unknown> {
  const counts = countsOf(results);
  const mean = (key: 'calls' | 'tokens'): number | null =>
    fraction(
      results.reduce((sum, result) => sum + result[key], 0),
      results.length,
    );
  console.log(`A test took ${mean('calls')} model calls and ${mean('tokens')} tokens on average.\n`);
  return {
    ...counts,
    success: fraction(counts.succeeded, counts.goals),
    meanCalls: mean('calls'),
    meanTokens: mean('tokens'),
  };
}

function countsOf(
  results: readonly Result[],
): Record<'goals' | 'succeeded' | 'falseClaims' | 'written' | 'replayed', number> {
  const written = results.filter(({ isWritten }) => isWritten);
  return {
    goals: results.length,
    succeeded: results.filter(succeeded).length,
    falseClaims: written.filter(({ isDone }) => !isDone).length,
    written: written.length,
    replayed: written.filter(({ replays }) => replays).length,
  };
}

function printTable(heading: string, groups: [string, Result[]][]): void {
  const rows = groups.map(([name, group]) => {
    const { goals, succeeded, falseClaims, written, replayed } = countsOf(group);
    return [name, share(succeeded, goals), String(falseClaims), share(replayed, written)];
  });
  console.log(`${table([[heading, 'Succeeded', 'False claims', 'Tests that replay'], ...rows])}\n`);
}
