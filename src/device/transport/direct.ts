import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pipeline, type Duplex } from 'node:stream';
import {
  AdbDaemonTransport,
  AdbFeature,
  AdbPacket,
  AdbPacketSerializeStream,
  raceSignal,
  type AdbPrivateKey,
} from '@yume-chan/adb';
import { pipeFrom, StructDeserializeStream } from '@yume-chan/stream-extra';
import { messageOf, systemCodeOf } from '../../support/errors.js';
import { connectionLost, DeviceError, hasCode, serviceRefused, unauthorized } from '../errors.js';
import { Turns, within } from '../waiting.js';
import { dial, toDuplex, toWebConnection } from './streams.js';
import type { Address, Transport } from './transport.js';

interface Link {
  socket: Socket;
  adbd: AdbDaemonTransport;
  /** The library leaves a request to open a service pending for ever if the link breaks. */
  broken: AbortSignal;
}

/** Speaks to a device's adbd over TCP, with no adb on this computer. */
export class DirectTransport implements Transport {
  private link: Link | undefined;
  private readonly connecting = new Turns();

  constructor(
    readonly serial: string,
    private readonly address: Address,
  ) {}

  async open(service: string, signal: AbortSignal): Promise<Duplex> {
    const { adbd, broken } = await this.connecting.take(() => this.liveLink(signal), signal);
    followReverse(adbd, service);
    const opening = Promise.resolve(adbd.connect(service)).then(toDuplex);
    try {
      const opened = raceSignal(() => opening, broken);
      return await within(opened, this.serial, signal);
    } catch (error) {
      opening.then(stream => stream.destroy()).catch(() => undefined);
      if (error instanceof DeviceError) throw error;
      throw messageOf(error) === 'Socket open failed'
        ? serviceRefused(this.serial, service)
        : connectionLost(this.serial, error);
    }
  }

  close(): void {
    this.link?.socket.destroy();
  }

  private async liveLink(signal: AbortSignal): Promise<Link> {
    if (this.link && !this.link.socket.destroyed) return this.link;
    const socket = await dial(this.address, signal).catch((error: unknown) => {
      throw this.unreachable(error);
    });
    try {
      const adbd = await this.shakeHands(socket, signal);
      const link = new AbortController();
      const end = (): void => {
        socket.destroy();
        link.abort();
      };
      adbd.disconnected.then(end, end);
      return (this.link = { socket, adbd, broken: link.signal });
    } catch (error) {
      socket.destroy();
      throw error;
    }
  }

  private async shakeHands(socket: Socket, signal: AbortSignal): Promise<AdbDaemonTransport> {
    const { readable, writable } = toWebConnection(socket);
    const device = { askedForKey: false };
    const handshake = AdbDaemonTransport.authenticate({
      serial: this.serial,
      features: [AdbFeature.ShellV2, AdbFeature.Cmd],
      connection: {
        readable: readable.pipeThrough(new StructDeserializeStream(AdbPacket)),
        writable: pipeFrom(writable, new AdbPacketSerializeStream()),
      },
      credentialStore: {
        iterateKeys: () => {
          device.askedForKey = true;
          return userKeys();
        },
        generateKey: () => {
          throw unauthorized(this.serial, 'asks for a key, and there is no usable one in ~/.android/adbkey');
        },
      },
    });
    try {
      return await within(handshake, `${this.serial} to answer`, signal);
    } catch (error) {
      if (hasCode(error, 'device-unauthorized')) throw error;
      throw device.askedForKey ? unauthorized(this.serial) : this.unreachable(error);
    }
  }

  private unreachable(cause: unknown): DeviceError {
    const code = hasCode(cause, 'device-timeout') ? 'no answer in time' : systemCodeOf(cause);
    return new DeviceError(
      'device-offline',
      `No device answers at ${this.serial}${code ? ` (${code})` : ''}.`,
      'Check the address, and that the device listens there ("adb tcpip 5555"). Paired wireless debugging needs the adb server.',
      cause,
    );
  }
}

/** Does the adb server's part in `adb reverse`: the device may reach a local port only once it has been asked to. */
function followReverse(adbd: AdbDaemonTransport, service: string): void {
  const [, address, port] = /^reverse:forward:.*;(tcp:(\d+))$/.exec(service) ?? [];
  if (!address) return;
  adbd.addReverseTunnel(socket => {
    const stream = toDuplex(socket);
    const local = connect(Number(port), '127.0.0.1');
    // ADB has no half-closed streams.
    stream.on('finish', () => stream.destroy());
    pipeline(stream, local, stream, () => undefined);
  }, address);
}

/** The key that the user's adb signs with, which their devices already trust. */
function userKeys(): AdbPrivateKey[] {
  try {
    const key = createPrivateKey(readFileSync(join(homedir(), '.android', 'adbkey')));
    return [{ buffer: key.export({ type: 'pkcs8', format: 'der' }), name: 'fillip' }];
  } catch {
    return [];
  }
}
