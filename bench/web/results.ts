import { table } from '../../src/cli/output.js';
import { groupBy } from '../support/suite.js';
import type { Contender } from './contenders.js';
import type { WebForm } from './hosting/web-app.js';
import type { Trial } from './trial.js';

export interface Job {
  app: string;
  contender: string;
  /** Only forms whose name holds this. */
  form: string;
}

export interface Result extends Job, Pick<WebForm, 'group' | 'category'> {
  version: string;
  heldOut: boolean;
  first: Trial;
  second?: Trial | undefined;
  calls: number;
  tokens: number;
}

type Count = [passed: number, of: number];

/** Prints the tables, and returns the headline counts of each contender. */
export function report(results: readonly Result[], contenders: readonly Contender[]): Record<string, unknown> {
  const columns = contenders.flatMap(({ name, title, visits }) => {
    const own = (group: readonly Result[]): Result[] => group.filter(({ contender }) => contender === name);
    const first = (group: readonly Result[]): Count => [
      own(group).filter(({ first }) => first.passedAt).length,
      own(group).length,
    ];
    const second = (group: readonly Result[]): Count => [
      own(group).filter(({ second }) => second?.passedAt === 1).length,
      first(group)[0],
    ];
    return [
      { name, title, count: first },
      ...(visits === 2 ? [{ name: `${name}SecondVisit`, title: 'Second visit', count: second }] : []),
    ];
  });
  const print = (heading: string, groups: [string, Result[]][]): void => {
    const rows = groups.map(([name, group]) => [name, ...columns.map(({ count }) => count(group).join('/'))]);
    console.log(`${table([[heading, ...columns.map(({ title }) => title)], ...rows])}\n`);
  };
  const byGroup = groupBy(results, ({ group, heldOut }) => (heldOut ? `${group}, held-out apps` : group));
  print('Forms', [['all', [...results]], ...byGroup]);
  print(
    'App',
    groupBy(results, ({ app, version }) => `${app} ${version}`),
  );
  print(
    'Category',
    groupBy(results, ({ category }) => category),
  );

  const sum = (key: 'calls' | 'tokens'): number => results.reduce((total, result) => total + result[key], 0);
  if (sum('calls')) console.log(`The model took ${sum('calls')} calls and ${sum('tokens')} tokens.\n`);
  const counts = columns.map(
    ({ name, count }) => [name, Object.fromEntries(byGroup.map(([group, own]) => [group, count(own)]))] as const,
  );
  return { ...Object.fromEntries(counts), modelCalls: sum('calls'), modelTokens: sum('tokens') };
}
