import { closeSync, fstatSync, readSync, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename } from 'node:path';
import { isatty } from 'node:tty';
import { systemCodeOf } from '../support/errors.js';

/** Lets the process finish its work once its terminal, or the reader of its output, has gone. */
export function outliveTerminal(): void {
  // `fillip sessions | head` gives EPIPE, and a closed terminal EIO.
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error: Error) => {
      const code = systemCodeOf(error);
      if (code !== 'EPIPE' && !(code === 'EIO' && stream.isTTY)) throw error;
    });
  // As it exits, Node 20 resets each terminal that is still open, and dumps core if that one has hung up.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
  if (isUnderNohup()) process.on('SIGHUP', () => undefined);
}

/**
 * A command that has done its work must not keep a script waiting. Left to end by itself, Node waits for every open
 * socket, and now and then deadlocks with V8's compiler threads (nodejs/node#54918).
 */
export async function exitOnceWritten(): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map(stream => new Promise(done => stream.write('', done))));
  process.exit();
}

/**
 * `nohup` starts a program with SIGHUP ignored, but Node undoes that before any script runs. Two traces are left: the
 * shell's note of the program that it started, and the unreadable input that GNU's puts in place of a terminal.
 */
export function isUnderNohup(): boolean {
  if (basename(process.env._ ?? '') === 'nohup') return true;
  try {
    // After a plain stat of a pipe, Node stops following symbolic links, and cannot find linked packages.
    const input = fstatSync(0, { bigint: true });
    if (input.isCharacterDevice() && input.rdev === statSync(devNull, { bigint: true }).rdev)
      readSync(0, Buffer.alloc(1));
    return false;
  } catch (error) {
    return systemCodeOf(error) === 'EBADF';
  }
}

/** Any user of the machine can read a process's arguments, and a goal or a value among them may hold a password. */
export function hideArguments(commandName: string): void {
  process.title = `fillip ${commandName}`;
}
