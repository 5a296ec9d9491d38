import type { AppHost, Key, VirtualApp } from '../../src/simulator/app.js';
import { display, type View } from '../../src/simulator/view.js';
import type { AppHome } from './app-home.js';
import type { AppProcess } from './app-process.js';

const keyNames: Record<Key, string> = {
  back: 'BACK',
  enter: 'ENTER',
  tab: 'TAB',
  delete: 'DEL',
  'forward-delete': 'FORWARD_DEL',
  left: 'DPAD_LEFT',
  right: 'DPAD_RIGHT',
  'move-home': 'MOVE_HOME',
  'move-end': 'MOVE_END',
  'select-all': 'A',
};

const readings = ['view', 'fields', 'stored', 'dump', 'dump-windows', 'wait'];

const noWindow: View = { className: 'android.widget.FrameLayout', bounds: [0, 0, display.width, display.height] };

interface Run {
  process: AppProcess;
  host: AppHost;
  lastAnswerAt: number;
  /** The window, until an input or the passing of time may have changed it. */
  view?: View | undefined;
}

/** An APK as an app of the virtual phone. */
export class ApkApp implements VirtualApp {
  readonly packageName: string;
  readonly label: string;
  readonly launchActivity: string;
  activity: string;
  /** How many processes it has had. */
  launches = 0;
  /** Every toast, for whoever watches the app from inside. */
  readonly toasts: string[] = [];
  private run: Run | undefined;

  /** `onClosed` is told when the app's last activity has finished. */
  constructor(
    private readonly home: AppHome,
    private readonly onClosed: () => Promise<void>,
  ) {
    const { apk } = home;
    this.packageName = apk.packageName;
    this.label = apk.label;
    this.activity = this.launchActivity = apk.launchActivity;
  }

  async launch(host: AppHost): Promise<void> {
    this.run = { process: this.home.start(), host, lastAnswerAt: host.now().getTime() };
    this.activity = this.launchActivity;
    this.launches++;
    await this.ask('launch', { activity: this.launchActivity });
  }

  async stop(): Promise<void> {
    const { run } = this;
    this.run = undefined;
    if (run) await this.home.stop(run.process);
  }

  clearData(): Promise<void> {
    return this.home.clear();
  }

  async uninstall(): Promise<void> {
    await this.stop();
    await this.home.uninstall();
  }

  async view(): Promise<View> {
    const { run } = this;
    if (!run) return noWindow;
    if (!run.view || run.lastAnswerAt !== run.host.now().getTime()) run.view = await this.ask<View>('view');
    return run.view ?? noWindow;
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from((await this.ask<string>('screenshot')) ?? '', 'base64');
  }

  /** The rig has no soft keyboard to make room for. */
  resize(): Promise<void> {
    return Promise.resolve();
  }

  tap(x: number, y: number): Promise<void> {
    return this.touch([x, y], [x, y], 0);
  }

  longTap(x: number, y: number): Promise<void> {
    return this.touch([x, y], [x, y], 800);
  }

  swipe(fromX: number, fromY: number, toX: number, toY: number): Promise<void> {
    return this.touch([fromX, fromY], [toX, toY], 300);
  }

  /** Android's own code decides what Back does, and the app reports it when that was to close. */
  async pressKey(key: Key): Promise<boolean> {
    await this.ask('key', { key: keyNames[key], control: key === 'select-all' });
    return true;
  }

  async type(text: string): Promise<void> {
    await this.ask('type', { text });
  }

  async setText({ key }: View, text: string): Promise<boolean> {
    return (await this.ask<boolean>('set-text', { key, text })) ?? false;
  }

  /** Runs a command of Commands.java. There is no result from an app that is not running, or that ends meanwhile. */
  async ask<Result>(command: string, details: object = {}): Promise<Result | undefined> {
    const { run } = this;
    if (!run) return undefined;
    const elapsedMs = Math.max(0, run.host.now().getTime() - run.lastAnswerAt);
    if (elapsedMs || !readings.includes(command)) run.view = undefined;
    const reply = await run.process.ask({ command, elapsedMs, ...details });
    if (run !== this.run) return undefined;
    run.lastAnswerAt = run.host.now().getTime();
    if ('failure' in reply) throw new Error(`The rig failed at "${command}": ${reply.failure}`);
    if ('crash' in reply) {
      run.host.crash(reply.crash);
      return undefined;
    }
    this.toasts.push(...reply.toasts);
    for (const toast of reply.toasts) run.host.toast(toast);
    if (reply.activity) this.activity = reply.activity;
    else await this.onClosed();
    return (reply.result ?? undefined) as Result | undefined;
  }

  private async touch(from: number[], to: number[], durationMs: number): Promise<void> {
    await this.ask('touch', { from, to, durationMs });
  }
}
