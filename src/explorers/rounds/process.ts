import { addAbortSignal } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { AdbShellProtocolId } from '@yume-chan/adb';
import type { Command } from '../../device/commands/quote.js';
import type { Shell } from '../../device/commands/shell.js';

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
  let frames = Buffer.alloc(0);
  try {
    for await (const chunk of addAbortSignal(stopped, stream)) {
      frames = Buffer.concat([frames, chunk as Buffer]);
      while (frames.length >= 5 && frames.length >= 5 + frames.readUInt32LE(1)) {
        const [id, data] = [frames.readUInt8(0), frames.subarray(5, 5 + frames.readUInt32LE(1))];
        if (id === AdbShellProtocolId.Exit) return data[0];
        outputs.get(id)?.add(data);
        frames = frames.subarray(5 + data.length);
      }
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
