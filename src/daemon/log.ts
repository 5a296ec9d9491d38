import { writeSync } from 'node:fs';
import { pino, type LevelWithSilent, type Logger } from 'pino';
import type { FillipError } from '../support/errors.js';

const quietMs = 60_000;

/** Writes to standard error. A line that cannot be written, as on a full disk, is dropped, and the daemon lives on. */
export function createLog(level: LevelWithSilent): Logger {
  const write = (line: string): void => {
    try {
      writeSync(2, line);
    } catch {
      // There is nowhere left to say so.
    }
  };
  return pino({ level, base: null }, { write });
}

/** Logs each kind of failure once a minute, since a lasting one comes back with every request. */
export function failureLogger(log: Logger): (failure: FillipError) => void {
  const loggedAt = new Map<string, number>();
  return ({ code, message, remedy }) => {
    if (performance.now() - (loggedAt.get(code) ?? -Infinity) < quietMs) return;
    loggedAt.set(code, performance.now());
    log.error({ code, remedy }, message);
  };
}
