import { PassThrough, type Duplex } from 'node:stream';
import { messageOf } from '../../support/errors.js';
import type { Phone } from '../phone.js';
import type { Sink, Source, Streams } from '../streams.js';
import { ByteReader, littleEndian } from '../bytes.js';
import type { Reverse } from './reverse.js';
import { serveSync } from './sync.js';

type Service = (stream: Duplex) => unknown;

const frames = { stdin: 0, stdout: 1, stderr: 2, exit: 3, closeStdin: 4 };
/** The adb client reads a frame into a buffer of its own size. */
const frameLimit = 32 * 1024;

/** What answers an address such as `shell,v2,raw:ls` or `tcp:6790`. There is no interactive shell. */
export function findService(address: string, phone: Phone, reverse: Reverse): Service | undefined {
  const [, head = '', line = ''] = /^([^:]*):(.*)$/s.exec(address) ?? [];
  const [name, ...options] = head.split(',');
  if (name === 'sync') return stream => serveSync(stream, phone.files);
  if (name === 'reverse') return stream => stream.end(reverse.answer(line));
  if (name !== 'shell' && name !== 'exec') return phone.sockets.get(address);
  if (!line) return undefined;
  return stream => (options.includes('v2') ? serveFramed(stream, phone, line) : serveRaw(stream, phone, line));
}

/** The legacy shell and `exec`: both outputs in one, and no exit code. */
async function serveRaw(stream: Duplex, phone: Phone, line: string): Promise<void> {
  const stdin = stream.iterator({ destroyOnReturn: false }) as Source;
  await run(stream, phone, line, { stdin, stdout: stream, stderr: stream });
  stream.end();
}

async function serveFramed(stream: Duplex, phone: Phone, line: string): Promise<void> {
  const channel = (id: number): Sink => ({
    write: data => {
      const bytes = Buffer.from(data);
      for (let start = 0; start < bytes.length; start += frameLimit) {
        const part = bytes.subarray(start, start + frameLimit);
        stream.write(Buffer.concat([Buffer.of(id), littleEndian(part.length), part]));
      }
    },
  });
  const streams = { stdin: framedInput(stream), stdout: channel(frames.stdout), stderr: channel(frames.stderr) };
  channel(frames.exit).write(Buffer.of(await run(stream, phone, line, streams)));
  stream.end();
}

function framedInput(stream: Duplex): Source {
  const [reader, input] = [new ByteReader(stream), new PassThrough()];
  const pump = async (): Promise<void> => {
    for (;;) {
      const header = await reader.read(5);
      const data = await reader.read(header.readUInt32LE(1));
      if (header[0] === frames.closeStdin) return;
      if (header[0] === frames.stdin) input.write(data);
    }
  };
  void Promise.allSettled([pump()]).then(() => input.end());
  return input.iterator({ destroyOnReturn: false }) as Source;
}

async function run(stream: Duplex, phone: Phone, line: string, streams: Omit<Streams, 'signal'>): Promise<number> {
  const hangUp = new AbortController();
  stream.on('close', () => hangUp.abort());
  try {
    return await phone.spawn(line, { ...streams, signal: hangUp.signal });
  } catch (error) {
    streams.stderr.write(`The virtual device failed: ${messageOf(error)}\n`);
    return 255;
  }
}
