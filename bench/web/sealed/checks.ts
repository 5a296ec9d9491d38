import { join } from 'node:path';
import { AppDatabase } from '../hosting/sqlite.js';
import type { Watcher } from '../hosting/watchers.js';
import type { Place } from './sealed-app.js';

/** Checks that a form passes by changing the result of a query on this database of the app's. */
export function changesIn(file: string): (query: string) => (place: Place) => Watcher {
  return query => place => new AppDatabase(join(place.scratch, file)).whenResultChanges(query);
}
