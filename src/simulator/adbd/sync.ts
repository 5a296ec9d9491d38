import type { Duplex } from 'node:stream';
import type { Files } from '../android/files.js';
import { ByteReader, littleEndian } from '../bytes.js';

const chunkSize = 64 * 1024;
const modes = { file: 0o100644, folder: 0o40755 };

/** File transfer, in the first version of the protocol. */
export async function serveSync(stream: Duplex, files: Files): Promise<void> {
  const reader = new ByteReader(stream);
  for (;;) {
    const { id, value } = await readHeader(reader);
    if (id === 'QUIT' || value > 1024) break;
    const path = (await reader.read(value)).toString();
    if (id === 'STAT') stream.write(status(files, path));
    else if (id === 'RECV') stream.write(download(files, path));
    else if (id === 'SEND') stream.write(await upload(files, path.replace(/,\d+$/, ''), reader));
    else stream.write(failure(`unknown command ${id}`));
  }
  stream.end();
}

function status(files: Files, path: string): Buffer {
  const file = files.get(path);
  if (file) return message('STAT', [modes.file, file.content.length, file.modified / 1000]);
  return message('STAT', [files.isFolder(path) ? modes.folder : 0, 0, 0]);
}

function download(files: Files, path: string): Buffer {
  const content = files.read(path);
  if (!content) return failure('open failed: No such file or directory');
  const messages: Buffer[] = [];
  for (let start = 0; start < content.length; start += chunkSize) {
    const chunk = content.subarray(start, start + chunkSize);
    messages.push(message('DATA', [chunk.length]), chunk);
  }
  return Buffer.concat([...messages, message('DONE', [0])]);
}

async function upload(files: Files, path: string, reader: ByteReader): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for (let header = await readHeader(reader); header.id === 'DATA'; header = await readHeader(reader))
    chunks.push(await reader.read(header.value));
  if (files.write(path, Buffer.concat(chunks))) return message('OKAY', [0]);
  return failure("couldn't create file: Read-only file system");
}

async function readHeader(reader: ByteReader): Promise<{ id: string; value: number }> {
  const header = await reader.read(8);
  return { id: header.toString('latin1', 0, 4), value: header.readUInt32LE(4) };
}

function message(id: string, values: number[]): Buffer {
  return Buffer.concat([Buffer.from(id), littleEndian(...values)]);
}

function failure(reason: string): Buffer {
  return Buffer.concat([message('FAIL', [Buffer.byteLength(reason)]), Buffer.from(reason)]);
}
