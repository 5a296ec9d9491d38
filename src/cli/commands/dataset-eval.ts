import type { Command } from 'commander';
import { scoreOf, valueFrom, type Score } from '../../finetune/evaluate.js';
import { manifestIn, readPairs } from '../../finetune/read.js';
import type { Split } from '../../finetune/pair.js';
import { InputError } from '../../support/errors.js';
import { printResult, table } from '../output.js';
import { bar, Progress } from '../progress.js';
import { configOf, Runtime } from '../runtime.js';

export interface EvalFlags {
  split: Split;
  limit?: number;
}

/** Nobody is waiting to type, so a model gets longer than in the daemon. */
const leastDeadlineMs = 60_000;

export async function evalCommand(folder: string, { split, limit }: EvalFlags, command: Command): Promise<void> {
  const config = configOf(command);
  const pairs = readPairs(folder, split).slice(0, limit);
  if (!pairs.length)
    throw new InputError(`The ${split} split of ${folder} is empty.`, {
      code: 'bad-dataset',
      remedy: 'Build it from at least three apps, or name another --split.',
    });
  const [byRules, constant] = [pairs.map(pair => pair.byRules), pairs.map(() => 'Hello World')];
  const scores: Record<string, Score> = { constant: scoreOf(pairs, constant), rules: scoreOf(pairs, byRules) };
  // With no folder, no reply is cached: a model that was tuned anew often keeps its name.
  const [runtime, progress] = [new Runtime(config, undefined), new Progress()];
  const values: (string | undefined)[] = [];
  try {
    const use = runtime.modelUse;
    if (use) {
      const format = manifestIn(folder)?.format;
      if (format !== use.form) console.error(`The dataset has the ${format} format, but model.form is ${use.form}.`);
      for (const pair of pairs) {
        progress.update(`${bar(values.length / pairs.length)} ${values.length} of ${pairs.length}`);
        const deadline = AbortSignal.timeout(Math.max(config.deadlineMs, leastDeadlineMs));
        values.push(await valueFrom(use, pair, config.seed ?? 0, deadline));
      }
      scores.model = scoreOf(pairs, values);
    }
  } finally {
    progress.end();
    await runtime.close();
  }
  const answers = pairs.map(({ source, type, answer, byRules }, at) => ({
    source,
    type,
    answer,
    rules: byRules,
    model: values[at],
  }));
  const rows = Object.entries(scores).map(([name, { answered, rightKind, constraintsMet, exact, recorded }]) => [
    name,
    ...[answered, rightKind, constraintsMet].map(count => share(count, pairs.length)),
    share(exact, recorded),
  ]);
  printResult(command, { split, ...scores, answers }, () =>
    table([['', 'ANSWERED', 'RIGHT KIND', 'CONSTRAINTS MET', 'EXACT'], ...rows]),
  );
}

function share(part: number, whole: number): string {
  return whole ? `${part}/${whole} ${Math.round((100 * part) / whole)}%` : '-';
}
