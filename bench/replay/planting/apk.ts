import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { apkSubject } from '../../explore/apk-subject.js';
import type { PlantedBug, Specimen } from './specimen.js';

const writes = ['INSERT', 'UPDATE', 'DELETE'] as const;
/** Those of Google's analytics and crash reports, and WorkManager's queue. */
const libraryDatabase = /^(?:google_|com\.google\.|androidx\.work\.)/;

/**
 * A write is an insert, an update or a delete in one table of the app's SQLite databases. Triggers note each, and undo
 * the one that is to be dropped. They are put in before each touch, so the app's own first rows stay.
 */
export async function apkSpecimen(path: string): Promise<Specimen> {
  const subject = await apkSubject(path);
  const { app, dataFolder } = subject;
  let planted: PlantedBug | undefined;
  const eachDatabase = (use: (database: Database.Database) => void): void => {
    const files = readdirSync(dataFolder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter(
      name => /databases\/[^/]+$/.test(name) && !/-(?:wal|shm|journal)$|\.lck$/.test(name),
    )) {
      // The app's SQLite and ours take the same locks, and one that is busy is tried again at the next touch.
      const database = new Database(join(dataFolder, file), { fileMustExist: true, timeout: 200 });
      try {
        use(database);
      } catch (error) {
        if (!(error instanceof Database.SqliteError)) throw error;
      } finally {
        database.close();
      }
    }
  };
  const ask = app.ask.bind(app);
  app.ask = <Result>(command: string, details?: object) => {
    if (command === 'touch' || command === 'key') eachDatabase(database => addTriggers(database, planted));
    return ask<Result>(command, details);
  };
  return {
    subject,
    takeSites() {
      const sites: PlantedBug[] = [];
      eachDatabase(database => {
        const noted = database.prepare<[], string>('DELETE FROM planted_writes RETURNING site').pluck().all();
        const isInLibrary = libraryDatabase.test(basename(database.name));
        sites.push(...noted.map(where => ({ kind: 'dropped write' as const, where, isInLibrary })));
      });
      return sites;
    },
    plant(bug) {
      planted = bug;
    },
  };
}

function addTriggers(database: Database.Database, planted: PlantedBug | undefined): void {
  const ofApp = `SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%'
    AND name NOT LIKE 'sqlite_%' AND name NOT IN ('android_metadata', 'room_master_table', 'planted_writes')`;
  const tables = database.prepare<[], string>(ofApp).pluck().all();
  if (tables.length) database.exec('CREATE TABLE IF NOT EXISTS planted_writes (site TEXT PRIMARY KEY)');
  for (const table of tables)
    for (const write of writes) {
      const site = `${write} ${table}`;
      const note = `INSERT INTO planted_writes SELECT '${site}' WHERE '${site}' NOT IN (SELECT site FROM planted_writes)`;
      // The app is told that its insert has worked.
      const [when, drop] =
        write === 'INSERT'
          ? ['AFTER', `DELETE FROM "${table}" WHERE rowid = NEW.rowid`]
          : ['BEFORE', 'SELECT RAISE(IGNORE)'];
      const [time, body] = planted?.where === site ? [when, drop] : ['AFTER', note];
      database.exec(`CREATE TRIGGER IF NOT EXISTS "planted ${site}" ${time} ${write} ON "${table}" BEGIN ${body}; END`);
    }
}
