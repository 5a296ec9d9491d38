import type { Duplex } from 'node:stream';
import { AdbServerStream } from '@yume-chan/adb';
import { messageOf } from '../../support/errors.js';
import { connectionLost, DeviceError, notReady, serviceRefused } from '../errors.js';
import { within } from '../waiting.js';
import { dial, toDuplex, toWebConnection } from './streams.js';
import { parseAddress, type Address, type Transport } from './transport.js';

export interface ListedDevice {
  serial: string;
  /** `device` once it is ready. */
  state: string;
  model?: string;
}

/** The user's adb server. Every request has a socket of its own, so a restarted server needs no special care. */
export class AdbServer {
  constructor(private readonly address: Address) {}

  async list(signal: AbortSignal): Promise<ListedDevice[]> {
    return parseDeviceList(await this.query('host:devices-l', signal));
  }

  transport(serial: string): Transport {
    return { serial, open: (service, signal) => this.open(serial, service, signal), close: () => undefined };
  }

  private async open(serial: string, service: string, signal: AbortSignal): Promise<Duplex> {
    const selection = `host:transport:${serial}`;
    const stream = await this.connect(signal);
    try {
      await this.step(request(stream, selection), signal, () => this.whyUnreachable(serial, signal));
      await this.step(request(stream, service), signal, async error => {
        // The server says "closed" both when the device declines and when it goes away with the request.
        const declined = messageOf(error) === 'closed' && (await this.stateOf(serial, signal)) === 'device';
        return declined ? serviceRefused(serial, service) : connectionLost(serial);
      });
      return toDuplex(stream.release());
    } catch (error) {
      await stream.dispose();
      throw error;
    }
  }

  private async whyUnreachable(serial: string, signal: AbortSignal): Promise<DeviceError> {
    const state = await this.stateOf(serial, signal);
    // A restarted server finds USB devices by itself, but has forgotten those on the network.
    if (!state && parseAddress(serial)) await this.query(`host:connect:${serial}`, signal);
    return notReady(serial, !state || state === 'device' ? 'disconnected' : state);
  }

  private async stateOf(serial: string, signal: AbortSignal): Promise<string | undefined> {
    return (await this.list(signal)).find(device => device.serial === serial)?.state;
  }

  private async query(service: string, signal: AbortSignal): Promise<string> {
    const stream = await this.connect(signal);
    try {
      const answer = request(stream, service).then(() => stream.readString());
      return await this.step(answer, signal, error => Promise.resolve(this.absent(error)));
    } finally {
      await stream.dispose();
    }
  }

  private async step<T>(
    work: Promise<T>,
    signal: AbortSignal,
    explain: (error: unknown) => Promise<DeviceError>,
  ): Promise<T> {
    try {
      return await within(work, 'the adb server', signal);
    } catch (error) {
      throw error instanceof DeviceError ? error : await explain(error);
    }
  }

  private async connect(signal: AbortSignal): Promise<AdbServerStream> {
    try {
      return new AdbServerStream(toWebConnection(await dial(this.address, signal)));
    } catch (error) {
      throw error instanceof DeviceError ? error : this.absent(error);
    }
  }

  private absent(cause: unknown): DeviceError {
    const { host, port } = this.address;
    return new DeviceError(
      'no-adb-server',
      `No adb server answers at ${host}:${port}.`,
      `Start it with "adb ${port === 5037 ? '' : `-P ${port} `}start-server", or name a device as tcp://HOST:PORT to do without adb.`,
      cause,
    );
  }
}

async function request(stream: AdbServerStream, service: string): Promise<void> {
  await stream.writeString(service);
  await stream.readOkay();
}

/** The library's parser drops every state that it does not know, and those are the ones to explain. */
export function parseDeviceList(listing: string): ListedDevice[] {
  return [...listing.matchAll(/^(\S.*?)\s+(no permissions|[a-z]+)(?=\s|$)(.*)$/gm)].map(
    ([, serial = '', state = '', details = '']) => {
      const model = /\bmodel:(\S+)/.exec(details)?.[1];
      return { serial, state, ...(model && { model: model.replaceAll('_', ' ') }) };
    },
  );
}
