import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Writes so many copies of a sample's screens. Each round has packages of its own, so that its screens
 * are no duplicates of the last round's.
 */
export function writeCorpus(sample: string, folder: string, count: number): void {
  const screens = readdirSync(sample)
    .filter(name => name.endsWith('.json'))
    .map(name => readFileSync(join(sample, name), 'utf8'));
  for (let at = 0; at < count; at++) {
    const round = Math.floor(at / screens.length);
    const screen = screens[at % screens.length] ?? '';
    writeFileSync(join(folder, `${at}.json`), screen.replace(/("activity_name": *"[\w.]+)/, `$1.copy${round}`));
  }
}
