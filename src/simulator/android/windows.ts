import { InputError } from '../../support/errors.js';
import type { AppHost, VirtualApp } from '../app.js';
import { focusedField, viewAt, type Extent, type View } from '../view.js';
import type { Clock } from './clock.js';
import type { Logcat } from './logcat.js';
import type { Notices } from './notices.js';
import { packageOf, type Packages } from './packages.js';
import { launcherActivity, launcherView, notRespondingView } from './system-windows.js';

interface Services {
  display: Extent;
  clock: Clock;
  logcat: Logcat;
  notices: Notices;
  packages: Packages;
}

interface Process {
  pid: number;
  stop(): Promise<void>;
}

/** UiAutomator waits for 500 ms of rest before it reads a window. The rest is our guess at the reading. */
const lookMs = 700;

/** Which processes run, what is in front, and whether the keyboard covers it. */
export class Windows {
  /** By package. */
  readonly processes = new Map<string, Process>();
  /** Apps report a crash in mid-call, so they are stopped behind their backs. Whatever comes next waits for that. */
  dying: Promise<unknown> = Promise.resolve();
  private front: VirtualApp | undefined;
  private frozen = false;
  private keyboardOwner: VirtualApp | undefined;
  private lastPid = 4000;

  constructor(private readonly services: Services) {}

  get display(): Extent {
    return this.services.display;
  }

  get keyboardTop(): number {
    return Math.round(this.display.height * 0.65);
  }

  /** The app that gets input: none on the home screen or behind a system dialog. */
  get app(): VirtualApp | undefined {
    return this.frozen ? undefined : this.front;
  }

  get activity(): string {
    return this.front?.activity ?? launcherActivity;
  }

  get notResponding(): VirtualApp | undefined {
    return this.frozen ? this.front : undefined;
  }

  get keyboardShown(): boolean {
    return this.keyboardOwner !== undefined && this.keyboardOwner === this.app;
  }

  /** A client's look takes time. The clock moves only for an app that is waiting, so that a long run keeps its date. */
  async look(milliseconds = lookMs): Promise<View> {
    if (this.app?.isWaiting) this.services.clock.skip(milliseconds);
    return this.view();
  }

  /** An answer that is due shows whether or not anybody has looked. */
  async catchUp(): Promise<void> {
    if (this.app?.isWaiting) await this.view();
  }

  async view(): Promise<View> {
    const waiting = this.app?.isWaiting ? this.app : undefined;
    await this.app?.catchUp?.();
    // A server's answer may have led to a screen with no field in focus.
    if (waiting && waiting === this.app && !focusedField(await waiting.view())) await this.showKeyboard(false);
    await this.dying;
    if (!this.front) return launcherView(this.services.packages.apps, this.display);
    if (this.frozen) return notRespondingView(this.front);
    return { packageName: packageOf(this.front.activity), ...(await this.front.view()) };
  }

  async launch(packageName: string): Promise<void> {
    const app = this.services.packages.get(packageName)?.app;
    if (!app)
      throw new InputError(`The virtual device has no app ${packageName}.`, {
        code: 'app-not-installed',
        remedy: 'Pass it to the phone in `apps`.',
      });
    if (app !== this.front) await this.goHome();
    this.services.logcat.system('I', 'ActivityTaskManager', `START u0 {cmp=${app.launchActivity}}`);
    await this.dying;
    this.front = app;
    if (this.processes.has(packageName)) return;
    const pid = this.startProcess(packageName, () => app.stop());
    await app.resize(this.display.height);
    await app.launch(this.hostFor(app, pid));
  }

  startProcess(packageName: string, stop: () => Promise<void>): number {
    const pid = (this.lastPid += 17);
    this.processes.set(packageName, { pid, stop });
    return pid;
  }

  async stop(packageName: string): Promise<void> {
    const process = this.processes.get(packageName);
    this.processes.delete(packageName);
    if (this.front?.packageName === packageName) {
      this.front = this.keyboardOwner = undefined;
      this.frozen = false;
    }
    await process?.stop();
  }

  async goHome(): Promise<void> {
    await this.showKeyboard(false);
    this.front = undefined;
    this.frozen = false;
  }

  async showKeyboard(shown: boolean): Promise<void> {
    const [previous, next] = [this.keyboardOwner, shown ? this.app : undefined];
    if (previous === next) return;
    this.keyboardOwner = next;
    await previous?.resize(this.display.height);
    await next?.resize(this.keyboardTop);
  }

  async tapSystemWindow(x: number, y: number): Promise<void> {
    const key = viewAt(await this.view(), x, y, view => view.clickable)?.key;
    if (!key) return;
    if (!this.front) await this.launch(key);
    else if (key === 'close') await this.stop(this.front.packageName);
    else this.frozen = false;
  }

  /** Android finishes the activity that crashed and restarts the one beneath it, with no dialog. */
  private async recover(app: VirtualApp): Promise<void> {
    if (this.front === app && app.recreate) {
      this.keyboardOwner = undefined;
      const pid = this.startProcess(app.packageName, () => app.stop());
      if (await app.recreate(this.hostFor(app, pid))) return;
    }
    await this.stop(app.packageName);
  }

  private hostFor(app: VirtualApp, pid: number): AppHost {
    const { clock, logcat, notices } = this.services;
    const { packageName } = app;
    return {
      display: this.display,
      now: () => new Date(clock.now()),
      toast: text => notices.toast(packageName, text),
      notify: (title, text) => notices.notify(packageName, title, text),
      crash: exception => {
        logcat.crash(packageName, pid, exception);
        logcat.system('I', 'ActivityManager', `Process ${packageName} (pid ${pid}) has died: fg TOP`);
        this.dying = Promise.allSettled([this.recover(app)]);
      },
      freeze: reason => {
        logcat.anr(packageName, app.activity, pid, reason);
        if (this.front === app) this.frozen = true;
      },
    };
  }
}
