import { replay } from '../../src/replay/replay.js';
import { verify } from '../../src/replay/verify.js';
import type { Derived } from '../../src/derive/derive.js';
import type { PhoneOptions } from '../../src/simulator/android/android.js';
import { DataApp } from '../../src/simulator/data-app/data-app.js';
import { readApp } from '../../src/simulator/data-app/load.js';
import type { TestCase } from '../../src/testcase/test-case.js';
import { parseTests } from '../../src/testcase/read-tests.js';
import { writeTests } from '../../src/testcase/write-tests.js';
import { budgets, contests, type Contest } from '../explore/contests.js';
import { Rig } from '../explore/rig.js';
import { virtualSubject } from '../explore/subjects.js';
import { onDevice, replayOptions as defaults } from './bench-device.js';
import { fuzz } from './fuzzer.js';
import { bugsOf, withNewCaptions, withNewIds, type Bug } from './mutants.js';

// Explores one app, exports the session's tests as `--verify` does, and puts them to the test. Prints one line.

export interface Job {
  explorer: Contest | 'fuzzer';
  app: string;
  seed: number;
  verbose: boolean;
}

export interface Result extends Job {
  drafts: number;
  /** Drafts that held at their first replay, as they would be exported with no device. */
  heldAtOnce: number;
  /** Verified. Tests of crashes are not among them, as they must fail. */
  tests: number;
  crashTests: number;
  steps: number;
  passes: Record<'tenTimes' | 'smallScreen' | 'newIds' | 'newCaptions', number>;
  bugs: (Pick<Bug, 'kind' | 'where'> & { isCaught: boolean })[];
}

// The apps are thrown away, and their tests remove items and change settings.
const allow = ['send', 'delete', 'change-account'] as const;
const replayOptions = { ...defaults, permissionsFor: () => ({ allow }) };
const job = JSON.parse(process.argv[2] ?? '{}') as Job;
const definition = readApp(job.app);
const log = (line: string): void => {
  if (job.verbose) console.error(`${job.explorer}, ${job.app}: ${line}`);
};

async function explore(rig: Rig): Promise<Derived> {
  const { explorer, seed } = job;
  const { sessions } = rig.runtime;
  const session =
    explorer === 'fuzzer'
      ? await fuzz(sessions, rig.device.phone, {
          app: definition.package,
          seed,
          allow,
          isOver: actions => actions >= 500,
        })
      : (
          await contests[explorer]({
            rig,
            seed,
            events: budgets[explorer].virtual,
            withFillip: true,
            log: () => undefined,
          })
        ).session;
  return sessions.tests(session ?? '', {});
}

function passes(test: TestCase, app: DataApp, what: string, times = 1, phone: PhoneOptions = {}): Promise<boolean> {
  const run = async (device: Parameters<typeof replay>[1]): Promise<boolean> => {
    for (let time = 0; time < times; time++) {
      const { failure } = await replay(test, device, { ...replayOptions, repairs: what.startsWith('new') });
      if (failure) log(`${test.name}, ${what}: step ${failure.step + 1}: ${failure.message}`);
      if (failure) return false;
    }
    return true;
  };
  return onDevice(app, run, phone);
}

// It stays open while drafts are verified, as their longer ways are read from its store.
const rig = await Rig.start(virtualSubject(job.app));
const { drafts, skipped } = await explore(rig);
for (const { name, why } of skipped) log(`left out ${name}: ${why}`);
const verified: TestCase[] = [];
let heldAtOnce = 0;
for (const draft of drafts) {
  const verdict = await onDevice(new DataApp(definition), device => verify(draft, device, replayOptions));
  if ('why' in verdict) log(`left out ${draft.test.name}: ${verdict.why}\n${writeTests([draft.test])}`);
  else verified.push(verdict.test);
  if ('test' in verdict && verdict.heldAtOnce) heldAtOnce++;
}
await rig.close();
// Through the file format, as a user's tests go.
const text = verified.length ? writeTests(verified) : '';
log(`\n${text}`);
const tests = (text ? parseTests(text, job.app) : [])
  .map(({ test }) => test)
  .filter(({ crash }) => crash === undefined);

const result: Result = {
  ...job,
  drafts: drafts.length,
  heldAtOnce,
  tests: tests.length,
  crashTests: verified.length - tests.length,
  steps: tests.reduce((sum, { steps }) => sum + steps.length, 0),
  passes: { tenTimes: 0, smallScreen: 0, newIds: 0, newCaptions: 0 },
  bugs: [],
};
const visited = new Map<TestCase, ReadonlySet<string>>();
for (const test of tests) {
  const app = new DataApp(definition);
  const display = { width: 720, height: 1280 };
  result.passes.tenTimes += Number(await passes(test, app, 'ten times', 10));
  visited.set(test, app.state.visited);
  result.passes.smallScreen += Number(await passes(test, new DataApp(definition), 'small screen', 1, { display }));
  result.passes.newIds += Number(await passes(test, withNewIds(definition), 'new ids'));
  result.passes.newCaptions += Number(await passes(test, withNewCaptions(definition), 'new captions'));
}
for (const { kind, where, screen, app } of bugsOf(definition)) {
  let [isMet, isCaught] = [false, false];
  for (const test of tests.filter(test => !screen || visited.get(test)?.has(screen))) {
    const mutant = app();
    // With repairs on, as a user runs them: a repair must not cover a bug up.
    isCaught ||= Boolean((await onDevice(mutant, device => replay(test, device, replayOptions))).failure);
    isMet ||= mutant.state.variables.has('planted');
  }
  if (isMet) result.bugs.push({ kind, where, isCaught });
  if (isMet && !isCaught) log(`missed ${kind} at ${where}`);
}
console.log(JSON.stringify(result));
