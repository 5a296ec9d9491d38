import { memoize } from '../support/once.js';
import { AndroidDevice } from './android-device.js';
import type { DeviceSettings } from './device.js';
import { deviceClosed } from './errors.js';
import { AdbServer, type ListedDevice } from './transport/adb-server.js';
import { chooseTransport, serialOf } from './transport/choose.js';
import type { Transport } from './transport/transport.js';
import { Turns } from './waiting.js';

export type { DeviceSettings };

/** The devices that are in use, each opened once. They share nothing, so a slow one never holds up another. */
export class Devices {
  private readonly server: AdbServer;
  private readonly opened = new Map<string, AndroidDevice>();
  private readonly openings = memoize(() => new Turns());
  private closed = false;

  constructor(private readonly settings: DeviceSettings) {
    this.server = new AdbServer({ host: settings.adbHost, port: settings.adbPort });
  }

  /** What the adb server knows, ready or not. */
  list(signal: AbortSignal): Promise<ListedDevice[]> {
    return this.server.list(signal);
  }

  /**
   * `name` is a serial known to the adb server, `tcp://HOST:PORT` to speak to adbd directly, or undefined for the only
   * device. `HOST:PORT` goes through the adb server if that lists it, and else directly.
   */
  async open(name: string | undefined, signal: AbortSignal): Promise<AndroidDevice> {
    const known = name === undefined ? undefined : this.opened.get(serialOf(name));
    if (known && !known.isClosed) return known;
    const transport = await chooseTransport(this.server, name, signal);
    return this.openings(transport.serial).take(() => this.openOnce(transport, signal), signal);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.opened.values()].map(device => device.close()));
  }

  private async openOnce(transport: Transport, signal: AbortSignal): Promise<AndroidDevice> {
    const known = this.opened.get(transport.serial);
    if (known && !known.isClosed) return known;
    // It may still be stopping its Appium server.
    await known?.close();
    const device = await AndroidDevice.open(transport, this.settings, signal);
    if (this.closed) {
      await device.close();
      throw deviceClosed(device.serial);
    }
    this.opened.set(device.serial, device);
    return device;
  }
}
