import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { Duplex } from 'node:stream';
import type { AdbServerClient } from '@yume-chan/adb';
import { MaybeConsumable, PushReadableStream } from '@yume-chan/stream-extra';
import { within } from '../waiting.js';
import type { Address } from './transport.js';

// The ADB library speaks web streams, and the rest of Node does not. Its own TCP connector hangs on a reset.

type WebConnection = AdbServerClient.ServerConnection;

export async function dial(address: Address, signal: AbortSignal): Promise<Socket> {
  const socket = connect({ ...address, noDelay: true, keepAlive: true, keepAliveInitialDelay: 10_000 });
  // Whoever reads the socket sees its error.
  socket.on('error', () => undefined);
  try {
    await within(once(socket, 'connect'), `${address.host}:${address.port} to answer`, signal);
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/** However the socket ends, the stream just ends: each protocol above knows whether that was too soon. */
export function toWebConnection(socket: Socket): WebConnection {
  return {
    readable: new PushReadableStream<Uint8Array>(async controller => {
      try {
        for await (const chunk of socket) await controller.enqueue(chunk as Buffer);
      } catch {
        socket.destroy();
      }
    }),
    writable: new MaybeConsumable.WritableStream<Uint8Array>({
      // The library reuses the chunk once this resolves.
      write: chunk => new Promise(resolve => socket.write(chunk, () => resolve())),
    }),
    closed: new Promise(resolve => socket.once('close', () => resolve(undefined))),
    close: () => void socket.destroy(),
  };
}

export function toDuplex(connection: WebConnection): Duplex {
  const reader = connection.readable.getReader();
  const writer = connection.writable.getWriter();
  const stream = new Duplex({
    read() {
      reader.read().then(
        ({ value }) => stream.push(value ?? null),
        () => stream.push(null),
      );
    },
    write(chunk: Buffer, _encoding, written) {
      // A service that stops reading may still have said why.
      const next = (): void => written();
      writer.write(chunk).then(next, next);
    },
    destroy(error, destroyed) {
      void Promise.allSettled([connection.close(), reader.cancel()]);
      destroyed(error);
    },
  });
  return stream;
}

/** Everything that the stream gives until it ends. */
export async function readAll(stream: Duplex, waitingFor: string, signal: AbortSignal): Promise<Buffer> {
  try {
    return Buffer.concat(await within(stream.toArray(), waitingFor, signal));
  } finally {
    stream.destroy();
  }
}
