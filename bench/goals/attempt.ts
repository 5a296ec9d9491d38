import { loadConfig } from '../../src/cli/config/load-config.js';
import { replayOptionsOf, secretsFor } from '../../src/cli/replay-settings.js';
import { Runtime } from '../../src/cli/runtime.js';
import { Library } from '../../src/guide/library/library.js';
import { starterEntries } from '../../src/guide/library/starter.js';
import { formatStep } from '../../src/cli/steps.js';
import type { Device } from '../../src/device/device.js';
import { exportTests } from '../../src/export/formats.js';
import { generate, type GenerateOptions } from '../../src/replay/generate.js';
import { replay, type ReplayOptions } from '../../src/replay/replay.js';
import { secretsIn } from '../../src/session/goal/secrets.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { messageOf } from '../../src/support/errors.js';
import { Secret } from '../../src/support/secret.js';
import { isAssertion, type TestCase } from '../../src/testcase/test-case.js';
import type { Goal } from './goal.js';
import { keepTest, othersTestsFor, pastTestsFor } from './past-tests.js';
import { Trace } from './trace.js';
import type { Venue } from './venue.js';
import { Watch } from './watch.js';

export interface Attempt {
  /** Fillip said that the goal was reached, or wrote a test. */
  isClaimed: boolean;
  /** What the app said when Fillip had finished with the goal. For an impossible goal: its state has changed. */
  isDone: boolean;
  /** Absent if the run was ended before there could be a test. */
  isWritten?: boolean;
  /** On an app in its first state, the test passed and did the goal. Absent if that was not tried. */
  replays?: boolean;
  /** There it also fails without its last action. */
  needsLastAction?: boolean;
  why: string;
  /** Of the goal's steps. */
  calls: number;
  tokens: number;
  /** Spent outside them, as on checking the model. */
  otherTokens: number;
  /** How many times Fillip read the screen. */
  looks: number;
  journal: string[];
}

export interface AttemptOptions {
  /** Ends the run when Fillip says that it is done: no test is written or replayed. */
  isQuick?: boolean | undefined;
  /** Puts the screens into the journal. */
  showsScreens?: boolean | undefined;
  model?: { url: string; name: string; deadlineMs: number } | undefined;
  /** A folder that gets each test that replays, in a folder for each app. */
  keep?: string | undefined;
  /** Such a folder, of which the library has the app's own tests. Nothing that Fillip learns is kept. */
  past?: string | undefined;
  /** Such a folder, of which the other apps' tests are given as by `generate --from`. */
  from?: string | undefined;
  /** A data folder whose library is used. */
  library?: string | undefined;
  /** Fillip has no library, not even its starter one. */
  hasNoLibrary?: boolean | undefined;
}

interface Visit {
  runtime: Runtime;
  device: Device;
  session: GenerateOptions['session'];
  replayOptions: ReplayOptions;
  watch: Watch;
}

/** The app could not be made ready, so Fillip was not tried. */
export class SetUpError extends Error {}

function failSetUp(cause: unknown): never {
  throw new SetUpError(messageOf(cause), { cause });
}

const timeoutMs = 2000;

/** Has Fillip write the goal's test, as `fillip generate` does, and tries that on the app in its first state. */
export async function attempt(goal: Goal, venue: Venue, options: AttemptOptions = {}): Promise<Attempt> {
  const { test, ...facts } = await visit(goal, venue, options, stay => pursue(stay, options));
  if (!test || goal.kind === 'impossible') return facts;
  const trial = await tryTest(test, goal, venue);
  if (options.keep && trial.replays) keepTest(test, goal, options.keep);
  return { ...facts, ...trial };
}

