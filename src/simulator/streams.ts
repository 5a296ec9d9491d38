import { StringDecoder } from 'node:string_decoder';

export type Source = AsyncIterable<Buffer> | Iterable<Buffer>;

export interface Sink {
  write(data: Buffer | string): unknown;
}

export interface Streams {
  stdin: Source;
  stdout: Sink;
  stderr: Sink;
  /** Fires when nobody listens any more. Commands that never end by themselves end on it. */
  signal: AbortSignal;
}

export class Collector implements Sink {
  private readonly chunks: Buffer[] = [];

  get bytes(): Buffer {
    return Buffer.concat(this.chunks);
  }

  get text(): string {
    return this.bytes.toString();
  }

  write(data: Buffer | string): void {
    this.chunks.push(Buffer.from(data));
  }
}

/** Reads to the end, or until `limit` bytes have come. */
export async function readBytes(source: Source, limit = Infinity): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    if ((length += chunk.length) >= limit) break;
  }
  return Buffer.concat(chunks, Math.min(length, limit));
}

export async function* readLines(source: Source): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let unfinished = '';
  for await (const chunk of source) {
    const lines = (unfinished + decoder.write(chunk)).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

/** Resolves when the signal fires, or sooner if a time is given. */
export function waitFor(signal: AbortSignal, milliseconds = Infinity): Promise<void> {
  return new Promise(resolve => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const timer = Number.isFinite(milliseconds) ? setTimeout(finish, milliseconds) : undefined;
    signal.addEventListener('abort', finish);
    if (signal.aborted) finish();
  });
}
