import { table } from '../../src/cli/output.js';
import { InputError } from '../../src/support/errors.js';
import { goals, type WebGoal } from '../goals/goals.js';
import type { Result } from '../goals/worker.js';
import { fraction, groupBy, share, type Suite } from '../support/suite.js';
import { runInWorkers } from '../support/workers.js';
import { installAll } from '../web/install.js';

const succeeded = ({ isWritten, isDone }: Result): boolean => isWritten && isDone;
const goalOf = ({ goal }: Result): WebGoal => goals[goal] as WebGoal;

/** Generates a test for each goal on the third-party web apps, and asks the app whether the goal was done. */
export const run: Suite = async ({ web, verbose }) => {
  const chosen = typeof web === 'string' ? [...new Set(web.split(',').flatMap(goalsNamed))] : goals;
  await installAll(undefined, [...new Set(chosen.map(({ app }) => app))]);
  const jobs = groupBy(chosen, ({ app }) => app.name).map(([, own]) => own.map(goal => goals.indexOf(goal)));
  const results = await runInWorkers<number[], Result>(jobs, {
    script: 'bench/goals/worker.ts',
    // The model's server is on this machine's loopback, which a namespace would not see.
    isOffline: () => !process.env.FILLIP_MODEL_URL,
    onResult: result => showProgress(result, verbose),
  });

  printTable('App', [...groupBy(results, result => goalOf(result).app.name), ['all', results]]);
  printTable(
    'Kind',
    groupBy(results, result => goalOf(result).kind),
  );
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
};

/** `APP`, or `APP:WORDS` for its goals that hold those words. */
function goalsNamed(name: string): WebGoal[] {
  const [app, words = ''] = name.toLowerCase().split(':');
  const named = goals.filter(goal => goal.app.name === app && goal.text.toLowerCase().includes(words));
  if (named.length) return named;
  throw new InputError(`No goal is named by "${name}".`, {
    code: 'bad-usage',
    remedy: 'The apps and their goals are in bench/goals/goals.ts.',
  });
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

function showProgress(result: Result, verbose: boolean): void {
  const { app, text } = goalOf(result);
  const verdict = succeeded(result) ? 'succeeded' : result.isWritten ? 'FALSE CLAIM' : 'failed';
  console.error(`${app.name}, ${text}: ${verdict} in ${result.seconds} s${result.why && `; ${result.why}`}`);
  if (verbose) console.error(result.journal.join('\n'));
}
