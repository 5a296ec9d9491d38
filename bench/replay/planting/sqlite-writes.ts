import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import type { PlantedBug } from './specimen.js';

const writes = ['INSERT', 'UPDATE', 'DELETE'] as const;
/** Those of Google's analytics and crash reports, and WorkManager's queue. They are of no function of the app's. */
const libraryDatabase = /^(?:google_|com\.google\.|androidx\.work\.)/;

/**
 * A write is an insert, an update or a delete in one table of the app's SQLite databases. Triggers note each, and undo
 * the one that is to be dropped.
 */
export class SqliteWrites {
  planted: PlantedBug | undefined;
  private readonly noted = new Map<string, PlantedBug>();

  constructor(private readonly folder: string) {}

  /** Collects the writes since the last call. Until the app `wasTouched`, the rows of a new table are its own, and stay. */
  look(wasTouched: boolean): void {
    this.eachDatabase(database => {
      const aside = wasTouched ? undefined : 'at start-up';
      const tables = unwatchedTables(database);
      // Many an app makes its database only as its first item is saved, too early for any trigger.
      const begun = wasTouched ? tables.filter(table => rowsIn(table, database) === 1) : [];
      for (const table of begun) if (this.planted?.where === `INSERT ${table}`) database.exec(`DELETE FROM "${table}"`);
      for (const table of tables) addTriggers(table, database, this.planted);
      const sites = database.prepare<[], string>('DELETE FROM planted_writes RETURNING site').pluck().all();
      for (const where of [...begun.map(table => `INSERT ${table}`), ...sites])
        if (!aside || !this.noted.has(where)) this.noted.set(where, { kind: 'dropped write', where, aside });
    });
  }

  take(): PlantedBug[] {
    const sites = [...this.noted.values()];
    this.noted.clear();
    return sites;
  }

  private eachDatabase(use: (database: Database.Database) => void): void {
    const files = existsSync(this.folder) ? readdirSync(this.folder, { recursive: true, encoding: 'utf8' }) : [];
    const databases = files.filter(name => /databases\/[^/]+(?<!-wal|-shm|-journal|\.lck)$/.test(name));
    for (const file of databases.filter(name => !libraryDatabase.test(basename(name)))) {
      let database: Database.Database | undefined;
      try {
        database = new Database(join(this.folder, file), { fileMustExist: true, timeout: 200 });
        use(database);
      } catch (error) {
        // The app's SQLite and ours take the same locks, so one that is busy waits for the next look.
        if (!(error instanceof Database.SqliteError)) throw error;
      } finally {
        database?.close();
      }
    }
  }
}

function unwatchedTables(database: Database.Database): string[] {
  const query = `SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%'
    AND name NOT LIKE 'sqlite_%' AND name NOT IN ('android_metadata', 'room_master_table', 'planted_writes')
    AND 'planted DELETE ' || name NOT IN (SELECT name FROM sqlite_master)`;
  return database.prepare<[], string>(query).pluck().all();
}

function rowsIn(table: string, database: Database.Database): unknown {
  return database.prepare(`SELECT count(*) FROM "${table}"`).pluck().get();
}

function addTriggers(table: string, database: Database.Database, planted: PlantedBug | undefined): void {
  database.exec('CREATE TABLE IF NOT EXISTS planted_writes (site TEXT PRIMARY KEY)');
  const columns = database.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(table);
  // Dropping an update that changes nothing is no bug.
  const changes = columns.map(name => `OLD."${name}" IS NOT NEW."${name}"`).join(' OR ');
  for (const write of writes) {
    const site = `${write} ${table}`;
    const note = `INSERT INTO planted_writes SELECT '${site}' WHERE '${site}' NOT IN (SELECT site FROM planted_writes)`;
    // The app is told that its insert has worked.
    const drop =
      write === 'INSERT'
        ? ['AFTER', `DELETE FROM "${table}" WHERE rowid = NEW.rowid`]
        : ['BEFORE', 'SELECT RAISE(IGNORE)'];
    const [time, body] = planted?.where === site ? drop : ['AFTER', note];
    const when = write === 'UPDATE' ? `WHEN ${changes}` : '';
    database.exec(
      `CREATE TRIGGER IF NOT EXISTS "planted ${site}" ${time} ${write} ON "${table}" ${when} BEGIN ${body}; END`,
    );
  }
}
