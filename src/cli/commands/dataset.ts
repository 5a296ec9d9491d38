import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { valueFrom } from '../../finetune/ask.js';
import { checkFolder, writeDataset } from '../../finetune/write.js';
import type { Findings } from '../../finetune/findings.js';
import { gather, type Shard } from '../../finetune/gather.js';
import { readAppDetails } from '../../finetune/inputs/app-details.js';
import { listed, sourcesAt } from '../../finetune/inputs/files.js';
import type { Source } from '../../finetune/inputs/item.js';
import { acceptedIn } from '../../finetune/inputs/sessions.js';
import { manifestOf, type Manifest } from '../../finetune/manifest.js';
import { select, type Selection } from '../../finetune/select.js';
import { checkShard, mergeShards, writeShard } from '../../finetune/shards.js';
import { InputError } from '../../support/errors.js';
import { digest } from '../../support/hash.js';
import { counted } from '../../support/text.js';
import { interruption } from '../interruption.js';
import { printable, printResult, table } from '../output.js';
import { bar, Progress } from '../progress.js';
import { configOf, Runtime } from '../runtime.js';
import { findSession, namesSession, withStore } from '../stored-sessions.js';

export interface MergeFlags {
  out: string;
  format: Manifest['format'];
  perApp: number;
  force?: boolean;
}

export interface BuildFlags extends MergeFlags {
  appDetails?: string;
  sessions?: boolean;
  emptyFields?: boolean;
  shard?: Shard;
  workers?: number;
}

/** Each thread takes about 100 MB. */
const mostWorkers = 3;
const mostNamed = 20;

export async function build(inputs: readonly string[], flags: BuildFlags, command: Command): Promise<void> {
  const { seed = 0 } = configOf(command);
  const { out, shard, emptyFields, workers = Math.min(availableParallelism(), mostWorkers) } = flags;
  const isTable = (input: string): boolean => /\.csv$/i.test(input);
  const named = inputs.filter(input => !isTable(input));
  if (!named.length && !flags.sessions)
    throw new InputError('There is no input.', {
      code: 'bad-usage',
      remedy: "Name Rico's folder or archive, DroidBot's output, dumps or sessions, or pass --sessions.",
    });
  if (shard) checkShard(out, shard, flags.force);
  else checkFolder(out, flags.force);
  const tables = [...inputs.filter(isTable), ...(flags.appDetails === undefined ? [] : [flags.appDetails])];
  const apps = Object.fromEntries(tables.flatMap(path => Object.entries(readAppDetails(path))));
  const sources = sourcesOf(named, Boolean(flags.sessions), command);

  await untilStopped(async (signal, show) => {
    const onProgress = (share: number, files: number): void => {
      if (files % 50 === 0) show(share, counted(files, 'screen'));
    };
    const findings = await gather(sources, { seed, apps, emptyFields, workers, shard, signal, onProgress });
    if (!shard) return finish(findings, seed, flags, command, show);
    show();
    warnOfBroken(findings);
    const run = {
      seed,
      inputs: digest(named.map(input => basename(resolve(input))).sort(), apps, ...(emptyFields ? [true] : [])),
    };
    const file = writeShard(out, shard, run, findings, flags.force);
    printResult(command, { file, files: findings.files, broken: findings.broken }, () => file);
  });
}

export async function merge(shards: readonly string[], flags: MergeFlags, command: Command): Promise<void> {
  checkFolder(flags.out, flags.force);
  const { findings, seed } = mergeShards(shards);
  await untilStopped((_, show) => finish(findings, seed, flags, command, show));
}

/** Shows progress, or with no share takes it away. It throws once the user has stopped the run. */
type Show = (share?: number, what?: string) => void;

async function untilStopped(work: (signal: AbortSignal, show: Show) => Promise<void>): Promise<void> {
  const progress = new Progress();
  const signal = interruption(() => progress.say('Stopping.'));
  try {
    await work(signal, (share, what = '') => {
      signal.throwIfAborted();
      if (share === undefined) progress.end();
      else progress.update(`${bar(share)} ${what}`);
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = 1;
  } finally {
    progress.end();
  }
}

function sourcesOf(inputs: readonly string[], withAllSessions: boolean, command: Command): Source[] {
  const prefixes = inputs.filter(namesSession);
  const files = inputs.filter(input => !namesSession(input)).flatMap(sourcesAt);
  if (!prefixes.length && !withAllSessions) return files;
  return withStore(command, store => {
    const sessions = withAllSessions ? store.ownersSessions(-1) : prefixes.map(prefix => findSession(store, prefix));
    return [...files, listed(sessions.flatMap(({ id }) => acceptedIn(store, id)))];
  });
}

async function finish(
  findings: Findings,
  seed: number,
  flags: MergeFlags,
  command: Command,
  show: Show,
): Promise<void> {
  show();
  warnOfBroken(findings);
  const { out, format, perApp } = flags;
  if (findings.files === findings.broken.length)
    throw new InputError('The input holds no screen that can be read.', {
      code: 'no-screens',
      remedy: 'A folder or archive is searched for .json, .xml and .uix files.',
    });
  const selection = await selectWithModel(findings, seed, perApp, command, show);
  const manifest = manifestOf(selection, findings, { format, seed });
  await setImmediate();
  show();
  writeDataset(out, selection.examples, manifest);
  if (!manifest.splits.test.pairs)
    console.error('Fewer than three apps gave pairs, so none is held out for validation or the test.');
  printResult(command, { out, ...manifest }, () => summaryOf(manifest, out));
}

/** Only empty fields need the model, so no other build sends anything. */
async function selectWithModel(
  findings: Findings,
  seed: number,
  perApp: number,
  command: Command,
  show: Show,
): Promise<Selection> {
  const config = configOf(command);
  const needsModel = findings.candidates.some(one => one.case === 'empty' && one.isByModel);
  const runtime = needsModel ? new Runtime(config, undefined) : undefined;
  const use = runtime?.modelUse;
  let done = 0;
  const onProgress = (share: number): void => show((done = share), 'choosing pairs');
  try {
    return await select(
      findings,
      seed,
      perApp,
      onProgress,
      use &&
        (form => {
          show(done, 'asking the model');
          return valueFrom(use, form, seed, config.deadlineMs);
        }),
    );
  } finally {
    await runtime?.close();
  }
}

function warnOfBroken({ broken }: Findings): void {
  for (const { name, why } of broken.slice(0, mostNamed)) console.error(printable(`Skipped ${name}: ${why}`));
  if (broken.length > mostNamed) console.error(`Skipped ${broken.length - mostNamed} more, which dataset.json names.`);
}

function summaryOf({ pairs, files, broken, splits }: Manifest, out: string): string {
  const rows = Object.entries(splits).map(([split, size]) => [split, `${size.pairs}`, `${size.apps}`]);
  const read = `${counted(files - broken.length, 'screen')}, with ${counted(broken.length, 'broken file')} skipped`;
  return `${counted(pairs, 'pair')} from ${read}, in ${out}\n${table([['SPLIT', 'PAIRS', 'APPS'], ...rows])}`;
}
