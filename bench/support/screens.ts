import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonLines } from './suite.js';

export interface RecordedScreen {
  file: string;
  package: string;
  bytes: Buffer;
}

/** `data` holds `screens/`, or is that folder itself. */
export function screensFolder(data: string): string {
  return existsSync(join(data, 'screens', 'manifest.jsonl')) ? join(data, 'screens') : data;
}

export function readRecordedScreens(data: string): RecordedScreen[] {
  const folder = screensFolder(data);
  return readJsonLines<{ file: string; package: string | null }>(join(folder, 'manifest.jsonl')).map(entry => ({
    file: entry.file,
    package: entry.package ?? entry.file,
    bytes: readFileSync(join(folder, entry.file)),
  }));
}
