import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { exportTests } from '../../export/formats.js';
import { readLogic, writeLogic } from '../../guide/abstraction/logic-file.js';
import { planFor } from '../../guide/abstraction/plan.js';
import { importFile } from '../../guide/library/import.js';
import type { LibraryEntry } from '../../guide/library/library.js';
import type { Logic } from '../../guide/logic.js';
import { generate } from '../../replay/generate.js';
import { InputError } from '../../support/errors.js';
import { writeUserFile } from '../../support/files.js';
import { interruption } from '../interruption.js';
import { printable, printResult } from '../output.js';
import { replayOptionsOf, secretsFor } from '../replay-settings.js';
import { configOf, connectMs, Runtime } from '../runtime.js';
import { formatStep } from '../steps.js';

export interface GenerateFlags {
  app: string;
  out?: string;
  force?: boolean;
  logic?: string;
  from?: string[];
  printLogic?: boolean;
  keepData?: boolean;
  timeoutMs: number;
}

export async function generateCommand(goal: string | undefined, flags: GenerateFlags, command: Command): Promise<void> {
  const config = configOf(command);
  const { app, out } = flags;
  const given = flags.logic === undefined ? undefined : readLogic(flags.logic);
  const from = (flags.from ?? []).flatMap(entriesIn);
  if (!goal?.trim() && !given && !from.length)
    throw new InputError('There is no goal.', {
      code: 'bad-usage',
      remedy: 'Give one in quotes, tests to migrate with --from, or a file with --logic.',
    });
  if (out !== undefined && existsSync(out) && !flags.force)
    throw new InputError(`${out} exists.`, {
      code: 'file-exists',
      remedy: 'Name another file, or overwrite it with --force.',
    });

  const runtime = new Runtime(config, config.dataDir);
  const stopped = interruption(() => console.error('Stopping. Ctrl-C again quits at once.'));
  try {
    const signal = AbortSignal.timeout(config.deadlineMs);
    const plan = async (): Promise<Logic> =>
      (await planFor(goal ?? '', { ...(await runtime.guide()), app, from, signal })).logic;
    // A plain goal is planned by its session, which then knows the app's category and counts the model's cost.
    const logic = given ?? (from.length || flags.printLogic ? await plan() : undefined);
    if (logic && flags.printLogic) {
      printResult(command, logic, () => writeLogic(logic).trimEnd());
      return;
    }
    const device = await runtime.openDevice(config.device, AbortSignal.timeout(connectMs));
    const result = await generate(runtime.sessions, device, {
      session: { goal: goal || logic?.summary, logic, app: { package: app }, device: config.device ?? device.serial },
      keepData: flags.keepData,
      deadlineMs: config.deadlineMs,
      replay: { ...replayOptionsOf(config, flags.timeoutMs, stopped), env: secretsFor(config, app) },
      onStep: step => console.error(formatStep(step)),
    });
    if (!('test' in result)) {
      process.exitCode = 1;
      printResult(command, result, () => printable(`No test was written: ${result.why}`));
      return;
    }
    const yaml = exportTests([result.test], 'fillip');
    if (out !== undefined) writeUserFile(out, yaml);
    printResult(command, { session: result.session, file: out, text: yaml }, () => out ?? yaml.trimEnd());
  } finally {
    await runtime.close();
  }
}

function entriesIn(path: string): LibraryEntry[] {
  const { entries, unread } = importFile(path);
  for (const line of unread) console.error(printable(line));
  return entries;
}
