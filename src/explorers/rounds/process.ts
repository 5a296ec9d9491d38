import { addAbortSignal } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { AdbShellProtocolId } from '@yume-chan/adb';
import type { Command } from '../../device/commands/quote.js';
import { splitFrames, type Shell } from '../../device/commands/shell.js';

/**
 * Runs a long command on the device and passes its lines on as they come. Stopping hangs up on it, which ends it.
 * Resolves to its exit code, or to undefined if it was stopped or the connection broke.
 */
export async function runOnDevice(
  shell: Shell,
  variables: Record<string, string>,
  command: Command,
  onLine: (line: string) => void,
  stopped: AbortSignal,
): Promise<number | undefined> {
  const exports = ['export', ...Object.entries(variables).map(([name, value]) => `${name}=${value}`)];
  const stream = await shell.spawn([exports, ['exec', ...command]], AbortSignal.timeout(30_000));
  const outputs = new Map<number, Lines>([
    [AdbShellProtocolId.Stdout, new Lines(onLine)],
    [AdbShellProtocolId.Stderr, new Lines(onLine)],
  ]);
  let unread: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of addAbortSignal(stopped, stream)) {
      const { frames, rest } = splitFrames(Buffer.concat([unread, chunk as Buffer]));
      for (const { id, data } of frames) {
        if (id === AdbShellProtocolId.Exit) return data[0];
        outputs.get(id)?.add(data);
      }
      unread = rest;
    }
  } catch (error) {
    if (!stopped.aborted) throw error;
  } finally {
    for (const lines of outputs.values()) lines.flush();
  }
  return undefined;
}

class Lines {
  private readonly decoder = new StringDecoder();
  private rest = '';

  constructor(private readonly onLine: (line: string) => void) {}

  add(data: Buffer): void {
    const lines = (this.rest + this.decoder.write(data)).split(/\r?\n/);
    this.rest = lines.pop() ?? '';
    for (const line of lines) this.onLine(line);
  }

  flush(): void {
    if (this.rest) this.onLine(this.rest);
  }
}
