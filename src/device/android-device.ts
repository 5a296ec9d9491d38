import { admit } from '../screen/admit.js';
import { centreOf, type Bounds, type Point } from '../screen/bounds.js';
import { parseComponent } from '../screen/packages.js';
import type { Screen } from '../screen/screen.js';
import { mayClearData } from './app-data.js';
import { readHierarchy, type Hierarchy } from './backends/backend.js';
import { startBackend } from './backends/choose.js';
import * as apps from './commands/apps.js';
import { CrashLog } from './commands/crash-log.js';
import { isEmulator } from './commands/emulator.js';
import * as input from './commands/input.js';
import { focusedField, hideKeyboard } from './commands/keyboard.js';
import { openInApp, openLink } from './commands/links.js';
import { notifications } from './commands/notifications.js';
import type { Command } from './commands/quote.js';
import { Shell } from './commands/shell.js';
import { turnHandwritingOff } from './commands/stylus.js';
import { apiLevel, screenshot } from './commands/system.js';
import type {
  AppData,
  Crash,
  Device,
  DeviceSettings,
  FieldEntry,
  Filled,
  FocusedField,
  Foreground,
  Key,
  Notification,
  Observation,
  VetDump,
} from './device.js';
import { isAimedAt, openList, withList } from './suggestions.js';
import type { Transport } from './transport/transport.js';
import type { Tools } from './typing/field-editor.js';
import { fillFields } from './typing/fill-fields.js';
import { tidyUp, Turns } from './waiting.js';

const [android8, android15] = [26, 35];
/** A screen that is older, as after a slow model's answer, is read again before a field on it is tapped. */
const freshMs = 10_000;

