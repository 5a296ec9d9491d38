import { enter, type Contender, type Reach } from './contenders.js';
import { budgets } from './contests.js';
import type { Entrant } from './subjects.js';

// Some contenders on one app, each on a new copy of it. Prints a line a run.

export interface Job extends Entrant {
  contenders: Contender[];
  /** In place of each explorer's budget. */
  steps: number | undefined;
  seeds: number;
  verbose: boolean;
}

export interface Result extends Entrant, Reach {
  contender: Contender;
}

const { kind, app, contenders, steps, seeds, verbose } = JSON.parse(process.argv[2] ?? '{}') as Job;
const log = (line: string): void => {
  if (verbose) console.error(line);
};

for (let seed = 1; seed <= seeds; seed++) {
  let monkeysEvents = steps ?? budgets.monkey[kind];
  for (const contender of contenders) {
    const events = contender.startsWith('monkey') ? monkeysEvents : (steps ?? budgets.droidbot[kind]);
    const reach = await enter(contender, { kind, app }, { seed, events, log });
    // Alone, it also gets the events that Fillip's actions came to.
    if (contender === 'monkey+fillip') monkeysEvents = reach.events;
    console.log(JSON.stringify({ kind, app, contender, ...reach } satisfies Result));
  }
}
