import { InputError } from '../../src/support/errors.js';
import { goals, type WebGoal } from '../goals/goals.js';
import { report, reportSealed, succeeded, type Job, type Result } from '../goals/results.js';
import { groupBy, type Suite } from '../support/suite.js';
import { refuseDetail } from '../support/totals-only.js';
import { runInWorkers } from '../support/workers.js';
import { installAll } from '../web/install.js';
import { sealedGoals } from '../web/sealed/index.js';

/** Generates a test for each goal on the third-party web apps, and asks the app whether the goal was done. */
export const run: Suite = async options => {
  refuseDetail(options);
  const { web, verbose, sealed = false, workers } = options;
  const all = sealed ? sealedGoals : goals;
  const chosen = typeof web === 'string' ? [...new Set(web.split(',').flatMap(goalsNamed))] : all;
  await installAll(undefined, [...new Set(chosen.map(({ app }) => app))]);
  const byApp = groupBy(chosen, ({ app }) => app.name);
  const jobs = byApp.map(([, own]): Job => ({ goals: own.map(goal => all.indexOf(goal)), sealed }));
  const results = await runInWorkers<Job, Result>(jobs, {
    script: 'bench/goals/worker.ts',
    // The model's server is on this machine's loopback, which a namespace would not see.
    isOffline: () => !process.env.FILLIP_MODEL_URL,
    isSealed: sealed,
    ...(Number(workers) >= 1 && { count: Number(workers) }),
    onResult: sealed ? () => undefined : result => showProgress(result, verbose),
  });
  return sealed ? reportSealed(results, all.length) : report(results, all);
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

function showProgress(result: Result, verbose: boolean): void {
  const { app, text } = goals[result.goal] as WebGoal;
  const verdict = succeeded(result) ? 'succeeded' : result.isWritten ? 'FALSE CLAIM' : 'failed';
  console.error(`${app.name}, ${text}: ${verdict} in ${result.seconds} s${result.why && `; ${result.why}`}`);
  if (verbose) console.error(result.journal.join('\n'));
}
