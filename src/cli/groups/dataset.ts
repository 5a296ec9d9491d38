import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Shard } from '../../finetune/gather.js';
import { splits } from '../../finetune/pair.js';
import type { EvalFlags } from '../commands/dataset-eval.js';
import type { BuildFlags, MergeFlags } from '../commands/dataset.js';
import { count, forceOption, withFillOptions } from '../options.js';

const [mostShards, mostWorkers] = [10_000, 64];

export function addDatasetCommands(program: Command): void {
  const load = (): Promise<typeof import('../commands/dataset.js')> => import('../commands/dataset.js');
  const dataset = program.command('dataset').description('build data to tune a model on, and score models on it');
  withOutputOptions(dataset.command('build'))
    .description('extract pairs of a prompt and a value from recorded screens')
    .argument('[inputs...]', "Rico's folders or .tar.gz archives, DroidBot's output, dumps, or sessions' ids")
    .option('--app-details <csv>', "Rico's app_details.csv, for names and categories")
    .option('--sessions', 'also the accepted values of all recorded sessions')
    .option('--empty-fields', 'also empty fields, answered by the rules or the configured model')
    .option('--shard <i/n>', 'read only one part of the screens, for `dataset merge`', shardOf)
    .option('--workers <n>', 'threads (default: one for each core, up to 3)', workersOf)
    .action(async (inputs: string[], flags: BuildFlags, command: Command) =>
      (await load()).build(inputs, flags, command),
    );
  withOutputOptions(dataset.command('merge'))
    .description('make one dataset of all the shards of a build')
    .argument('<shards...>', 'their files, or folders of them')
    .action(async (shards: string[], flags: MergeFlags, command: Command) =>
      (await load()).merge(shards, flags, command),
    );
  withFillOptions(dataset.command('eval'))
    .description('score the rules, and the model if there is one')
    .argument('[dir]', 'the dataset', '.')
    .addOption(new Option('--split <name>', 'the pairs to score').choices(splits).default('test'))
    .option('--limit <n>', 'only the first so many', count)
    .action(async (folder: string, flags: EvalFlags, command: Command) =>
      (await import('../commands/dataset-eval.js')).evalCommand(folder, flags, command),
    );
}

function withOutputOptions(command: Command): Command {
  return command
    .requiredOption('--out <dir>', 'where the files go')
    .addOption(forceOption())
    .addOption(new Option('--format <name>', 'the form of a pair').choices(['chat', 'completion']).default('chat'))
    .option('--per-app <n>', 'the most pairs of one app', count, 50);
}

function shardOf(value: string): Shard {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total && total <= mostShards) return { index, count: total };
  throw new InvalidArgumentError(`It needs a part from 1 and the number of parts, up to ${mostShards}, as in 2/8.`);
}

function workersOf(value: string): number {
  if (count(value) <= mostWorkers) return count(value);
  throw new InvalidArgumentError(`It may be up to ${mostWorkers}.`);
}
