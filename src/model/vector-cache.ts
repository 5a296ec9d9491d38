import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { digest } from '../support/hash.js';
import { createPrivately } from '../support/private-file.js';

// Each version has a file of its own, so that an older Fillip and a newer one can share a data folder.
const version = 1;
const maxVectors = 100_000;

/** Vectors on disk, under a hash of the model and the text. The oldest go first. */
export class VectorCache {
  constructor(
    private readonly folder: string,
    private readonly model: string,
  ) {}

  get path(): string {
    return join(this.folder, `vectors-${version}.sqlite`);
  }

  read(texts: readonly string[]): Map<string, Float32Array> {
    return this.use(database => {
      const select = database.prepare<[string], Buffer>('SELECT vector FROM vectors WHERE key = ?').pluck();
      const found = new Map<string, Float32Array>();
      for (const text of texts) {
        const bytes = select.get(digest(this.model, text));
        if (bytes) found.set(text, new Float32Array(Uint8Array.from(bytes).buffer));
      }
      return found;
    });
  }

  write(vectors: ReadonlyMap<string, Float32Array>): void {
    this.use(database => {
      const insert = database.prepare('INSERT OR REPLACE INTO vectors VALUES (?, ?)');
      database.transaction(() => {
        for (const [text, { buffer, byteOffset, byteLength }] of vectors)
          insert.run(digest(this.model, text), Buffer.from(buffer, byteOffset, byteLength));
        database.prepare('DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?').run(maxVectors);
      })();
    });
  }

  /** Opening costs far less than one vector does, and leaves nothing to close. */
  private use<T>(work: (database: Database.Database) => T): T {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    createPrivately(this.path);
    const database = new Database(this.path, { timeout: 250 });
    try {
      database.exec('CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB NOT NULL)');
      return work(database);
    } finally {
      database.close();
    }
  }
}
