import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { kindOfError } from '../../bench/replay/error-kind.js';
import { SqliteWrites } from '../../bench/replay/planting/sqlite-writes.js';
import { parseTests } from '../../src/testcase/read-tests.js';
import { scratchFolder } from '../support/scratch.js';

function appData() {
  const folder = scratchFolder();
  // A folder among the databases is none of them.
  mkdirSync(join(folder, 'databases', 'backups'), { recursive: true });
  const database = new Database(join(folder, 'databases', 'notes.db'));
  onTestFinished(() => void database.close());
  const writes = new SqliteWrites(folder);
  const write = (sql, wasTouched = true) => (database.exec(sql), writes.look(wasTouched));
  return { writes, write, rows: () => database.prepare('SELECT title FROM notes').pluck().all() };
}

const first = "CREATE TABLE notes (title); INSERT INTO notes VALUES ('Milk')";

test('writes at start-up are told from those of a touch, and an update that changes nothing is none', () => {
  const { writes, write } = appData();
  write(first, false);
  write("UPDATE notes SET title = 'Milk'");
  write('DELETE FROM notes', false);
  write("INSERT INTO notes VALUES ('Tea')");
  expect(writes.take().map(({ where, aside }) => [where, aside])).toEqual([
    ['DELETE notes', 'at start-up'],
    ['INSERT notes', undefined],
  ]);
});

test.each([
  [true, []],
  [false, ['Milk']],
])('the row with which a table begins is dropped only if a touch has made it: %s', (wasTouched, left) => {
  const { writes, write, rows } = appData();
  writes.planted = { kind: 'dropped write', where: 'INSERT notes' };
  write(first, wasTouched);
  write("INSERT INTO notes VALUES ('Tea')");
  expect(rows()).toEqual(left);
});

test('an error is told by its class and its file, and by none of its text', async () => {
  const error = await (async () => parseTests('private words: [', 'private.yaml'))().catch(thrown => thrown);
  expect(kindOfError(error)).toMatch(/^\w*Error in src\/[\w/-]+\.ts:\d+$/);
});
