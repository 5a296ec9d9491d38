import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/support/data-files.js';
import { InputError } from '../../src/support/errors.js';
import type { SuiteOptions } from '../support/suite.js';
import { webApps } from './apps/index.js';
import { contenders } from './contenders.js';
import { installAll } from './install.js';
import { report, type Job, type Result } from './results.js';

const isolation = ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/** Installs the apps, and tries each contender on each, from fresh state. */
export async function runWebForms({
  web,
  contenders: chosen,
  verbose,
}: SuiteOptions): Promise<Record<string, unknown>> {
  const selection =
    typeof web === 'string' ? web.split(',').map(name => name.split(':')) : webApps.map(({ name }) => [name]);
  const entrants = contenders.filter(({ name }) =>
    chosen ? chosen.split(',').includes(name) : name !== 'model' || process.env.FILLIP_MODEL_URL,
  );
  if (!entrants.length)
    throw new InputError('There is no such contender.', { code: 'bad-usage', remedy: 'Add --help for their names.' });
  await installAll(selection.map(([app = '']) => app));
  const canIsolate = spawnSync(isolation[0] ?? '', [...isolation.slice(1), 'true']).status === 0;
  if (!canIsolate)
    console.error("No network namespace can be made here, so only the apps' settings keep them offline.");

  const jobs = selection.flatMap(([app = '', form = '']) =>
    entrants.map(({ name }): Job => ({ app, form, contender: name })),
  );
  const results = new Map(jobs.map(job => [job, [] as Result[]]));
  const work = async (): Promise<void> => {
    for (let job = jobs.shift(); job; job = jobs.shift())
      // The model's server is on this machine's loopback, which a namespace would not see.
      for await (const result of runJob(job, canIsolate && job.contender !== 'model')) {
        results.get(job)?.push(result);
        showProgress(result, verbose);
      }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  return report([...results.values()].flat(), entrants);
}

async function* runJob(job: Job, isIsolated: boolean): AsyncGenerator<Result> {
  const [command, ...args] = [
    ...(isIsolated ? isolation : []),
    process.execPath,
    '--import',
    'tsx',
    packagePath('bench/web/worker.ts'),
    JSON.stringify(job),
  ];
  const child = spawn(command, args, { cwd: packagePath(), stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  for await (const line of createInterface(child.stdout)) yield JSON.parse(line) as Result;
  const [code] = (await exited) as [number];
  if (code !== 0) throw new Error(`${job.app} could not be run.`);
}

function showProgress({ app, form, contender, first, second }: Result, verbose: boolean): void {
  const verdict = ({ passedAt }: Result['first']): string => (passedAt ? `passed at submit ${passedAt}` : 'failed');
  console.error(`${contender}: ${app}, ${form}: ${verdict(first)}${second ? `; second visit ${verdict(second)}` : ''}`);
  if (!verbose) return;
  if (first.passedAt !== 1) console.error(first.journal.join('\n'));
  if (second && second.passedAt !== 1) console.error(['Second visit:', ...second.journal].join('\n'));
}
