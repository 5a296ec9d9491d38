import { contests, type Contest, type Run } from './contests.js';
import { Rig } from './rig.js';
import { virtualSubject, webSubject } from './subjects.js';

// One explorer on one app, for each seed with Fillip and then alone. Prints a line a seed.

export interface Job {
  explorer: Contest;
  app: string;
  isWeb: boolean;
  events: number;
  seeds: number;
  verbose: boolean;
}

export interface Reach extends Omit<Run, 'session'> {
  screens: number;
  crashes: number;
}

export interface Result extends Job {
  seed: number;
  alone: Reach;
  beside: Reach;
}

const job = JSON.parse(process.argv[2] ?? '{}') as Job;

async function reach(seed: number, events: number, withFillip: boolean): Promise<Reach> {
  const subject = job.isWeb ? await webSubject(job.app) : virtualSubject(job.app);
  const rig = await Rig.start(subject);
  const log = (line: string): void => {
    if (job.verbose) console.error(line);
  };
  try {
    const run = await contests[job.explorer]({ rig, seed, events, withFillip, log });
    return { screens: subject.screens().size, crashes: rig.crashes.size, events: run.events };
  } finally {
    await rig.close();
  }
}

for (let seed = 1; seed <= job.seeds; seed++) {
  const beside = await reach(seed, job.events, true);
  console.log(
    JSON.stringify({ ...job, seed, beside, alone: await reach(seed, beside.events, false) } satisfies Result),
  );
}
