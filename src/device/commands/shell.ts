import type { Duplex } from 'node:stream';
import { AdbShellProtocolId } from '@yume-chan/adb';
import { connectionLost, deviceClosed, DeviceError, timedOut } from '../errors.js';
import { readAll } from '../transport/streams.js';
import type { Transport } from '../transport/transport.js';
import { retry } from '../waiting.js';
import { commandLine, type Command } from './quote.js';

export interface Output {
  stdout: Buffer;
  stderr: string;
  /** Undefined if the stream ended before the command did. */
  exitCode: number | undefined;
}

/** Long enough for a cable to be plugged in again, or the adb server to restart. */
const reconnection = { tries: 25, pauseMs: 200 };

/** Runs commands on one device. What only reads is repeated after a lost connection; what acts never is. */
export class Shell {
  readonly serial: string;
  private closed = false;
  private wasReached = false;

  constructor(private readonly transport: Transport) {
    this.serial = transport.serial;
  }

  /** The text that a harmless command prints, whatever its exit code. */
  async read(command: Command, signal: AbortSignal): Promise<string> {
    return (await this.query(command, signal)).stdout.toString();
  }

  /** Runs a command that is harmless to repeat. */
  query(command: Command, signal: AbortSignal): Promise<Output> {
    return retry(() => this.run([command], signal), { tries: 3, pauseMs: 100, after: ['connection-lost'] }, signal);
  }

  /** Runs a command at most once, and returns all that it printed. */
  async act(command: Command, signal: AbortSignal): Promise<string> {
    const { stdout, stderr, exitCode } = await this.run([command], signal);
    const printed = stdout.toString() + stderr;
    if (exitCode) throw commandFailed(command, printed, exitCode);
    return printed;
  }

  async actAll(commands: Command[], signal: AbortSignal): Promise<void> {
    for (const command of commands) await this.act(command, signal);
  }

  /** Starts a command that keeps running until its stream is destroyed. */
  spawn(commands: Command[], signal: AbortSignal): Promise<Duplex> {
    return this.open(`shell,v2,raw:${commands.map(commandLine).join('; ')}`, signal);
  }

  /** Opens any service, and waits a little for a device that was there before. */
  async open(service: string, signal: AbortSignal): Promise<Duplex> {
    const open = (): Promise<Duplex> => {
      if (this.closed) throw deviceClosed(this.serial);
      if (signal.aborted) throw timedOut(this.serial, signal);
      return this.transport.open(service, signal);
    };
    const stream = this.wasReached
      ? await retry(open, { ...reconnection, after: ['no-adb-server', 'device-offline'] }, signal)
      : await open();
    this.wasReached = true;
    return stream;
  }

  close(): void {
    this.closed = true;
    this.transport.close();
  }

  /** Runs commands once and in one round trip, each whether or not the one before succeeded. */
  async run(commands: Command[], signal: AbortSignal): Promise<Output> {
    const stream = await this.spawn(commands, signal);
    const output = parseOutput(await readAll(stream, `"${nameOf(commands[0] ?? [])}" on ${this.serial}`, signal));
    if (output.exitCode === undefined) throw connectionLost(this.serial);
    return output;
  }
}

/** Shell v2 sends frames: a byte that names the stream, a 32-bit length, and the data. `rest` is an unfinished one. */
export function splitFrames(bytes: Buffer): { frames: { id: number; data: Buffer }[]; rest: Buffer } {
  const frames = [];
  let at = 0;
  while (at + 5 <= bytes.length) {
    const end = at + 5 + bytes.readUInt32LE(at + 1);
    if (end > bytes.length) break;
    frames.push({ id: bytes.readUInt8(at), data: bytes.subarray(at + 5, end) });
    at = end;
  }
  return { frames, rest: bytes.subarray(at) };
}

export function parseOutput(bytes: Buffer): Output {
  const { frames } = splitFrames(bytes);
  const stream = (id: number): Buffer => Buffer.concat(frames.filter(frame => frame.id === id).map(({ data }) => data));
  return {
    stdout: stream(AdbShellProtocolId.Stdout),
    stderr: stream(AdbShellProtocolId.Stderr).toString(),
    exitCode: stream(AdbShellProtocolId.Exit)[0],
  };
}

/** Typed text is never among the first two words. */
function nameOf(command: Command): string {
  return command.slice(0, 2).join(' ');
}

/** The most telling first: `am start` prints "Starting: Intent" and "Error type 3" before its reason. */
const causeLines = [/^.*(?:Error:|Exception:|Failure).*/m, /^.*Error.*/m, /\S.*/];

export function commandFailed(command: Command, printed: string, exitCode = 0): DeviceError {
  const name = nameOf(command);
  // These two may echo their arguments, so only the name of an exception is safe to repeat.
  const carriesText = name === 'input text' || name === 'am broadcast';
  const detail = (carriesText ? [/\bjava\.lang\.\w+/] : causeLines).map(line => line.exec(printed)?.[0]).find(Boolean);
  return new DeviceError(
    'command-failed',
    `"${name}" failed on the device: ${detail?.slice(0, 200) ?? `exit code ${exitCode}`}`,
    printed.includes('SecurityException')
      ? 'Allow it in the developer options; some vendors call the switch "USB debugging (Security settings)".'
      : 'Check that the device is unlocked and has finished booting.',
  );
}
