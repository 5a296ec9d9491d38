import { join } from 'node:path';
import type { Device } from '../device/device.js';
import { UserValues } from '../fill/user-values.js';
import { UnavailableError } from '../support/errors.js';
import { fileStemOf } from '../support/files.js';
import { describeSelector, describeStep } from '../testcase/describe.js';
import type { TestStep } from '../testcase/test-case.js';
import { saveScreen } from './evidence.js';
import { replay, type Replayed, type ReplayOptions } from './replay.js';
import type { Repair, SuiteTest, TestResult } from './results.js';

export interface SuiteOptions extends Omit<ReplayOptions, 'env'> {
  envFor: (app: string) => ReplayOptions['env'];
  /** Where a failed test's screenshot and hierarchy go. */
  folder: string;
  onResult: (result: TestResult) => void;
}

/** Each device takes the next test as it comes free. One that is lost hands its test back. Results keep the tests' order. */
export async function runSuite(
  tests: readonly SuiteTest[],
  devices: readonly Device[],
  options: SuiteOptions,
): Promise<TestResult[]> {
  const waiting = [...tests];
  const results = new Map<SuiteTest, TestResult>();
  const working = new Set(devices);
  let loss = 'The run was stopped.';
  const work = async (device: Device): Promise<void> => {
    for (let test = waiting.shift(); test; test = waiting.shift())
      try {
        const result = await runTest(test, tests.indexOf(test), device, options);
        results.set(test, result);
        options.onResult(result);
      } catch (error) {
        if (!(error instanceof UnavailableError) && !options.stopped.aborted) throw error;
        if (error instanceof UnavailableError && !options.stopped.aborted) loss = `${error.message} ${error.remedy}`;
        waiting.unshift(test);
        working.delete(device);
        return;
      }
  };
  while (waiting.length && working.size) await Promise.all([...working].map(work));

  for (const source of waiting) {
    const failure = { location: source.locate(0), message: loss, candidates: [], saved: [] };
    const result: TestResult = { source, device: '', status: 'error', durationMs: 0, repairs: [], failure };
    results.set(source, result);
    options.onResult(result);
  }
  return tests.flatMap(test => results.get(test) ?? []);
}

async function runTest(source: SuiteTest, number: number, device: Device, options: SuiteOptions): Promise<TestResult> {
  const { test, locate } = source;
  const started = performance.now();
  const run = await replay(test, device, { ...options, env: options.envFor(test.app) });
  const secrets = new UserValues(run.secrets);
  const redact = (text: string): string => secrets.redact(text);
  const result = {
    source,
    device: device.serial,
    durationMs: Math.round(performance.now() - started),
    repairs: repairsOf(run, source, redact),
  };
  if (!run.failure) return { ...result, status: 'passed' };

  const { step, message, candidates, crash } = run.failure;
  const stem = join(options.folder, `${number + 1}-${fileStemOf(test.name)}`);
  const failure = {
    step: `${step + 1}, ${describeStep(test.steps[step] as TestStep)}`,
    location: locate(step),
    message: redact(message),
    candidates: candidates.map(redact),
    ...(crash && { log: redact(crash.log) }),
    saved: await saveScreen(device, stem, redact),
  };
  return { ...result, status: 'failed', failure };
}

function repairsOf({ played }: Replayed, { test, locate }: SuiteTest, redact: (text: string) => string): Repair[] {
  return played.flatMap(({ repair }, step) => {
    const original = test.steps[step];
    if (!repair || !original || !('target' in original) || !original.target) return [];
    const [from, to] = [describeSelector(original.target), redact(describeSelector(repair))];
    const names = [to, repair.was?.name ?? '', repair.was?.description ?? ''];
    const isClean = to === describeSelector(repair) && names.every(name => redact(name) === name);
    return { step, location: locate(step), from, to, target: isClean ? repair : undefined };
  });
}
