import type { Readable } from 'node:stream';

/** Reads exact lengths, as messages need not line up with the chunks that carry them. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private buffered: Buffer = Buffer.alloc(0);

  constructor(stream: Readable) {
    this.chunks = stream.iterator({ destroyOnReturn: false }) as AsyncIterator<Buffer, undefined>;
  }

  async read(length: number): Promise<Buffer> {
    while (this.buffered.length < length) {
      const { value } = await this.chunks.next();
      if (!value) throw new Error('The stream has ended.');
      this.buffered = this.buffered.length ? Buffer.concat([this.buffered, value]) : value;
    }
    const bytes = this.buffered.subarray(0, length);
    this.buffered = this.buffered.subarray(length);
    return bytes;
  }
}

export function littleEndian(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [index, value] of values.entries()) bytes.writeUInt32LE(value >>> 0, index * 4);
  return bytes;
}
