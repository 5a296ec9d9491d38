import { hash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Database, Statement } from 'better-sqlite3';
import { memoize } from '../support/once.js';
import { openDatabase, writing } from './database.js';

export interface SessionSummary {
  id: string;
  app: string;
  /** Milliseconds since the epoch. */
  createdAt: number;
  updatedAt: number;
  steps: number;
}

/** `options` and `state` are JSON. */
export interface SessionRow extends SessionSummary {
  options: string;
  state: string;
}

export interface StepRow {
  number: number;
  screen: string | null;
  /** JSON. */
  content: string;
}

const summaryColumns = 'id, app, created_at AS createdAt, updated_at AS updatedAt, steps';
const mostReplies = 50_000;

/** Everything that outlives the process. It keeps text as it is given; secrets are taken out before they get here. */
export class Store {
  private readonly database: Database;
  private readonly sql: (text: string) => Statement;

  /** With no folder, nothing is kept. */
  constructor(dataDir?: string) {
    this.database = openDatabase(dataDir);
    this.sql = memoize(text => this.database.prepare(text));
  }

  close(): void {
    this.database.close();
  }

  /** All of it is stored, or none. */
  transaction<T>(write: () => T): T {
    return writing(() => this.database.transaction(write).immediate());
  }

  saveSession(row: SessionRow): void {
    this.sql(
      `INSERT INTO sessions VALUES (@id, @app, @createdAt, @updatedAt, @steps, @options, @state)
       ON CONFLICT DO UPDATE SET app = @app, updated_at = @updatedAt, steps = @steps, options = @options, state = @state`,
    ).run(row);
  }

  session(id: string): SessionRow | undefined {
    return this.sql(`SELECT ${summaryColumns}, options, state FROM sessions WHERE id = ?`).get(id) as
      SessionRow | undefined;
  }

  /** The latest first. */
  sessions(limit: number, prefix = ''): SessionSummary[] {
    const query = `SELECT ${summaryColumns} FROM sessions WHERE substr(id, 1, length(@prefix)) = @prefix ORDER BY updated_at DESC, rowid DESC LIMIT @limit`;
    return this.sql(query).all({ limit, prefix }) as SessionSummary[];
  }

  addStep(session: string, step: StepRow): void {
    this.sql('INSERT INTO steps VALUES (@session, @number, @screen, @content)').run({ session, ...step });
  }

  steps(session: string, after: number, limit: number): StepRow[] {
    const query = 'SELECT number, screen, content FROM steps WHERE session = ? AND number > ? ORDER BY number LIMIT ?';
    return this.sql(query).all(session, after, limit) as StepRow[];
  }

  /** Stores a screen once, however often it is seen, and returns its id. */
  addScreen(content: string): string {
    const id = hash('sha256', content).slice(0, 32);
    if (!this.sql('SELECT 1 FROM screens WHERE id = ?').get(id))
      this.sql('INSERT INTO screens VALUES (?, ?)').run(id, deflateSync(content, { level: 1 }));
    return id;
  }

  screen(id: string): string | undefined {
    const content = this.sql('SELECT content FROM screens WHERE id = ?').pluck().get(id) as Buffer | undefined;
    return content && inflateSync(content).toString();
  }

  addScreenshot(screen: string, png: Buffer): void {
    writing(() => this.sql('INSERT OR IGNORE INTO screenshots VALUES (?, ?)').run(screen, png));
  }

  hasScreenshot(screen: string): boolean {
    return this.sql('SELECT 1 FROM screenshots WHERE screen = ?').get(screen) !== undefined;
  }

  screenshot(screen: string): Buffer | undefined {
    return this.sql('SELECT png FROM screenshots WHERE screen = ?').pluck().get(screen) as Buffer | undefined;
  }

  /** Removes the sessions that were last used before a time, and the screens that only they had. What was learnt stays. */
  prune(before: number): number {
    return this.transaction(() => {
      const { changes } = this.sql('DELETE FROM sessions WHERE updated_at < ?').run(before);
      this.sql('DELETE FROM screens WHERE NOT EXISTS (SELECT 1 FROM steps WHERE screen = screens.id)').run();
      return changes;
    });
  }

  knows(app: string): boolean {
    return this.sql('SELECT 1 FROM memory WHERE app = ? LIMIT 1').get(app) !== undefined;
  }

  recall(app: string, key: string): string | undefined {
    return this.sql('SELECT content FROM memory WHERE app = ? AND key = ?').pluck().get(app, key) as string | undefined;
  }

  remember(app: string, key: string, content: string): void {
    writing(() => this.sql('INSERT OR REPLACE INTO memory VALUES (?, ?, ?)').run(app, key, content));
  }

  forget(app: string): number {
    return writing(() => this.sql('DELETE FROM memory WHERE app = ?').run(app).changes);
  }

  readonly replies = {
    get: (key: string): string | undefined =>
      this.sql('SELECT reply FROM model_replies WHERE key = ?').pluck().get(key) as string | undefined,
    set: (key: string, reply: string): void =>
      this.transaction(() => {
        const { lastInsertRowid } = this.sql('INSERT OR REPLACE INTO model_replies VALUES (?, ?)').run(key, reply);
        this.sql('DELETE FROM model_replies WHERE rowid <= ?').run(Number(lastInsertRowid) - mostReplies);
      }),
  };
}
