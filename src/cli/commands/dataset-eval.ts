import type { Command } from 'commander';
import { valueFrom } from '../../finetune/ask.js';
import { manifestIn, readPairs } from '../../finetune/read.js';
import { originOf, type Split } from '../../finetune/pair.js';
import { intervalOf, isAccepted, scoreOf, type Score } from '../../finetune/score.js';
import { InputError } from '../../support/errors.js';
import { printResult, table } from '../output.js';
import { bar, Progress } from '../progress.js';
import { configOf, Runtime } from '../runtime.js';

export interface EvalFlags {
  split: Split;
  limit?: number;
}

export async function evalCommand(folder: string, { split, limit }: EvalFlags, command: Command): Promise<void> {
  const config = configOf(command);
  const pairs = readPairs(folder, split).slice(0, limit);
  if (!pairs.length)
    throw new InputError(`The ${split} split of ${folder} is empty.`, {
      code: 'bad-dataset',
      remedy: 'Build it from at least three apps, or name another --split.',
    });
  // DroidBot's text, and what any words and any number would get.
  const scores: Record<string, Score> = {
    constant: scoreOf(
      pairs,
      pairs.map(() => 'Hello World'),
    ),
    words: scoreOf(
      pairs,
      pairs.map(() => 'Blue chair'),
    ),
    number: scoreOf(
      pairs,
      pairs.map(() => '1'),
    ),
    rules: scoreOf(
      pairs,
      pairs.map(({ byRules }) => byRules),
    ),
  };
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
        values.push(await valueFrom(use, pair.form, config.seed ?? 0, config.deadlineMs));
      }
      scores.model = scoreOf(pairs, values);
    }
  } finally {
    progress.end();
    await runtime.close();
  }
  const answers = pairs.map((pair, at) => ({
    source: pair.source,
    origin: originOf(pair),
    type: pair.type,
    answer: pair.answer,
    rules: pair.byRules,
    model: values[at],
    isModelAccepted: scores.model && isAccepted(values[at], pair),
  }));
  const rows = Object.entries(scores).map(([name, score]) => [
    name,
    share(score.answered, score.pairs),
    withInterval(score.accepted, score.pairs),
    withInterval(score.strictAccepted, score.strict),
    withInterval(score.recordedAccepted, score.recorded),
    share(score.exact, score.recorded),
  ]);
  printResult(command, { split, ...scores, answers }, () =>
    table([['', 'ANSWERED', 'ACCEPTED (95% INTERVAL)', 'IN STRICT FIELDS', 'IN RECORDED PAIRS', 'EXACT'], ...rows]),
  );
}

function share(part: number, whole: number): string {
  return whole ? `${part}/${whole} ${Math.round((100 * part) / whole)}%` : '-';
}

function withInterval(part: number, whole: number): string {
  const ends = intervalOf(part, whole).map(end => Math.round(100 * end));
  return whole ? `${share(part, whole)} (${ends.join('-')})` : '-';
}