export class AndroidDevice implements Device {
  readonly serial: string;
  readonly backend: Device['backend'];
  readonly shell: Shell;
  /** Two dumps at once kill each other, and a tap in the middle of typing takes the focus away. */
  private readonly screenTurns = new Turns();
  /** The last screen, and the list of suggestions that it had open. */
  private seen: { form: Screen; list: Screen | undefined } | undefined;
  /** What `observe` last gave, until something is touched. */
  private latest: { screen: Screen; at: number } | undefined;
  private undoHandwriting: Command | undefined;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly tools: Tools,
    private readonly crashLog: CrashLog,
    private readonly chosen: AppData | undefined,
    private mayOfferStylus: boolean,
  ) {
    this.shell = tools.shell;
    this.serial = tools.shell.serial;
    this.backend = tools.backend.name;
  }

  /** Once the device has answered, only `stopped` ends the start of a back end. */
  static async open(
    transport: Transport,
    settings: Pick<DeviceSettings, 'backend' | 'appData' | 'warn'>,
    signal: AbortSignal,
    stopped = signal,
  ): Promise<AndroidDevice> {
    const shell = new Shell(transport);
    try {
      const level = await apiLevel(shell, signal);
      const crashLog = await CrashLog.fromNow(shell, signal);
      const backend = await startBackend(shell, settings, stopped);
      return new AndroidDevice(
        { shell, hidesPasswords: level < android8, backend },
        crashLog,
        settings.appData,
        level >= android15,
      );
    } catch (error) {
      shell.close();
      throw error;
    }
  }

  get isClosed(): boolean {
    return this.closing !== undefined;
  }

  observe(signal: AbortSignal, vet?: VetDump): Promise<Observation> {
    return this.screenTurns.take(
      async () => this.observed(await readHierarchy(this.tools.backend, signal, vet), signal),
      signal,
    );
  }

  foreground(signal: AbortSignal): Promise<Foreground> {
    return apps.foreground(this.shell, signal);
  }

  focusedField(signal: AbortSignal): Promise<FocusedField | undefined> {
    return focusedField(this.shell, signal);
  }

  screenshot(signal: AbortSignal): Promise<Buffer> {
    return screenshot(this.shell, signal);
  }

  processId(packageName: string, signal: AbortSignal): Promise<string> {
    return apps.processId(this.shell, packageName, signal);
  }

  crashes(packageName: string, signal: AbortSignal): Promise<Crash[]> {
    return this.crashLog.takeNew(packageName, signal);
  }

  notifications(signal: AbortSignal): Promise<Notification[]> {
    return notifications(this.shell, signal);
  }

  tap(point: Point, signal: AbortSignal): Promise<void> {
    return this.inject(input.tap(point), signal);
  }

  longTap(point: Point, signal: AbortSignal): Promise<void> {
    return this.inject(input.longTap(point), signal);
  }

  swipe(from: Point, to: Point, signal: AbortSignal): Promise<void> {
    return this.inject(input.swipe(from, to), signal);
  }

  press(key: Key, signal: AbortSignal): Promise<void> {
    return this.inject(input.press(key), signal);
  }

  uncover(target: Bounds | undefined, signal: AbortSignal): Promise<void> {
    return this.screenTurns.take(async () => {
      const { form, list } = this.seen ?? {};
      if (!form || (list && target && isAimedAt(list, target))) return;
      // If it has closed by itself, Back would leave the screen.
      if (list && (await openList(this.tools.backend, form, signal))) await this.shell.act(input.press('back'), signal);
      if (target && mayLieUnderKeyboard(target, form)) await hideKeyboard(this.shell, signal);
    }, signal);
  }

  async hideKeyboard(signal: AbortSignal): Promise<void> {
    await this.screenTurns.take(() => hideKeyboard(this.shell, signal), signal);
  }

  async launcher(packageName: string, signal: AbortSignal): Promise<string> {
    return parseComponent((await apps.launcherOf(this.shell, packageName, signal)) ?? '').activity;
  }

  launch(packageName: string, signal: AbortSignal): Promise<void> {
    return this.screenTurns.take(() => apps.launch(this.shell, packageName, signal), signal);
  }

  openLink(url: string, packageName: string, signal: AbortSignal): Promise<void> {
    return this.screenTurns.take(() => openLink(this.shell, url, packageName, signal), signal);
  }

  openInApp(url: string, packageName: string, signal: AbortSignal): Promise<boolean> {
    return this.screenTurns.take(() => openInApp(this.shell, url, packageName, signal), signal);
  }

  stop(packageName: string, signal: AbortSignal): Promise<void> {
    return this.screenTurns.take(() => apps.stop(this.shell, packageName, signal), signal);
  }

  /** It asks each time, since another device may have come to the same address. */
  async appData(signal: AbortSignal): Promise<AppData | undefined> {
    return this.chosen ?? ((await isEmulator(this.shell, signal)) ? 'clear' : undefined);
  }

  clearData(packageName: string, signal: AbortSignal): Promise<void> {
    return this.screenTurns.take(async () => {
      await apps.requireInstalled(this.shell, packageName, signal);
      const reset = (await mayClearData(this, packageName, signal)) ? apps.clearData : apps.stop;
      await reset(this.shell, packageName, signal);
    }, signal);
  }

  fill(
    screen: Pick<Screen, 'packageName'>,
    entries: readonly [FieldEntry, ...FieldEntry[]],
    signal: AbortSignal,
  ): Promise<Filled> {
    return this.screenTurns.take(async () => {
      const { latest } = this;
      const isFresh = latest?.screen === screen && performance.now() - latest.at < freshMs && !this.seen?.list;
      await this.prepareToType(signal);
      const { results, after } = await fillFields(this.tools, isFresh ? latest.screen : undefined, entries, signal);
      return after ? { results, after: await this.observed(after, signal) } : { results };
    }, signal);
  }

  /** Lets go of UiAutomation until the screen is next read. */
  standAside(): Promise<void> {
    return tidyUp(signal => this.screenTurns.take(async () => this.tools.backend.release?.(), signal));
  }

  close(): Promise<void> {
    return (this.closing ??= this.shutDown());
  }

  private async shutDown(): Promise<void> {
    // A call that is still running would start the server again, or select the other keyboard.
    await tidyUp(signal => this.screenTurns.take(() => Promise.resolve(), signal));
    await this.tools.backend.close();
    await tidyUp(async signal => this.undoHandwriting && this.shell.act(this.undoHandwriting, signal));
    this.shell.close();
  }

  private async observed(form: Hierarchy, signal: AbortSignal): Promise<Observation> {
    const list = await openList(this.tools.backend, form.screen, signal);
    this.seen = { form: form.screen, list: list?.screen };
    const { screen: read, dump } = list ? withList(form, list) : form;
    // Afterwards, since the dump waits for the screen to settle.
    const { activity } = await this.foreground(signal);
    const screen = admit({ ...read, activity });
    this.latest = { screen, at: performance.now() };
    const toasts = screen.widgets.filter(({ className }) => className === 'android.widget.Toast');
    return { screen, dump, toasts: toasts.map(({ text }) => text) };
  }

  private async prepareToType(signal: AbortSignal): Promise<void> {
    this.latest = undefined;
    if (this.mayOfferStylus) this.undoHandwriting = await turnHandwritingOff(this.shell, signal);
    this.mayOfferStylus = false;
  }

  private async inject(command: Command, signal: AbortSignal): Promise<void> {
    this.latest = undefined;
    await this.screenTurns.take(() => this.shell.act(command, signal), signal);
  }
}

/** An app that pans or draws edge to edge keeps its full height, so its dump lists the buttons that the keys cover. */
function mayLieUnderKeyboard(target: Bounds, { bounds: [, , right, bottom] }: Screen): boolean {
  return bottom > right * 1.6 && centreOf(target)[1] > bottom / 2;
}
