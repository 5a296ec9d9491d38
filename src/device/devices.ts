import { setImmediate } from 'node:timers/promises';
import { memoize } from '../support/once.js';
import { AndroidDevice } from './android-device.js';
import type { DeviceSettings } from './device.js';
import { deviceClosed } from './errors.js';
import { AdbServer, type ListedDevice } from './transport/adb-server.js';
import { chooseTransport } from './transport/choose.js';
import { mayBeOneDevice, serialOf } from './transport/names.js';
import type { Transport } from './transport/transport.js';
import { tidyUp, Turns, within } from './waiting.js';

export type { DeviceSettings };

/** The devices that are in use, each opened once. They share nothing, so a slow one never holds up another. */
export class Devices {
  private readonly server: AdbServer;
  private readonly opened = new Map<string, AndroidDevice>();
  private readonly openings = memoize(() => new Turns());
  private readonly closing = new AbortController();
  private readonly underWay = new Set<Promise<unknown>>();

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
    // Installing Appium's server takes longer than an answer may. It goes on, so that a later call finds it ready.
    const opening = this.openings(transport.serial).take(() => this.openOnce(transport, signal), signal);
    const over: Promise<unknown> = Promise.allSettled([opening]).then(() => this.underWay.delete(over));
    this.underWay.add(over);
    return within(opening, `${transport.serial} to be ready`, signal).catch(async (error: unknown) => {
      // If the same deadline ends the opening, that knows the cause better.
      await Promise.race([opening, setImmediate()]);
      throw error;
    });
  }

  /** Leaves UiAutomation to another tool. With no name, on every device. */
  async standAside(name: string | undefined): Promise<void> {
    const devices = [...this.opened.values()].filter(({ serial }) => mayBeOneDevice(serial, name));
    await Promise.all(devices.map(device => device.standAside()));
  }

  async close(): Promise<void> {
    this.closing.abort();
    // A server that was starting is stopped again. A device that hangs must not hold this up.
    await tidyUp(signal => within(Promise.all(this.underWay), 'a device to open', signal));
    await Promise.all([...this.opened.values()].map(device => device.close()));
  }

  private async openOnce(transport: Transport, signal: AbortSignal): Promise<AndroidDevice> {
    const known = this.opened.get(transport.serial);
    if (known && !known.isClosed) return known;
    // It may still be stopping its Appium server.
    await known?.close();
    const device = await AndroidDevice.open(transport, this.settings, signal, this.closing.signal);
    if (this.closing.signal.aborted) {
      await device.close();
      throw deviceClosed(device.serial);
    }
    this.opened.set(device.serial, device);
    return device;
  }
}
