import type { Bystander, Crash, Device, Observation, VetDump } from '../device/device.js';
import type { Screen } from '../screen/screen.js';
import { FillipError, messageOf } from '../support/errors.js';
import { withoutReferences } from '../support/references.js';
import type { Action } from '../policy/action.js';
import type { SessionEvent } from '../journal/events.js';
import { perform, performTyping, type TypeAction, type Typing } from './perform.js';

export interface DeviceOpeners {
  openDevice(name: string | undefined, signal: AbortSignal): Promise<Device>;
  /** For acting beside a caller that reads the screen itself. */
  openSharedDevice(name: string | undefined, signal: AbortSignal): Promise<Device>;
  openBystander(name: string | undefined, signal: AbortSignal): Promise<Bystander>;
  /** Lets go of the device's UiAutomation, if an earlier session has left it held. */
  standAside(name: string | undefined): Promise<void>;
}

type AppWatcher = Pick<Device, 'crashes' | 'processId' | 'launcher'>;

/** A session's dealings with its device. It reports what the screen does not show: toasts, crashes, failed actions. */
export class DeviceWatch {
  /** The app's launcher activity, once the device has been asked. */
  launcher: string | undefined;
  shownToasts: readonly string[] = [];
  /** The connection that the app was last looked at through. */
  private lookedAt: AppWatcher | undefined;
  /** The app's at the last screen, and empty if it was not in front. */
  private processId: string | undefined;
  /** The screen that the last fields were read back from. */
  private readBack: Observation | undefined;

  /** With no name, the only device that is attached. */
  constructor(
    readonly name: string | undefined,
    private readonly openers: DeviceOpeners,
    private readonly report: (event: SessionEvent) => void,
  ) {}

  open(signal: AbortSignal, isShared = false): Promise<Device> {
    return this.openers[isShared ? 'openSharedDevice' : 'openDevice'](this.name, signal);
  }

  bystander(signal: AbortSignal): Promise<Bystander> {
    return this.openers.openBystander(this.name, signal);
  }

  /** A toast stays in the dump for some seconds, so one that was there before counts only if its form was submitted again. */
  async observe(app: string, hasResubmitted: boolean, signal: AbortSignal, vet?: VetDump): Promise<Screen> {
    const { readBack } = this;
    this.readBack = undefined;
    if (readBack) vet?.(readBack.dump);
    const device = await this.open(signal);
    const { screen, toasts } = readBack ?? (await device.observe(signal, vet));
    for (const text of toasts)
      if (hasResubmitted || !this.shownToasts.includes(text)) this.report({ type: 'toast', text });
    this.shownToasts = toasts;
    await this.checkOnApp(device, app, screen, signal);
    return screen;
  }

  /** Adds to a screen that the caller sent. The caller may hold UiAutomation, and its answer needs no device. */
  async complete(screen: Screen, app: string, signal: AbortSignal, processId?: string): Promise<Screen> {
    if (this.name === undefined) return screen;
    try {
      const device = await this.bystander(signal);
      await this.checkOnApp(device, app, screen, signal, processId);
      return screen.activity ? screen : { ...screen, activity: (await device.foreground(signal)).activity };
    } catch (error) {
      if (error instanceof FillipError) return screen;
      throw error;
    }
  }

  /**
   * Carries an action out, and says what came of each text. With `more`, even if it is empty, those are typed too, and
   * the next `observe` gives the screen that was read back, so nobody else may act in between.
   */
  async perform(
    action: Action,
    more: readonly TypeAction[] | undefined,
    { device, screen, app }: { device: Device; screen: Screen; app: string },
    signal: AbortSignal,
  ): Promise<Typing['typed']> {
    try {
      if (action.type === 'launch') {
        await device.stop(app, signal);
        await device.launch(app, signal);
      }
      if (action.type !== 'type' || !more)
        return [{ failure: await perform(action, device, screen, signal), isUnseen: false }];
      const { typed, after } = await performTyping([action, ...more], device, screen, signal);
      this.readBack = after;
      return typed;
    } catch (error) {
      // The step is stored as done, so the next one must know that it was not.
      this.report({ type: 'failed', text: messageOf(error) });
      throw error;
    }
  }

  /** Another connection goes on from here, and will know of no crash before it was made. */
  async leave(app: string, signal: AbortSignal): Promise<void> {
    try {
      if (app && this.lookedAt) this.reportAll(await this.lookedAt.crashes(app, signal));
    } catch (error) {
      if (!(error instanceof FillipError)) throw error;
    }
  }

  /**
   * A crash takes the app off the screen or, with an activity beneath the one that crashed, gives it a new process.
   * Android then shows no dialog, and it looks just like a form that was accepted.
   */
  private async checkOnApp(
    device: AppWatcher,
    app: string,
    screen: Screen,
    signal: AbortSignal,
    knownProcessId?: string,
  ): Promise<void> {
    const isFirstLook = !this.lookedAt;
    this.lookedAt = device;
    if (!app) return;
    const isInApp = screen.packageName === app;
    const processId = isInApp ? (knownProcessId ?? (await device.processId(app, signal))) : '';
    const isWorthReading = !isInApp || processId !== this.processId;
    const crashes = isWorthReading ? await device.crashes(app, signal) : [];
    // The device may have been open for days, and what crashed before this session is none of its doing.
    if (!isInApp || !isFirstLook) this.reportAll(crashes);
    this.processId = processId;
    if (isInApp) this.launcher ??= await device.launcher(app, signal);
  }

  private reportAll(crashes: readonly Crash[]): void {
    for (const { summary } of crashes) this.report({ type: 'crash', text: withoutReferences(summary) });
  }
}
