import type { AppiumCommands } from '../../src/simulator/android/android.js';
import type { DumpStyle } from '../../src/simulator/android/dump.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import type { Call, Command } from '../../src/simulator/shell/command.js';
import { Phone } from '../../src/simulator/phone.js';
import { ApkApp } from './apk-app.js';
import type { AppHome } from './app-home.js';
import { RealAppium } from './real-appium.js';

/** These read what the phone knows of the app, which must first have had the time that has passed. */
const commandsThatLook = ['dumpsys', 'logcat'];

/** The virtual phone with one APK on it, whose screens are dumped by the real dumpers. */
export class RigPhone extends Phone {
  readonly app: ApkApp;
  private dumper: 'dump' | 'dump-windows' = 'dump';

  constructor(home: AppHome, clock = Date.now) {
    super({ packages: appiumPackages, clock });
    const { apk } = home;
    this.app = new ApkApp(home, () => this.windows.stop(apk.packageName));
    this.packages.install({ name: apk.packageName, app: this.app });
    this.faults.noSoftKeyboard = true;
    for (const [name, command] of this.commands) {
      if (commandsThatLook.includes(name))
        this.commands.set(name, call => this.app.ask('wait').then(() => command(call)));
      if (name === 'uiautomator') this.commands.set(name, call => this.dumpWith(command, call));
    }
  }

  override async hierarchy(style: DumpStyle): Promise<string> {
    const real = style === 'classic' && this.isAppInFront() ? await this.app.ask<string>(this.dumper) : undefined;
    return real ?? super.hierarchy(style);
  }

  override appiumCommands(standIn: AppiumCommands): AppiumCommands {
    return new RealAppium(standIn, this.app, () => this.isAppInFront());
  }

  /** The simulator's command would draw `--windows` itself. Without the flag it asks `hierarchy`. */
  private async dumpWith(command: Command, call: Call): Promise<unknown> {
    if (!call.args.includes('--windows') || !this.isAppInFront()) return command(call);
    this.dumper = 'dump-windows';
    try {
      return await command({ ...call, args: call.args.filter(arg => arg !== '--windows') });
    } finally {
      this.dumper = 'dump';
    }
  }

  private isAppInFront(): boolean {
    return this.windows.app === this.app;
  }
}
