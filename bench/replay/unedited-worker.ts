import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { envNameOf } from '../../src/derive/variables.js';
import { replay, type Replayed } from '../../src/replay/replay.js';
import { parseTests } from '../../src/testcase/read-tests.js';
import type { TestCase } from '../../src/testcase/test-case.js';
import { writeTests } from '../../src/testcase/write-tests.js';
import { exploreAlone } from '../explore/contests.js';
import { Rig } from '../explore/rig.js';
import type { Entrant } from '../explore/subjects.js';
import { skippingClock } from '../support/skipping-clock.js';
import { replayOptions } from './bench-device.js';
import { kindOfError } from './error-kind.js';
import { isSameBug, openSpecimen, type PlantedBug, type Specimen } from './planting/specimen.js';

// Fillip's own explorer explores one app. Its tests, neither verified nor edited, are replayed on a new copy of the app,
// whose server keeps what each replay writes, and then with one bug after another. Prints one line.

export interface Job extends Entrant {
  seed: number;
  steps: number;
  replays: number;
  verbose: boolean;
  /** A folder for the session and its tests. */
  traces: string | undefined;
}

export interface Result extends Entrant {
  /** Without those of crashes. */
  tests: number;
  /** Those that passed every replay, the later half of which are made a year on. */
  steady: number;
  /** Distinct ones in the device's log, and the tests that fail by theirs. */
  crashes: number;
  crashTests: number;
  bugs: (PlantedBug & { isCaught: boolean })[];
  /** Each distinct one, by its stage and its kind. */
  errors: string[];
}

const job = JSON.parse(process.argv[2] ?? '{}') as Job;
const yearMs = 366 * 24 * 3_600_000;
// A web app's account is the same for all tests, so its password must stay. The other apps are thrown away.
const allow = job.kind === 'web' ? [] : (['pay', 'send', 'delete', 'change-account'] as const);
const folder = job.traces && join(job.traces, basename(job.app));
const result: Result = {
  kind: job.kind,
  app: job.app,
  tests: 0,
  steady: 0,
  crashes: 0,
  crashTests: 0,
  bugs: [],
  errors: [],
};
let stage = 'opening the app';
let aheadMs = 0;
const skipping = skippingClock();
const clock = { ...skipping, now: () => skipping.now() + aheadMs };

function log(line: string): void {
  if (job.verbose) console.error(`${basename(job.app)}: ${line}`);
}

function start({ subject }: Specimen, dataDir?: string): Promise<Rig> {
  return Rig.start(subject, [...allow], { backend: 'appium', clock, dataDir });
}

async function explore(): Promise<{ tests: TestCase[]; bugs: PlantedBug[] }> {
  const specimen = await openSpecimen(job, skipping.now);
  if (folder) mkdirSync(folder, { recursive: true });
  const rig = await start(specimen, folder);
  try {
    stage = 'exploring';
    const { sessions, store } = rig.runtime;
    const sessionId = (): string => store.sessions(1, '')[0]?.id ?? '';
    // A run that has ended in an error can still be exported.
    await exploreAlone({ rig, seed: job.seed, events: job.steps, log: () => undefined }).catch((error: unknown) => {
      if (!sessions.summary(sessionId()).screens.length) stage = 'exploring, with no screen of the app seen';
      noteError(error);
    });
    stage = 'exporting';
    const { drafts, skipped } = await sessions.tests(sessionId(), {});
    for (const { name, why } of skipped) log(`left out ${name}: ${why}`);
    const text = drafts.length ? writeTests(drafts.map(({ test }) => test)) : '';
    if (folder) writeFileSync(join(folder, 'tests.yaml'), text);
    const tests = text ? parseTests(text, job.app).map(({ test }) => test) : [];
    result.crashes = rig.crashes.size;
    return { tests, bugs: specimen.takeSites() };
  } finally {
    await rig.close();
  }
}

async function measure(
  tests: readonly TestCase[],
  bugs: readonly PlantedBug[],
  specimen: Specimen,
  rig: Rig,
): Promise<void> {
  const device = await rig.runtime.openDevice(`tcp://${rig.device.serial}`);
  const account = Object.entries(specimen.subject.account ?? {});
  const options = {
    ...replayOptions,
    // A look at a page costs its whole tree, and its server runs by no clock of ours. An APK gets the default.
    timeoutMs: job.kind === 'apk' ? 10_000 : 500,
    clock,
    env: Object.fromEntries(account.map(([key, value]) => [envNameOf(key), value])),
    permissionsFor: () => ({ allow }),
  };
  const failureOf = async (test: TestCase): Promise<Replayed['failure']> => {
    // The last replay's toast must have faded.
    await clock.pause(5000, options.stopped);
    try {
      return (await replay(test, device, options)).failure;
    } catch (error) {
      // An error fails a test of the sound app, and catches no bug.
      noteError(error);
      return stage === 'replaying' ? { step: 0, message: 'It could not be run.', candidates: [] } : undefined;
    }
  };
  const crashTests = tests.filter(({ crash }) => crash !== undefined);
  for (const test of crashTests) result.crashTests += Number(Boolean((await failureOf(test))?.crash));

  // Only a test that passes on the sound app can catch a bug, and only one that gets to where the bug is.
  const steady = new Map(tests.filter(test => !crashTests.includes(test)).map(test => [test, [] as PlantedBug[]]));
  result.tests = steady.size;
  for (let round = 0; round < job.replays; round++) {
    if (round === Math.ceil(job.replays / 2)) {
      aheadMs = yearMs;
      await specimen.setClockAhead?.(aheadMs);
    }
    for (const test of [...steady.keys()]) {
      specimen.takeSites();
      const failure = await failureOf(test);
      if (failure) log(`${test.name} fails in round ${round + 1} at step ${failure.step + 1}: ${failure.message}`);
      if (failure) steady.delete(test);
      else steady.set(test, specimen.takeSites());
    }
  }
  result.steady = steady.size;

  stage = 'planting';
  for (const bug of bugs) {
    await specimen.plant(bug);
    let isCaught = false;
    for (const [test, sites] of steady)
      if (sites.some(site => isSameBug(site, bug))) isCaught ||= Boolean(await failureOf(test));
    result.bugs.push({ ...bug, isCaught });
    if (!isCaught) log(`missed ${bug.kind} at ${bug.where.slice(0, 150)}`);
  }
}

/** A sealed run shows only the kind. */
function noteError(error: unknown): void {
  console.error(error);
  result.errors = [...new Set([...result.errors, `${stage}: ${kindOfError(error)}`])];
}

process.on('uncaughtException', noteError);
try {
  const { tests, bugs } = await explore();
  stage = 'replaying';
  const specimen = await openSpecimen(job, skipping.now);
  const rig = await start(specimen);
  await measure(tests, bugs, specimen, rig).finally(() => rig.close());
} catch (error) {
  noteError(error);
}
console.log(JSON.stringify(result));
