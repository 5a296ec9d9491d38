import { connectionLost, DeviceError } from '../errors.js';
import { readAll } from '../transport/streams.js';
import type { Shell } from './shell.js';

// The first version of the sync protocol, which every device speaks. A message is four letters, a number, and data.

const chunkSize = 64 * 1024;
const plainFile = 0o100644;

export async function pushFile(
  shell: Shell,
  path: string,
  content: Buffer,
  signal: AbortSignal,
  mode = plainFile,
): Promise<void> {
  const requests = [message('SEND', Buffer.from(`${path},${mode}`))];
  for (let start = 0; start < content.length; start += chunkSize)
    requests.push(message('DATA', content.subarray(start, start + chunkSize)));
  requests.push(header('DONE', Math.floor(Date.now() / 1000)));
  const reply = await exchange(shell, path, requests, signal);
  if (idOf(reply) !== 'OKAY') throw failure(shell, `write ${path}`, reply);
}

/** Undefined if there is no such file. */
export async function pullFile(shell: Shell, path: string, signal: AbortSignal): Promise<Buffer | undefined> {
  let reply = await exchange(shell, path, [message('RECV', Buffer.from(path))], signal);
  const chunks: Buffer[] = [];
  for (; idOf(reply) === 'DATA'; reply = reply.subarray(8 + reply.readUInt32LE(4))) chunks.push(dataOf(reply));
  if (idOf(reply) === 'DONE') return Buffer.concat(chunks);
  if (idOf(reply) === 'FAIL' && !(await kindAt(shell, path, signal))) return undefined;
  throw failure(shell, `read ${path}`, reply);
}

/** Undefined if nothing is there. */
export async function kindAt(shell: Shell, path: string, signal: AbortSignal): Promise<'file' | 'folder' | undefined> {
  const reply = await exchange(shell, path, [message('STAT', Buffer.from(path))], signal);
  if (idOf(reply) !== 'STAT') throw failure(shell, `look for ${path}`, reply);
  const mode = reply.readUInt32LE(4);
  if (!mode) return undefined;
  return (mode & 0o170000) === 0o40000 ? 'folder' : 'file';
}

/** The names in a folder; none if it is missing. */
export async function listFolder(shell: Shell, path: string, signal: AbortSignal): Promise<string[]> {
  return (await shell.read(['ls', path], signal)).split(/\r?\n/).filter(Boolean);
}

export async function removeFile(shell: Shell, path: string, signal: AbortSignal): Promise<void> {
  await shell.act(['rm', '-f', path], signal);
}

/** The device answers the requests in order, and hangs up at the QUIT behind them. */
async function exchange(shell: Shell, path: string, requests: Buffer[], signal: AbortSignal): Promise<Buffer> {
  const stream = await shell.open('sync:', signal);
  for (const request of [...requests, header('QUIT', 0)]) stream.write(request);
  return readAll(stream, `${path} on ${shell.serial}`, signal);
}

function header(id: string, value: number): Buffer {
  const bytes = Buffer.alloc(8, id);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}

function message(id: string, data: Buffer): Buffer {
  return Buffer.concat([header(id, data.length), data]);
}

function idOf(reply: Buffer): string | undefined {
  return reply.length < 8 ? undefined : reply.toString('latin1', 0, 4);
}

function dataOf(reply: Buffer): Buffer {
  return reply.subarray(8, 8 + reply.readUInt32LE(4));
}

function failure(shell: Shell, what: string, reply: Buffer): DeviceError {
  if (idOf(reply) !== 'FAIL') return connectionLost(shell.serial);
  return new DeviceError(
    'command-failed',
    `Cannot ${what} on the device: ${dataOf(reply).toString().slice(0, 200)}`,
    'Check that the device is unlocked and has free storage.',
  );
}
