import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { readJournal } from '../../src/journal/journal.js';
import { openDatabase } from '../../src/store/database.js';
import { Store } from '../../src/store/store.js';
import { messageOf } from '../../src/support/errors.js';
import { isObject } from '../../src/support/json.js';
import { Random } from '../../src/support/random.js';
import { plainEnv, Refusal, startServer } from '../support/server-process.js';
import { Explorer, jsonCall } from './explorer.js';

const callers = 8;
const longestLifeMs = 1000;

export interface Kills {
  kills: number;
  /** Further ones, before the daemon was ready. */
  killsAtStart: number;
  answeredSteps: number;
  lostSteps: number;
  failures: number;
  /** What SQLite's own check says of the store. */
  integrity: string;
}

interface Answered {
  session: string;
  number: number;
  content: object;
}

/** Kills a busy daemon again and again. The same sessions go on with each new one. `args` start it on `folder`. */
export async function runKills(args: string[], folder: string, kills: number): Promise<Kills> {
  const random = new Random('kills');
  const answered: Answered[] = [];
  const counts = { killsAtStart: 0, failures: 0 };
  let onAnswer = (): void => undefined;
  const explorers = Array.from({ length: callers }, (_, seed) => {
    const explorer = new Explorer(seed);
    explorer.onStep = (number, content) => {
      answered.push({ session: explorer.session ?? '', number, content });
      onAnswer();
    };
    return explorer;
  });

  for (let kill = 1; kill <= kills; kill++) {
    const daemon = await startServer(args, folder);
    const call = jsonCall((path, body) => daemon.call(path, body));
    const life = new AbortController();
    const firstAnswer = new Promise<void>(resolve => (onAnswer = resolve));
    const work = Promise.all(
      explorers.map(async explorer => {
        try {
          for (;;) await explorer.turn(call);
        } catch (error) {
          if (life.signal.aborted && !(error instanceof Refusal)) return;
          counts.failures++;
          console.error(messageOf(error));
        }
      }),
    );
    await Promise.race([firstAnswer, work]);
    await sleep(random.integer(0, longestLifeMs));
    life.abort();
    await daemon.stop('SIGKILL');
    await work;
    if (kill % 10 === 0) {
      const timeout = random.integer(1, Math.round(daemon.readyMs));
      const { stdout } = spawnSync(process.execPath, args, {
        cwd: folder,
        env: plainEnv(),
        timeout,
        killSignal: 'SIGKILL',
      });
      if (!stdout.length) counts.killsAtStart++;
    }
  }
  const lostSteps = missingFrom(folder, answered).length;
  return { kills, ...counts, answeredSteps: answered.length, lostSteps, integrity: integrityOf(folder) };
}

/** A step whose number was given out twice was lost in between, whatever the store holds now. */
function missingFrom(folder: string, answered: readonly Answered[]): Answered[] {
  const store = new Store(folder);
  const stored = new Map<string, object>();
  for (const session of new Set(answered.map(({ session }) => session)))
    for (const step of readJournal(store, session))
      if (!step.screen || store.screen(step.screen)) stored.set(`${session} ${step.number}`, step);
  store.close();
  return answered.filter(({ session, number, content }) => {
    const step = stored.get(`${session} ${number}`);
    stored.delete(`${session} ${number}`);
    return !holds(step, content);
  });
}

function holds(whole: unknown, part: unknown): boolean {
  if (!isObject(whole) || !isObject(part)) return part === undefined || isDeepStrictEqual(whole, part);
  return Object.entries(part).every(([key, value]) => holds(whole[key], value));
}

function integrityOf(folder: string): string {
  const database = openDatabase(folder);
  const verdict = database.pragma('integrity_check', { simple: true }) as string;
  database.close();
  return verdict;
}
