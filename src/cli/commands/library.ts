import type { Command } from 'commander';
import { clausesOf } from '../../guide/goal/clauses.js';
import { describeLogicStep } from '../../guide/abstraction/logic-file.js';
import { Library, type LibraryEntry } from '../../guide/library/library.js';
import { rank, type Hit } from '../../guide/library/retrieve.js';
import { interruption } from '../interruption.js';
import { printable, printResult, table } from '../output.js';
import { configOf } from '../runtime.js';
import { createSimilarity } from '../similarity.js';

interface Filter {
  category?: string;
  app?: string;
}

export function list({ category, app, own }: Filter & { own?: boolean }, command: Command): void {
  const entries = new Library(configOf(command).dataDir)
    .entries()
    .filter(entry => !(own && entry.isStarter))
    .filter(
      entry => (category?.toLowerCase() ?? entry.category) === entry.category && (app ?? entry.app) === entry.app,
    );
  printResult(command, { entries: entries.map(recordOf) }, () =>
    entries.length ? table([heading, ...entries.map(rowOf)]) : 'There are no such entries.',
  );
}

export async function search(words: string[], flags: Filter & { limit: number }, command: Command): Promise<void> {
  const config = configOf(command);
  const entries = new Library(config.dataDir).entries();
  const scope = { similarity: createSimilarity(config), app: flags.app, category: flags.category?.toLowerCase() };
  const stopped = interruption(() => console.error('Stopping.'));
  const hits: Hit[] = [];
  for (const clause of clausesOf(words.join(' ')))
    hits.push(...(await rank(clause, entries, scope, stopped)).slice(0, flags.limit));
  const describe = ({ entry, score }: Hit): string[] => [
    `${score.toFixed(2)}  ${entry.summary} (${entry.category}, ${originOf(entry)})`,
    ...entry.steps.map((step, at) => `${String(at + 1).padStart(7)}. ${describeLogicStep(step)}`),
  ];
  printResult(command, { entries: hits.map(({ entry, score }) => ({ score, ...recordOf(entry) })) }, () =>
    hits.length ? hits.flatMap(describe).map(printable).join('\n') : 'The library has nothing like it.',
  );
}

export const heading = ['CATEGORY', 'FROM', 'STEPS', 'SUMMARY'];

export function rowOf(entry: LibraryEntry): string[] {
  return [entry.category, originOf(entry), String(entry.steps.length), entry.summary];
}

function originOf({ isStarter, app }: LibraryEntry): string {
  return isStarter ? 'starter, model-written' : (app ?? 'yours');
}

export function recordOf({ summary, category, app, usage, isStarter = false, steps }: LibraryEntry): object {
  return { summary, category, app, usage, isStarter, steps: steps.map(describeLogicStep) };
}
