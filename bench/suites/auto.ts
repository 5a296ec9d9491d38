import { table } from '../../src/cli/output.js';
import { dataFiles } from '../../src/support/data-files.js';
import type { Job, Result } from '../explore/auto-worker.js';
import { budgets } from '../explore/contests.js';
import { installWebApps } from '../explore/subjects.js';
import type { Suite } from '../support/suite.js';
import { runInWorkers } from '../support/workers.js';

/** What Fillip's own explorer reaches, by default in as many actions as `explore` gives DroidBot. */
export const run: Suite = async ({ web, app, steps = budgets.droidbot.web, verbose }) => {
  const apps = web ? await installWebApps(web) : app ? [app] : [...dataFiles('apps').keys()];
  const jobs = apps.map((app): Job => ({ app, isWeb: Boolean(web), steps: Number(steps), verbose }));
  const results = await runInWorkers<Job, Result>(jobs, {
    script: 'bench/explore/auto-worker.ts',
    isOffline: ({ isWeb }) => isWeb,
    onResult: ({ app, screens }) => console.error(`${app}: ${screens} screens`),
  });
  const counted = ['screens', 'forms', 'crashes', 'actions'] as const;
  const totals = counted.map(key => results.reduce((sum, result) => sum + result[key], 0));
  const rows = results.map(result => [result.app, ...counted.map(key => `${result[key]}`)]);
  const headings = ['App', 'Screens', 'Forms passed', 'Crashes', 'Actions'];
  console.log(`${table([headings, ...rows, ['all', ...totals.map(String)]])}\n`);
  return Object.fromEntries(counted.map((key, at) => [key, totals[at]]));
};
