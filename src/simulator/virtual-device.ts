import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { InputError, messageOf, UnavailableError } from '../support/errors.js';
import { Connection, type ConnectionOptions } from './adbd/connection.js';
import type { Phone } from './phone.js';

export interface VirtualDeviceOptions extends Partial<ConnectionOptions> {
  /** Default: any free port. */
  port?: number;
}

const host = '127.0.0.1';

/** A phone on a loopback port, speaking adbd's wire protocol, so that `adb connect` takes it for a real one. */
export class VirtualDevice {
  private readonly server = createServer({ noDelay: true }, socket => this.accept(socket));
  private readonly sockets = new Set<Socket>();
  private boundPort: number;
  private connectionOptions: ConnectionOptions;

  private constructor(
    readonly phone: Phone,
    { port = 0, state = 'device', shellV2 = true }: VirtualDeviceOptions,
  ) {
    this.boundPort = port;
    this.connectionOptions = { state, shellV2 };
  }

  static async start(phone: Phone, options: VirtualDeviceOptions = {}): Promise<VirtualDevice> {
    const { port = 0 } = options;
    if (port >= 5555 && port <= 5585)
      throw new InputError(`Every adb server on this machine would take port ${port} for an emulator.`, {
        code: 'emulator-port',
        remedy: 'Choose a port outside 5555 to 5585.',
      });
    const device = new VirtualDevice(phone, options);
    await device.replug();
    return device;
  }

  get port(): number {
    return this.boundPort;
  }

  get serial(): string {
    return `${host}:${this.port}`;
  }

  /** Drops every connection and refuses new ones. The phone keeps its state. */
  async unplug(): Promise<void> {
    const closed = new Promise(resolve => this.server.close(resolve));
    for (const socket of this.sockets) socket.destroy();
    await closed;
  }

  /** Listens again on the same port, in another state if one is given. */
  async replug(state = this.connectionOptions.state): Promise<void> {
    await this.unplug();
    this.connectionOptions = { ...this.connectionOptions, state };
    try {
      await once(this.server.listen(this.boundPort, host), 'listening');
    } catch (cause) {
      throw new UnavailableError(`The virtual device cannot listen on ${this.serial}: ${messageOf(cause)}`, {
        code: 'port-unavailable',
        remedy: 'Choose another port, or none to get a free one.',
        cause,
      });
    }
    this.boundPort = (this.server.address() as AddressInfo).port;
  }

  /** Unplugs the device, and stops whatever runs on it. */
  async close(): Promise<void> {
    await this.unplug();
    for (const packageName of this.phone.windows.processes.keys()) await this.phone.windows.stop(packageName);
  }

  private accept(socket: Socket): void {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket)).on('error', () => socket.destroy());
    void new Connection(socket, this.phone, this.connectionOptions).serve();
  }
}
