import type { Command } from 'commander';
import { toStep } from '../../session/journal.js';
import { NoSuchSession } from '../../session/no-such-session.js';
import { hasStore } from '../../store/database.js';
import { Store, type SessionSummary } from '../../store/store.js';
import { InputError } from '../../support/errors.js';
import { printResult, table } from '../output.js';
import { configOf } from '../runtime.js';
import { formatStep } from '../steps.js';

const millisecondsIn: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Safe beside a running daemon. Where there is no store yet, an empty one in memory stands in. */
function openStore(command: Command): Store {
  const { dataDir } = configOf(command);
  return new Store(hasStore(dataDir) ? dataDir : undefined);
}

export function withStore<T>(command: Command, use: (store: Store) => T): T {
  const store = openStore(command);
  try {
    return use(store);
  } finally {
    store.close();
  }
}

export function findSession(store: Store, prefix: string): SessionSummary {
  const [session, other] = store.sessions(2, prefix);
  if (!session) throw new NoSuchSession(prefix);
  if (other)
    throw new InputError(`Several sessions start with "${prefix}".`, {
      code: 'bad-usage',
      remedy: 'Give more of the id.',
    });
  return session;
}

export function list({ limit }: { limit: string }, command: Command): void {
  if (!/^\d{1,9}$/.test(limit))
    throw new InputError('--limit needs a whole number.', { code: 'bad-usage', remedy: 'For example: --limit 100' });
  const sessions = withStore(command, store => store.sessions(Number(limit)));
  const rows = sessions.map(({ id, app, steps, updatedAt }) => [
    id,
    app || '-',
    String(steps),
    new Date(updatedAt).toISOString().slice(0, 19) + 'Z',
  ]);
  printResult(command, { sessions }, () =>
    rows.length ? table([['SESSION', 'APP', 'STEPS', 'LAST USED'], ...rows]) : 'There are no sessions yet.',
  );
}

export function show(prefix: string, command: Command): void {
  const { session, steps } = withStore(command, store => {
    const session = findSession(store, prefix);
    return { session, steps: store.steps(session.id, 0, session.steps).map(toStep) };
  });
  printResult(command, { ...session, steps }, () =>
    [table([[`Session ${session.id}`, session.app]]), ...steps.map(formatStep)].join('\n'),
  );
}

export async function prune({ olderThan }: { olderThan: string }, command: Command): Promise<void> {
  const [, count, unit = ''] = /^(\d{1,9})([smhd])$/.exec(olderThan) ?? [];
  const age = Number(count) * (millisecondsIn[unit] ?? NaN);
  if (Number.isNaN(age))
    throw new InputError('--older-than needs a number and a unit: s, m, h or d.', {
      code: 'bad-usage',
      remedy: 'For example: --older-than 30d',
    });
  const store = openStore(command);
  const pruned = await store.prune(Date.now() - age).finally(() => store.close());
  printResult(command, { pruned }, () => `Deleted ${pruned} ${pruned === 1 ? 'session' : 'sessions'}.`);
}

export function forget(app: string, command: Command): void {
  const forgotten = withStore(command, store => store.forget(app));
  printResult(command, { forgotten }, () =>
    forgotten ? `Forgot ${forgotten} entries.` : 'Nothing was known of that app.',
  );
}
