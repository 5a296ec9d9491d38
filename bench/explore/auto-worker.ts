import { exploreAlone } from './contests.js';
import { Rig } from './rig.js';
import { virtualSubject, webSubject } from './subjects.js';

// Fillip's own explorer on one app. Prints one line.

export interface Job {
  app: string;
  isWeb: boolean;
  steps: number;
  verbose: boolean;
}

export interface Result extends Job {
  screens: number;
  forms: number;
  crashes: number;
  actions: number;
}

const job = JSON.parse(process.argv[2] ?? '{}') as Job;
const subject = job.isWeb ? await webSubject(job.app) : virtualSubject(job.app);
const rig = await Rig.start(subject);
try {
  const log = (line: string): void => {
    if (job.verbose) console.error(line);
  };
  const { forms, actions } = await exploreAlone({ rig, seed: 1, events: job.steps, log });
  const passed = forms.filter(({ result }) => result === 'accepted').length;
  const reach = { screens: subject.screens().size, forms: passed, crashes: rig.crashes.size, actions: actions.fillip };
  console.log(JSON.stringify({ ...job, ...reach } satisfies Result));
} finally {
  await rig.close();
}
