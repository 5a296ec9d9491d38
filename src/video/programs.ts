import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { messageOf, systemCodeOf, UnavailableError } from '../support/errors.js';

const programs = {
  ffmpeg: { versionFlag: '-version', debianPackage: 'ffmpeg' },
  tesseract: { versionFlag: '--version', debianPackage: 'tesseract-ocr' },
};

export type Program = keyof typeof programs;

export interface Running {
  stdout: Readable;
  stderr: Readable;
  /** The exit code. Rejects if the program could not start, or if the signal was aborted. */
  ended: Promise<number | null>;
  kill(): void;
}

export function start(program: Program, args: readonly string[], signal: AbortSignal, input?: Uint8Array): Running {
  signal.throwIfAborted();
  // Tesseract's threads make it slower on small pictures. Colours would break the reading of ffmpeg's log.
  const env = { ...process.env, OMP_THREAD_LIMIT: '1', AV_LOG_FORCE_NOCOLOR: '1', FFREPORT: undefined };
  const child = spawn(program, args, { env, signal, killSignal: 'SIGKILL' });
  const ended = new Promise<number | null>((resolve, reject) => {
    child.on('error', error => reject(signal.aborted ? (signal.reason as Error) : cannotStart(program, error)));
    child.on('close', resolve);
  });
  // Callers read the output first, and a program that fails says why in its exit code.
  ended.catch(() => undefined);
  child.stdin.on('error', () => undefined).end(input);
  return { stdout: child.stdout, stderr: child.stderr, ended, kill: () => child.kill('SIGKILL') };
}

export async function run(
  ...invocation: Parameters<typeof start>
): Promise<{ code: number | null; output: Buffer; log: string }> {
  const { stdout, stderr, ended } = start(...invocation);
  const [code, output, log] = await Promise.all([ended, buffer(stdout), text(stderr)]);
  return { code, output, log };
}

/** Throws an `UnavailableError` if the program is missing. */
export async function versionOf(program: Program, signal: AbortSignal): Promise<string> {
  const { code, output, log } = await run(program, [programs[program].versionFlag], signal);
  if (code !== 0) throw cannotStart(program, log.trim().split('\n')[0]);
  return /^\w+ (?:version )?(\S+)/.exec(output.toString() || log)?.[1] ?? 'unknown';
}

function cannotStart(program: Program, cause: unknown): UnavailableError {
  const why = systemCodeOf(cause) === 'ENOENT' ? 'is not on the PATH' : `does not start: ${messageOf(cause)}`;
  return new UnavailableError(`Reading a recording needs ${program}, which ${why}.`, {
    code: 'program-missing',
    remedy: `Install it: \`apt install ${programs[program].debianPackage}\` on Debian, \`brew install ${program}\` on macOS.`,
    cause,
  });
}
