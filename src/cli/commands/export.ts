import type { Command } from 'commander';
import { exportTests, formats, type Format } from '../../export/formats.js';
import { withoutAssertions } from '../../export/without-assertions.js';
import { checkSecrets } from '../../replay/replay.js';
import { verify } from '../../replay/verify.js';
import { deriveTests, type Derived, type DeriveOptions, type Draft } from '../../derive/derive.js';
import { InputError } from '../../support/errors.js';
import { checkOutput, writeOutput } from '../../support/output-files.js';
import { counted } from '../../support/text.js';
import { readTests } from '../../testcase/read-tests.js';
import type { TestCase } from '../../testcase/test-case.js';
import { appClearedBy, checkClearing, keepingData } from '../app-data.js';
import type { Config } from '../config/load-config.js';
import { interruption, sayStopping } from '../interruption.js';
import { printable, printResult, wantsJson } from '../output.js';
import { replayOptionsOf, secretsFor } from '../replay-settings.js';
import { configOf, Runtime } from '../runtime.js';
import { findSession, namesSession, withStore } from '../stored-sessions.js';
import { pathNamer, testFile } from '../test-files.js';

export interface ExportFlags extends DeriveOptions {
  format: Format;
  out?: string;
  force?: boolean;
  verify?: boolean;
  withoutAssertions?: boolean;
  timeoutMs: number;
}

type Tested = Pick<Derived, 'skipped'> & { tests: TestCase[] };

export async function exportCommand(source: string, flags: ExportFlags, command: Command): Promise<void> {
  const { format, out } = flags;
  if (out?.endsWith(formats[format].extension))
    throw new InputError('--out names a folder, which gets a file for each test.', {
      code: 'bad-usage',
      remedy: `For all tests in one file, leave it out and end the command with > ${out}`,
    });
  const isFile = !namesSession(source);
  const derived = isFile
    ? draftsIn(source, flags)
    : withStore(command, store => deriveTests(store, findSession(store, source), flags));
  // A session's assertions are ours to leave out. Those in a file are the user's.
  const dropsAssertions = flags.withoutAssertions ?? (!isFile && !formats[format].hasAssertions);
  const fit = (test: TestCase): TestCase => (dropsAssertions ? withoutAssertions(test) : test);
  if (out !== undefined && flags.verify)
    checkFiles(
      derived.drafts.map(({ test }) => fit(test)),
      out,
      flags,
    );
  const { tests, skipped } = flags.verify ? await verifyAll(derived, configOf(command), flags) : unverified(derived);
  for (const { name, why } of skipped) say(`Left out "${name}": ${why}`);
  if (flags.verify && skipped.length > derived.skipped.length) process.exitCode = 1;
  if (process.exitCode && !tests.length) return;

  if (dropsAssertions && !flags.withoutAssertions) say(`A ${format} script has no assertions, so it only acts.`);
  const fitted = tests.map(fit);
  if (out !== undefined && fitted.length) {
    const files = writeFiles(fitted, out, flags);
    printResult(command, { files, skipped }, () => files.map(printable).join('\n'));
  } else {
    const text = exportTests(fitted, format);
    process.stdout.write(wantsJson(command) ? `${JSON.stringify({ text, skipped }, null, 2)}\n` : text);
  }
}

function draftsIn(path: string, { keepData }: ExportFlags): Derived {
  const drafts = readTests(path).map(({ test }): Draft => ({
    test: keepData ? keepingData(test) : test,
    isGuessed: false,
    testedSteps: test.steps.length,
    alternatives: () => [],
    shortcuts: () => undefined,
  }));
  return { drafts, skipped: [] };
}

function unverified({ drafts, skipped }: Derived): Tested {
  for (const { test } of drafts.filter(({ isGuessed }) => isGuessed))
    say(`The way to "${test.name}" is partly a guess, as the explorer acted unseen. --verify checks and mends it.`);
  return { tests: drafts.map(({ test }) => test), skipped };
}

async function verifyAll({ drafts, skipped }: Derived, config: Config, flags: ExportFlags): Promise<Tested> {
  const stopped = interruption(sayStopping);
  const options = replayOptionsOf(config, flags.timeoutMs, stopped);
  for (const { test } of drafts) checkSecrets(test, { ...options, env: secretsFor(config, test.app) });
  const tested: Tested = { tests: [], skipped: [...skipped] };
  const runtime = new Runtime(config, undefined);
  try {
    await checkClearing(runtime, config.device, appClearedBy(drafts.map(({ test }) => test)));
    const device = await runtime.openDevice(config.device);
    for (const draft of drafts) {
      const { name, app, steps } = draft.test;
      say(`Replaying "${name}", ${counted(steps.length, 'step')}`);
      const verdict = await verify(draft, device, { ...options, env: secretsFor(config, app) });
      if ('why' in verdict) tested.skipped.push({ name, why: verdict.why });
      else tested.tests.push(verdict.test);
      if ('test' in verdict && verdict.replays > 1)
        say(`  ${counted(verdict.test.steps.length, 'step')} after ${verdict.replays} replays`);
    }
  } catch (error) {
    if (!stopped.aborted) throw error;
    const done = tested.tests.length + tested.skipped.length - skipped.length;
    tested.skipped.push(...drafts.slice(done).map(({ test }) => ({ name: test.name, why: 'the run was stopped' })));
  } finally {
    await runtime.close();
  }
  return tested;
}

function checkFiles(tests: readonly TestCase[], folder: string, { format, force }: ExportFlags): void {
  const pathOf = pathNamer(folder, formats[format].extension);
  for (const test of tests) {
    const kind = testFile(() => exportTests([test], format));
    checkOutput(pathOf(test.name), kind, force);
  }
}

/** Nothing is written unless all can be. */
function writeFiles(tests: readonly TestCase[], folder: string, flags: ExportFlags): string[] {
  const pathOf = pathNamer(folder, formats[flags.format].extension);
  const texts = new Map(tests.map(test => [pathOf(test.name), exportTests([test], flags.format)]));
  checkFiles(tests, folder, flags);
  for (const [path, text] of texts) {
    const kind = testFile(() => text);
    writeOutput(path, text, kind, flags.force);
  }
  return [...texts.keys()];
}

function say(line: string): void {
  console.error(printable(line));
}
