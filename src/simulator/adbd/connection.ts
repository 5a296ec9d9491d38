import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Phone } from '../phone.js';
import { ByteReader } from '../bytes.js';
import { encodePacket, maxPayload, protocolVersion, readPacket, type Packet } from './packets.js';
import { Reverse } from './reverse.js';
import { findService } from './services.js';
import { AdbStream } from './stream.js';

export interface ConnectionOptions {
  /** `unauthorized` accepts no key, as when nobody answers the prompt. `offline` never answers at all. */
  state: 'device' | 'unauthorized' | 'offline';
  /** False stands in for Android 6 and older, whose shell has no exit codes and no separate stderr. */
  shellV2: boolean;
}

const auth = { token: 1, publicKey: 3 };

/** The device's end of one TCP connection from an adb server or client. */
export class Connection {
  private readonly streams = new Map<number, AdbStream>();
  /** Streams that the device has asked the host to open. The host's id is 0 if it refuses. */
  private readonly dialling = new Map<number, (hostId: number) => void>();
  private readonly reverse: Reverse;
  private lastId = 0;
  /** The most that the host takes in one packet. Undefined until it is let in. */
  private payloadLimit: number | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly phone: Phone,
    private readonly options: ConnectionOptions,
  ) {
    this.reverse = new Reverse(phone.sockets, address => this.dial(address));
  }

  async serve(): Promise<void> {
    const reader = new ByteReader(this.socket);
    try {
      for (;;) this.handle(await readPacket(reader));
    } catch {
      // The host left, or does not speak ADB. Either way adbd hangs up.
      this.socket.destroy();
      this.reverse.clear();
      for (const answered of this.dialling.values()) answered(0);
      for (const stream of this.streams.values()) stream.destroy();
    }
  }

  private handle({ command, arg0, arg1, payload }: Packet): void {
    const stream = this.streams.get(arg1);
    if (this.options.state === 'offline') return;
    if (this.options.state === 'unauthorized') {
      if (command !== 'AUTH' || arg0 !== auth.publicKey) this.send('AUTH', auth.token, 0, randomBytes(20));
    } else if (command === 'CNXN') this.greet(arg1);
    else if (command === 'OPEN') this.open(arg0, payload.toString().replace(/\0$/, ''));
    else if (this.dialling.has(arg1)) this.dialling.get(arg1)?.(command === 'OKAY' ? arg0 : 0);
    else if (command === 'WRTE') stream?.receive(payload);
    else if (command === 'OKAY') stream?.acknowledge();
    else if (command === 'CLSE') stream?.destroy();
  }

  private greet(hostLimit: number): void {
    this.payloadLimit = Math.min(hostLimit, maxPayload);
    const properties = ['ro.product.name', 'ro.product.model', 'ro.product.device'].map(
      name => `${name}=${this.phone.properties.get(name) ?? ''};`,
    );
    const banner = `device::${properties.join('')}features=${this.options.shellV2 ? 'shell_v2,cmd' : ''}`;
    this.send('CNXN', protocolVersion, this.payloadLimit, Buffer.from(banner));
  }

  private open(hostId: number, address: string): void {
    const service = findService(address, this.phone, this.reverse);
    if (!service || !this.payloadLimit) {
      this.send('CLSE', 0, hostId);
      return;
    }
    const id = ++this.lastId;
    const stream = this.addStream(id, hostId);
    this.send('OKAY', id, hostId);
    Promise.resolve(service(stream)).catch(() => stream.destroy());
  }

  private dial(address: string): Promise<Duplex | undefined> {
    const id = ++this.lastId;
    return new Promise(resolve => {
      this.dialling.set(id, hostId => {
        this.dialling.delete(id);
        resolve(hostId ? this.addStream(id, hostId) : undefined);
      });
      this.send('OPEN', id, 0, Buffer.from(`${address}\0`));
    });
  }

  private addStream(id: number, hostId: number): AdbStream {
    const send = (command: string, payload?: Buffer): void => this.send(command, id, hostId, payload);
    const stream = new AdbStream(send, this.payloadLimit ?? maxPayload);
    this.streams.set(id, stream);
    return stream.on('close', () => this.streams.delete(id)).on('error', () => stream.destroy());
  }

  private send(command: string, arg0: number, arg1: number, payload: Buffer = Buffer.alloc(0)): void {
    if (this.socket.writable) this.socket.write(encodePacket({ command, arg0, arg1, payload }));
  }
}
