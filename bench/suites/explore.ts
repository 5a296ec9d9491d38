import { table } from '../../src/cli/output.js';
import { dataFiles } from '../../src/support/data-files.js';
import { timeDroidBot } from '../explore/added-time.js';
import { budgets, runnableContests, type Contest } from '../explore/contests.js';
import { installWebApps } from '../explore/subjects.js';
import type { Job, Result } from '../explore/worker.js';
import { fraction, groupBy, type Suite } from '../support/suite.js';
import { runInWorkers } from '../support/workers.js';

const titles = { monkey: 'Monkey (simulated)', droidbot: 'DroidBot (real)' };
const timedEvents = 30;

export const run: Suite = async ({ web, contenders, seeds = '5', verbose }) => {
  const explorers = runnableContests().filter(name => !contenders || contenders.split(',').includes(name));
  const apps = web ? await installWebApps(web) : [...dataFiles('apps').keys()];
  const isWeb = Boolean(web);
  const jobs = explorers.flatMap(explorer =>
    apps.map((app): Job => {
      const events = budgets[explorer][isWeb ? 'web' : 'virtual'];
      return { explorer, app, isWeb, events, seeds: Number(seeds), verbose };
    }),
  );
  const results = await runInWorkers<Job, Result>(jobs, {
    script: 'bench/explore/worker.ts',
    isOffline: () => isWeb,
    // DroidBot sleeps through much of its time.
    count: 6,
    onResult: ({ explorer, app, seed, alone, beside }) =>
      console.error(`${explorer}, ${app}, seed ${seed}: ${alone.screens} screens alone, ${beside.screens} with Fillip`),
  });

  const rows = groupBy(results, ({ explorer }) => titles[explorer]).flatMap(([title, all]) =>
    [...groupBy(all, ({ app }) => app), ['all', all] as const].map(([app, some]) => [title, app, ...cellsOf(some)]),
  );
  const headings = ['Screens alone', 'with Fillip', 'Gain', 'Crashes alone', 'with Fillip'];
  console.log(`Means of ${seeds} seeds\n\n${table([['Explorer', 'App', ...headings], ...rows])}\n`);
  const gainFor = (name: Contest): number | null => gainOf(results.filter(({ explorer }) => explorer === name));
  const [waited, spent] = explorers.includes('droidbot') && !isWeb ? await timeEach(apps) : [0, 0];
  const droidbotAddedTime = fraction(waited, spent - waited);
  if (spent) console.log(`DroidBot waited ${waited.toFixed(1)} s for Fillip in ${spent.toFixed(0)} s.\n`);
  return {
    apps: isWeb ? 'web' : 'virtual',
    droidbotGain: gainFor('droidbot'),
    monkeyGain: gainFor('monkey'),
    droidbotAddedTime,
  };
};

/** One at a time, so that they do not compete for the cores. */
async function timeEach(apps: readonly string[]): Promise<[waited: number, total: number]> {
  let [waited, spent] = [0, 0];
  for (const app of apps) {
    const [own, all] = await timeDroidBot(app, timedEvents);
    [waited, spent] = [waited + own, spent + all];
  }
  return [waited, spent];
}

function total(results: readonly Result[], side: 'alone' | 'beside', what: 'screens' | 'crashes'): number {
  return results.reduce((sum, result) => sum + result[side][what], 0);
}

function gainOf(results: readonly Result[]): number | null {
  const alone = total(results, 'alone', 'screens');
  return fraction(total(results, 'beside', 'screens') - alone, alone);
}

function cellsOf(results: readonly Result[]): string[] {
  const means = (what: 'screens' | 'crashes'): string[] =>
    (['alone', 'beside'] as const).map(side => (total(results, side, what) / (results[0]?.seeds ?? 1)).toFixed(1));
  return [...means('screens'), `${Math.round((gainOf(results) ?? NaN) * 100)}%`, ...means('crashes')];
}
