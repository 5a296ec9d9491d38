import type { Duplex } from 'node:stream';
import type { Input } from './input.js';
import { droidBotKeyboard } from './keyboards.js';
import { packageOf, type Packages } from './packages.js';
import type { Windows } from './windows.js';
import { waitFor } from '../streams.js';
import { flatten, type View } from '../view.js';
import { frameOf } from './droidbot-frames.js';

interface Services {
  input: Input;
  packages: Packages;
  windows: Windows;
  settings: ReadonlyMap<string, string>;
  sockets: Map<string, (socket: Duplex) => void>;
  uiAutomationHolder: string | undefined;
}

export const droidBotPackage = packageOf(droidBotKeyboard);
export const droidBotService = `${droidBotPackage}/io.github.privacystreams.accessibility.PSAccessibilityService`;

const address = 'tcp:7336';
/** How often to look for changes that no input caused. */
const watchMs = 400;
/** A client that has stopped reading must not hold up input. */
const deliveryMs = 1000;
const longestSpinner = 10;

/** Stands in for the accessibility service of DroidBot's helper app, which pushes the window to whoever connects. */
export class DroidBotHelper {
  private readonly clients = new Set<Duplex>();
  private lastFrame: Buffer | undefined;
  private pushing: Promise<unknown> = Promise.resolve();

  constructor(private readonly android: Services) {}

  /** Android unbinds every accessibility service for as long as a UiAutomation client is registered. */
  get isBound(): boolean {
    return this.isEnabled && !this.android.uiAutomationHolder;
  }

  /** Catches up with a command that may have installed, enabled or removed the service, or changed the window. */
  async refresh(): Promise<void> {
    const { sockets } = this.android;
    if (this.isEnabled) sockets.set(address, socket => this.accept(socket));
    else if (sockets.delete(address)) for (const client of this.clients) client.destroy();
    // Even a frame that says nothing new lets DroidBot's reader see that it has been told to stop.
    this.lastFrame = undefined;
    await this.push();
  }

  private get isEnabled(): boolean {
    const { packages, settings } = this.android;
    const enabled = settings.get('secure/enabled_accessibility_services')?.split(':') ?? [];
    return packages.has(droidBotPackage) && enabled.includes(droidBotService);
  }

  private accept(client: Duplex): void {
    const { listeners } = this.android.input;
    const watch = setInterval(() => void this.push(), watchMs).unref();
    this.clients.add(client);
    listeners.add(this.push);
    client.resume().on('close', () => {
      clearInterval(watch);
      this.clients.delete(client);
      if (!this.clients.size) listeners.delete(this.push);
    });
    void this.refresh();
  }

  /** One at a time, so that an older window never overtakes a newer one. A window that cannot be read is not sent. */
  private readonly push = async (): Promise<void> => {
    if (!this.clients.size || !this.isBound) return;
    this.pushing = Promise.allSettled([this.pushing.then(() => this.send())]);
    await this.pushing;
  };

  private async send(): Promise<void> {
    const frame = frameOf(await this.loadedView());
    if (this.lastFrame?.equals(frame)) return;
    this.lastFrame = frame;
    await Promise.all(Array.from(this.clients, client => deliver(frame, client)));
  }

  /** The service reads the window at every change, so a spinner that lasts some dumps is soon gone. */
  private async loadedView(): Promise<View> {
    const { windows } = this.android;
    for (let dumps = 0; ; dumps++) {
      const view = await windows.look();
      const spins = flatten(view).some(({ className }) => className.endsWith('ProgressBar'));
      if (!spins || !windows.app?.dumped || dumps === longestSpinner) return view;
      await windows.app.dumped();
    }
  }
}

function deliver(frame: Buffer, client: Duplex): Promise<void> {
  const delivered = new AbortController();
  client.write(frame, () => delivered.abort());
  return waitFor(delivered.signal, deliveryMs);
}
