import type { Duplex } from 'node:stream';
import type { VirtualApp } from '../app.js';
import { DroidBotHelper } from './droidbot-helper.js';
import { Faults } from '../faults.js';
import { display, type Extent } from '../view.js';
import { Clock } from './clock.js';
import { dumpXml, type DumpStyle } from './dump.js';
import { Files } from './files.js';
import { Input } from './input.js';
import { Keyboards } from './keyboards.js';
import { Logcat } from './logcat.js';
import { Notices } from './notices.js';
import { Packages } from './packages.js';
import { Windows } from './windows.js';
import { drawWireframe } from './wireframe.js';

export interface PhoneOptions {
  apps?: readonly VirtualApp[];
  /** Installed packages that have no screens, such as `com.android.adbkeyboard`. */
  packages?: readonly string[];
  /** Default: 1080 by 2400. */
  display?: Extent;
  /** The API level. Default: 34. */
  sdk?: number;
  /** Milliseconds since 1970. Default: the real time. */
  clock?: () => number;
  /** Its properties are those of real hardware, so that Fillip treats it as somebody's phone. */
  posesAsPhone?: boolean;
}

/** The commands under `/session/ID` of Appium's server. A route is such as `GET /source`. */
export interface AppiumCommands {
  readonly id: string;
  handle(route: string, body: unknown): Promise<unknown>;
}

const releases = ['5.0', '5.1', '6.0', '7.0', '7.1', '8.0', '8.1', '9', '10', '11', '12', '12', '13', '14', '15', '16'];

/** The system services that shell commands and on-device servers work with. */
export class Android {
  readonly faults = new Faults();
  readonly display: Extent;
  readonly clock: Clock;
  readonly files: Files;
  readonly logcat: Logcat;
  readonly notices: Notices;
  readonly packages: Packages;
  readonly keyboards: Keyboards;
  readonly windows: Windows;
  readonly input: Input;
  readonly droidBot: DroidBotHelper = new DroidBotHelper(this);
  readonly properties: Map<string, string>;
  /** By `namespace/name`, such as `secure/default_input_method`. */
  readonly settings = new Map<string, string>();
  /** Servers on the device, by ADB address, such as `tcp:6790`. */
  readonly sockets = new Map<string, (socket: Duplex) => void>();
  /** Who holds the one UiAutomation connection. Set it to stand in for an explorer. */
  uiAutomationHolder: string | undefined;

  constructor({ apps = [], packages = [], sdk = 34, clock = Date.now, ...options }: PhoneOptions = {}) {
    this.display = options.display ?? display;
    this.clock = new Clock(clock);
    this.files = new Files(this.clock);
    this.logcat = new Logcat(this.clock);
    this.notices = new Notices(this.clock);
    this.packages = new Packages(apps, packages);
    this.keyboards = new Keyboards(this.packages, this.settings);
    this.windows = new Windows(this);
    this.input = new Input(this.windows, this.keyboards, this.faults);
    this.properties = new Map([
      ['ro.build.version.release', releases[sdk - 21] ?? String(sdk - 20)],
      ['ro.build.version.sdk', String(sdk)],
      ['ro.debuggable', '0'],
      ['ro.product.cpu.abi', 'arm64-v8a'],
      ['ro.product.device', 'virtual'],
      ['ro.product.locale', 'en-US'],
      ['ro.product.manufacturer', options.posesAsPhone ? 'Example' : 'Fillip'],
      ['ro.product.model', options.posesAsPhone ? 'Phone' : 'Fillip Virtual Device'],
      ['ro.product.name', 'virtual'],
      ['ro.secure', '1'],
      ['ro.sf.lcd_density', '420'],
      ['sys.boot_completed', '1'],
    ]);
  }

  get sdk(): number {
    return Number(this.properties.get('ro.build.version.sdk'));
  }

  async hierarchy(style: DumpStyle, takesMs?: number): Promise<string> {
    const xml = dumpXml(await this.windows.look(takesMs), style, this.notices.visibleToasts(), this.display);
    await this.windows.app?.dumped?.();
    return xml;
  }

  /** Who answers in a new Appium session. A phone that can run the real server overrides this. */
  appiumCommands(standIn: AppiumCommands): AppiumCommands {
    return standIn;
  }

  async screenshot(): Promise<Buffer> {
    return (await this.windows.app?.screenshot?.()) ?? drawWireframe(await this.windows.view(), this.display);
  }
}
