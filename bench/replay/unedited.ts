import { basename } from 'node:path';
import { table } from '../../src/cli/output.js';
import { entrantsOf } from '../explore/tournament.js';
import { installFaketime } from '../support/faketime.js';
import { fraction, groupBy, share, sum, type Suite } from '../support/suite.js';
import { refuseDetail } from '../support/totals-only.js';
import { runInWorkers } from '../support/workers.js';
import type { Job, Result } from './unedited-worker.js';

const defaultSteps = { virtual: 300, web: 100, apk: 60 };

/** The tests of `explore auto` as they are exported: whether they pass, and whether they fail when the app breaks. */
export const measureUnedited: Suite = async options => {
  refuseDetail(options);
  const { sealed = false, verbose, traces, steps, replays = '10', seeds = '1', workers, minutes } = options;
  const jobs = (await entrantsOf(options)).flatMap(entrant =>
    Array.from({ length: Number(seeds) }, (_, at): Job => {
      const budget = Number(steps) || defaultSteps[entrant.kind];
      return { ...entrant, seed: at + 1, steps: budget, replays: Number(replays), verbose, traces };
    }),
  );
  if (jobs.some(({ kind }) => kind !== 'virtual')) await installFaketime();
  const end = performance.now() + Number(minutes ?? Infinity) * 60_000;
  let begun = 0;
  const results = await runInWorkers<Job, Result>(jobs, {
    script: 'bench/replay/unedited-worker.ts',
    isOffline: ({ kind }) => kind === 'web',
    isSealed: sealed,
    mayStart: () => performance.now() < end && ++begun > 0,
    ...(Number(workers) >= 1 && { count: Number(workers) }),
    onResult: ({ app, tests }) => console.error(sealed ? 'A run is done.' : `${basename(app)}: ${tests} tests`),
  });
  const apps = [...(sealed ? [] : groupBy(results, ({ app }) => basename(app))), ['all', results] as const];
  const rows = apps.map(([name, some]) => [name, ...Object.values(countsOf(some)).map(pair => share(...pair))]);
  const bugs = results.flatMap(result => result.bugs);
  const kinds = groupBy(bugs, ({ kind, aside }) => (aside ? `${kind}, ${aside}` : kind)).map(([kind, some]) => [
    kind,
    share(caught(some), some.length),
  ]);
  console.log(`${begun} of ${jobs.length} runs began, and ${results.length} ended.\n`);
  console.log(
    `${table([['App', `Pass ${replays} replays`, 'Bugs caught', 'Of explored functions', 'Crashes with a test'], ...rows])}\n`,
  );
  console.log(`${table([['Bug', 'Caught'], ...kinds])}\n`);
  const errors = groupBy(
    results.flatMap(result => result.errors),
    String,
  ).map(([kind, some]) => [kind, `${some.length}`]);
  if (errors.length) console.log(`${table([['Error', 'Runs'], ...errors])}\n`);
  if (errors.length && !sealed) process.exitCode = 1;
  const totals = countsOf(results);
  return {
    uneditedPass: fraction(...totals.passes),
    uneditedBugsCaught: fraction(...totals.bugs),
    uneditedBugsOfFunctionsCaught: fraction(...totals.ofFunctions),
  };
};

function caught(bugs: Result['bugs']): number {
  return bugs.filter(({ isCaught }) => isCaught).length;
}

function countsOf(
  results: readonly Result[],
): Record<'passes' | 'bugs' | 'ofFunctions' | 'crashes', [part: number, whole: number]> {
  const bugs = results.flatMap(result => result.bugs);
  const ofFunctions = bugs.filter(({ aside }) => !aside);
  return {
    passes: [sum(results, ({ steady }) => steady), sum(results, ({ tests }) => tests)],
    bugs: [caught(bugs), bugs.length],
    ofFunctions: [caught(ofFunctions), ofFunctions.length],
    crashes: [sum(results, ({ crashTests }) => crashTests), sum(results, ({ crashes }) => crashes)],
  };
}
