import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { clausesOf } from '../../guide/abstraction/clauses.js';
import { describeLogicStep } from '../../guide/abstraction/logic-file.js';
import { entriesOf, importFile, type Imported, type Labels } from '../../guide/library/import.js';
import { Library, type LibraryEntry } from '../../guide/library/library.js';
import { fromTestCase } from '../../guide/library/readers/own-tests.js';
import { rank, type Hit } from '../../guide/library/retrieve.js';
import { deriveTests } from '../../session/tests/derive.js';
import { InputError } from '../../support/errors.js';
import { interruption } from '../interruption.js';
import { printable, printResult, table } from '../output.js';
import { configOf } from '../runtime.js';
import { createSimilarity } from '../similarity.js';
import { findSession, withStore } from './sessions.js';

interface Filter {
  category?: string;
  app?: string;
}

/** Nothing is added unless every source that was named can be read. */
export function add(sources: readonly string[], flags: Labels, command: Command): void {
  const labels = {
    summary: flags.summary?.trim() || undefined,
    category: flags.category?.trim().toLowerCase() || undefined,
  };
  const all = sources.flatMap(source => importsOf(source, labels, command));
  const unread = all.flatMap(imported => imported.unread);
  for (const line of unread) console.error(printable(`Left out ${line}`));
  const entries = all.flatMap(imported => imported.entries);
  if (!entries.length)
    throw new InputError('There is no test to add.', {
      code: 'no-tests',
      remedy: 'Name a test file, a folder of them or a session.',
    });

  const library = new Library(configOf(command).dataDir);
  const added = entries.map(entry => ({ status: library.add(entry), entry }));
  printResult(command, { entries: added.map(({ status, entry }) => ({ status, ...recordOf(entry) })), unread }, () =>
    table([['STATUS', ...heading], ...added.map(({ status, entry }) => [status, ...rowOf(entry)])]),
  );
}

function importsOf(source: string, labels: Labels, command: Command): Imported[] {
  if (!existsSync(source) && !/[./\\]/.test(source)) return [importSession(source, labels, command)];
  if (!existsSync(source) || !statSync(source).isDirectory()) return [importFile(source, labels)];
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(
    name => /\.(?:ya?ml|json|py|java)$/i.test(name) && !/(?:^|[/\\])(?:\.|node_modules[/\\])/.test(name),
  );
  // A folder of tests also holds their helpers and settings.
  return names.sort().map(name => {
    try {
      return importFile(join(source, name), labels);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { entries: [], unread: error.message.split('\n') };
    }
  });
}

function importSession(prefix: string, labels: Labels, command: Command): Imported {
  const { drafts, skipped } = withStore(command, store => deriveTests(store, findSession(store, prefix)));
  // The way to a crash is no function of the app.
  const tests = drafts.map(({ test }) => test).filter(({ crash }) => crash === undefined);
  const sources = tests.map(test => fromTestCase(test, step => `"${test.name}", step ${step + 1}`));
  const unread = [...skipped.map(({ name, why }) => `"${name}": ${why}`), ...sources.flatMap(source => source.unread)];
  return entriesOf({ tests: sources.flatMap(source => source.tests), unread }, `session ${prefix}`, labels);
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

const heading = ['CATEGORY', 'FROM', 'STEPS', 'SUMMARY'];

function rowOf(entry: LibraryEntry): string[] {
  return [entry.category, originOf(entry), String(entry.steps.length), entry.summary];
}

function originOf({ isStarter, app }: LibraryEntry): string {
  return isStarter ? 'starter, model-written' : (app ?? 'yours');
}

function recordOf({ summary, category, app, isStarter = false, steps }: LibraryEntry): object {
  return { summary, category, app, isStarter, steps: steps.map(describeLogicStep) };
}