async function pursue(stay: Visit, options: AttemptOptions): Promise<Attempt & { test?: TestCase }> {
  const { runtime, device, session, replayOptions, watch } = stay;
  const trace = new Trace();
  const tally = { isClaimed: false, calls: 0, tokens: 0 };
  if (options.showsScreens) watch.listener = trace;
  const result = await generate(runtime.sessions, device, {
    session,
    deadlineMs: options.model?.deadlineMs ?? 120_000,
    replay: replayOptions,
    onStep(step) {
      trace.lines.push(formatStep(step));
      if (step.kind === 'screen' || step.kind === 'event') return;
      tally.calls += step.calls;
      tally.tokens += step.tokens;
      if (step.action.type !== 'done') return;
      tally.isClaimed = step.isReached === true;
      void watch.isDone(tally.isClaimed);
      if (options.isQuick && tally.isClaimed) watch.stop();
    },
  }).catch((error: unknown) => ({ why: `Fillip threw: ${messageOf(error)}` }));
  const otherTokens = Math.max(0, (runtime.model?.usage.tokens ?? 0) - tally.tokens);
  const facts = { ...tally, otherTokens, looks: watch.looks, isDone: await watch.isDone(), journal: trace.lines };
  if (options.isQuick && tally.isClaimed) return { ...facts, why: '' };
  if (!('test' in result)) return { ...facts, ...(!options.isQuick && { isWritten: false }), why: result.why };
  facts.journal.push(exportTests([result.test], 'fillip'));
  return { ...facts, isClaimed: true, isWritten: true, why: '', test: result.test };
}

export async function tryTest(
  test: TestCase,
  goal: Goal,
  venue: Venue,
): Promise<Pick<Attempt, 'replays' | 'needsLastAction' | 'why'>> {
  const whole = await replayAfresh(test, goal, venue);
  const fault = whole.failure ?? (whole.isDone ? '' : 'the test passes without doing the goal');
  const cut = whole.failure ? undefined : withoutLastAction(test);
  const needsLastAction = cut !== undefined && (await replayAfresh(cut, goal, venue)).failure !== undefined;
  const why = fault || (needsLastAction ? '' : 'the test passes without its last action');
  return { replays: !fault, needsLastAction, why };
}

/** Nothing if the test only launches the app. */
export function withoutLastAction(test: TestCase): TestCase | undefined {
  const last = test.steps.findLastIndex(step => !isAssertion(step) && step.type !== 'launch');
  return last < 0 ? undefined : { ...test, steps: test.steps.toSpliced(last, 1) };
}

function replayAfresh(test: TestCase, goal: Goal, venue: Venue): Promise<{ failure?: string; isDone?: boolean }> {
  return visit(goal, venue, {}, async ({ device, replayOptions, watch }) => {
    const { failure } = await replay(test, device, { ...replayOptions, repairs: false });
    if (failure) return { failure: `step ${failure.step + 1} fails on a fresh app: ${failure.message}` };
    return { isDone: await watch.isDone() };
  });
}

async function visit<T>(
  goal: Goal,
  venue: Venue,
  { model, library, past, from, hasNoLibrary }: AttemptOptions,
  use: (visit: Visit) => Promise<T>,
): Promise<T> {
  const watch = new Watch();
  const stage = await goal.stage(venue, watch.clock.now).catch(failSetUp);
  const { packageName, account } = stage;
  const phone = await VirtualDevice.start(stage.phone);
  const settings = {
    backend: 'shell',
    adbPort: '1',
    // A goal allows the act that it names. One of them adds an address to the account, which is not such an act.
    allow: 'change-account',
    deadlineMs: String(model?.deadlineMs ?? 120_000),
    modelMode: model ? 'auto' : 'off',
  };
  const config = loadConfig(settings, { FILLIP_MODEL_URL: model?.url, FILLIP_MODEL_NAME: model?.name }, false);
  // The secret makes the same passwords on every run.
  const runtime = new Runtime(config, undefined, watch.clock, new Secret('bench'));
  try {
    if (library ?? past ?? hasNoLibrary) {
      const entries = past
        ? [...(await pastTestsFor(goal, past)), ...starterEntries()]
        : library
          ? new Library(library).entries()
          : [];
      (await runtime.guide()).library.entries = () => entries;
    }
    await watch.start(stage).catch(failSetUp);
    const address = `tcp://${phone.serial}`;
    const device = await runtime.openDevice(address);
    const env = secretsFor({ ...config, values: { ...account, ...secretsIn({ goal: goal.text }) } }, packageName);
    const replayOptions = { ...replayOptionsOf(config, timeoutMs, watch.stopped), env, clock: watch.clock };
    const session = {
      goal: goal.text,
      app: { package: packageName },
      device: address,
      values: account,
      from: from ? await othersTestsFor(goal, from) : undefined,
    };
    return await use({ runtime, device, session, replayOptions, watch });
  } finally {
    await runtime.close();
    await phone.close();
    await stage.close();
  }
}
