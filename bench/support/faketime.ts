// Moves the clock of other programs, with Debian's libfaketime. It cannot reach one that is written in Go.
import { installDebianPackages, debianFiles } from '../web/hosting/packages.js';

export type Env = Record<string, string>;

export function installFaketime(): Promise<void> {
  return installDebianPackages(['libfaketime']);
}

/** For a program whose clock is ahead by `offset` or, while it runs, by what a `file` says within a second. */
export async function faketimeEnv(source: { offset: string } | { file: string }): Promise<Env> {
  const library = (await debianFiles('libfaketime')).find(path => path.endsWith('/libfaketime.so.1'));
  if (!library) throw new Error('The package libfaketime has no libfaketime.so.1.');
  return {
    LD_PRELOAD: library,
    // Timers and time limits are to run as before.
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    FAKETIME_FORCE_MONOTONIC_FIX: '0',
    ...('file' in source
      ? { FAKETIME_TIMESTAMP_FILE: source.file, FAKETIME_CACHE_DURATION: '1' }
      : { FAKETIME: source.offset }),
  };
}

export function offsetOf(aheadMs: number): string {
  return `+${Math.round(aheadMs / 1000)}`;
}
