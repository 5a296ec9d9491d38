import { Duplex } from 'node:stream';

type Send = (command: string, payload?: Buffer) => void;

/** One of the streams that share a connection. Each write waits until the host has acknowledged the one before. */
export class AdbStream extends Duplex {
  private acknowledged: (() => void) | undefined;

  constructor(
    private readonly send: Send,
    private readonly payloadLimit: number,
  ) {
    super();
    // ADB has no half-closed streams.
    this.on('finish', () => this.destroy());
  }

  receive(payload: Buffer): void {
    this.send('OKAY');
    if (payload.length) this.push(payload);
  }

  acknowledge(): void {
    const next = this.acknowledged;
    this.acknowledged = undefined;
    next?.();
  }

  override _read(): void {
    // The host sends without being asked.
  }

  override _write(chunk: Buffer, encoding: BufferEncoding, done: () => void): void {
    if (!chunk.length) {
      done();
      return;
    }
    this.acknowledged = () => this._write(chunk.subarray(this.payloadLimit), encoding, done);
    this.send('WRTE', chunk.subarray(0, this.payloadLimit));
  }

  override _destroy(_error: Error | null, done: () => void): void {
    this.send('CLSE');
    done();
  }
}
