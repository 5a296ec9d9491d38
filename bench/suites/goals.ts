import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../src/support/errors.js';
import { chooseGoals, type Choice } from '../goals/cases/index.js';
import { shareOut, type Job } from '../goals/jobs.js';
import { report, verdictOf, type Result } from '../goals/results.js';
import { groupBy, type Suite } from '../support/suite.js';
import { refuseDetail } from '../support/totals-only.js';
import { runInWorkers } from '../support/workers.js';

/** Has Fillip write a test for each goal, and asks the app whether the goal was done. */
export const run: Suite = async options => {
  refuseDetail(options);
  const { web, apks, notes, virtual, cases, only, verbose, traces, sealed = false, quick = false } = options;
  const choice: Choice = {
    sealed,
    ...(web && { web }),
    ...(notes && { notes }),
    ...(virtual && { virtual }),
    ...(only && { only }),
    ...(apks && { apks: resolve(apks) }),
    ...(cases && { cases: resolve(cases) }),
  };
  const goals = chooseGoals(choice);
  for (const [, [first]] of groupBy(goals, ({ app }) => app)) await first?.install();
  // The prompts show the screens, so those of the sealed apps are kept apart.
  const relay = options.relay && resolve(options.relay, sealed ? 'sealed' : '');
  const count =
    Number(options.workers) >= 1 ? Math.floor(Number(options.workers)) : Math.min(availableParallelism(), 4);
  const attemptOptions = {
    isQuick: quick,
    showsScreens: Boolean(traces),
    past: options.past && keptIn(options.past),
    from: options.from && keptIn(options.from),
    keep: options.keep && resolve(options.keep, sealed ? 'sealed' : ''),
    hasNoLibrary: options.ablate === 'retrieval',
  };
  const jobs = shareOut(goals, count).map((share): Job => ({
    choice,
    goals: share,
    options: attemptOptions,
    relay,
  }));
  const results = await runInWorkers<Job, Result>(jobs, {
    script: 'bench/goals/worker.ts',
    // A model's server is on this machine's loopback, which a namespace would not see. A relay is in the worker.
    isOffline: () => Boolean(relay) || !process.env.FILLIP_MODEL_URL,
    isSealed: sealed,
    count,
    onResult(result) {
      if (sealed) return;
      console.error(headingOf(result));
      if (verbose) console.error(result.journal.join('\n'));
      if (traces) writeTrace(result, traces);
    },
  });
  return report(results, goals.length, { sealed, isRelayed: Boolean(relay) });
};

function keptIn(folder: string): string {
  if (existsSync(folder)) return resolve(folder);
  throw new InputError(`There is no folder ${folder}.`, {
    code: 'bad-usage',
    remedy: 'Give a folder with a file, or a folder, of tests for each app.',
  });
}

function headingOf(result: Result): string {
  const { app, text, seconds, looks, why } = result;
  return `${app}, ${text}: ${verdictOf(result)} (${seconds} s, ${looks} looks)${why && `; ${why}`}`;
}

function writeTrace(result: Result, folder: string): void {
  const name = `${result.app} ${result.text}`.toLowerCase().replace(/\W+/g, '-').slice(0, 90).replace(/-$/, '');
  const text = [headingOf(result), '', ...result.journal, ''].join('\n');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.txt`), stripVTControlCharacters(text));
}
