import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../src/support/errors.js';
import { report, type Job, type Result } from '../android/forms/results.js';
import { requireInstallation } from '../android/installation.js';
import type { Suite } from '../support/suite.js';
import { runInWorkers } from '../support/workers.js';
import { contenders } from '../web/contenders.js';

/** Forms passed in other people's APKs, on Android's own code. */
export const run: Suite = async ({ apks, parts, contenders: chosen = 'hello,keywords,classic,appium', verbose }) => {
  if (!apks) throw badUsage('This suite needs APKs.', 'Pass --apks DIR; see docs/real-android.md.');
  const entrants = contenders.filter(({ name }) => name !== 'model' && chosen.split(',').includes(name));
  if (!entrants.length)
    throw badUsage('There is no such contender.', 'Choose from hello, keywords, classic and appium.');
  const jobs = (['tuning', 'sealed'] as const)
    .filter(part => parts?.split(',').includes(part) ?? true)
    .flatMap(part =>
      apksIn(apks, part).map((path): Job => ({ path, part, contenders: entrants.map(({ name }) => name) })),
    );
  if (!jobs.length)
    throw badUsage(`There is no APK to run in ${apks}.`, 'Put them in it, or in its tuning and sealed.');
  requireInstallation();

  const results = await runInWorkers<Job, Result>(jobs, {
    script: 'bench/android/forms/worker.ts',
    // Each app has a sandbox of its own.
    isOffline: () => false,
    onResult: result => showProgress(result, verbose),
  });
  return report(results, entrants);
};

/** Those that lie in the folder itself count as tuning. */
function apksIn(root: string, part: Job['part']): string[] {
  const folders = [join(root, part), ...(part === 'tuning' ? [root] : [])].filter(folder => existsSync(folder));
  const paths = folders.flatMap(folder => readdirSync(folder).map(name => resolve(folder, name)));
  return paths.filter(path => path.endsWith('.apk')).sort();
}

/** A sealed app shows in the totals alone. */
function showProgress({ path, part, forms }: Result, verbose: boolean): void {
  if (part === 'sealed') {
    console.error('A sealed app is done.');
    return;
  }
  if (!forms?.length) console.error(`${basename(path)}: ${forms ? 'no form was found' : 'it did not start'}`);
  for (const { name, trials } of forms ?? [])
    for (const [contender, { passedAt, journal }] of Object.entries(trials)) {
      console.error(
        `${contender}: ${basename(path)}, ${name}: ${passedAt ? `passed at submit ${passedAt}` : 'failed'}`,
      );
      if (verbose && passedAt !== 1) console.error(journal.join('\n'));
    }
}

function badUsage(message: string, remedy: string): InputError {
  return new InputError(message, { code: 'bad-usage', remedy });
}
