import { loadConfig, type Config } from '../../src/cli/config/load-config.js';
import { linkToDaemon } from '../../src/cli/daemon-link.js';
import type { Runtime } from '../../src/cli/runtime.js';
import type { Summary } from '../../src/client/types.js';
import type { ExploreOptions } from '../../src/explorers/explorer.js';
import { explorers, type ExplorerName } from '../../src/explorers/explorers.js';
import type { Risk } from '../../src/guard/risks.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import type { AdbServer } from '../support/adb-server.js';
import type { Clock } from '../../src/support/clock.js';
import { repeatableRuntime } from '../support/runtime.js';
import type { Subject } from './subjects.js';

export interface Outing {
  explorer: ExplorerName;
  args: string[];
  options?: ExploreOptions;
  env?: NodeJS.ProcessEnv;
  seed: number;
  /** For an explorer that runs `adb`. */
  adb?: AdbServer | undefined;
  log?: (line: string) => void;
}

export interface RigOptions {
  /** Default: the shell, which leaves UiAutomation to the explorer. */
  backend?: 'shell' | 'appium';
  /** The phone's. */
  /** Fillip's and the phone's, so that a wait is as long for the app as for Fillip. */
  clock?: Clock;
  dataDir?: string | undefined;
}

/** One app on one virtual device, and a Fillip that knows nothing yet. */
export class Rig {
  /** The distinct exceptions and ANR reasons in the device's log. */
  readonly crashes = new Set<string>();

  private constructor(
    readonly subject: Subject,
    readonly device: VirtualDevice,
    readonly runtime: Runtime,
    private readonly config: Config,
    private readonly allow: Risk[],
  ) {
    device.phone.logcat.followers.add(({ level, message }) => {
      if (level === 'E' && /^(?:java\.|kotlin\.|Reason: )/.test(message)) this.crashes.add(message);
    });
  }

  get app(): Subject['app'] {
    return this.subject.app;
  }

  /** By default, what the apps' forms need. Logging out would cost Fillip the screens behind the sign-in. */
  static async start(
    subject: Subject,
    allow: Risk[] = ['pay', 'send', 'delete', 'change-account'],
    { backend = 'shell', clock, dataDir }: RigOptions = {},
  ): Promise<Rig> {
    const config = loadConfig({ backend, port: '0', adbPort: '1', deadlineMs: '60000' }, {}, false);
    const packages = backend === 'appium' ? appiumPackages : [];
    const phone = subject.phone ?? new Phone({ apps: [subject.app], packages, clock: clock?.now ?? Date.now });
    const device = await VirtualDevice.start(phone);
    return new Rig(subject, device, repeatableRuntime(config, dataDir, clock), config, allow);
  }

  /** What `fillip explore` does, in this process. */
  async explore(outing: Outing): Promise<{ session: string; summary: Summary }> {
    const { explorer, args, options = {}, seed, adb, log = () => undefined } = outing;
    const { serial } = this.device;
    await adb?.connect(serial);
    const link = await linkToDaemon(this.config, this.runtime);
    try {
      const { client } = link;
      const { app, account, locale } = this.subject;
      const device = `tcp://${serial}`;
      const permissions = { allow: this.allow };
      const session = await client.createSession({
        app: { package: app.packageName },
        device,
        seed,
        locale,
        values: account,
        ...permissions,
      });
      const env = {
        FILLIP_URL: client.url,
        FILLIP_SESSION: session.id,
        FILLIP_TOKEN: link.token,
        FILLIP_SEED: `${seed}`,
        ANDROID_SERIAL: serial,
      };
      const exitCode = await (
        await explorers[explorer]()
      ).run({
        args,
        options,
        client,
        session,
        device: await this.runtime.openBystander(device, AbortSignal.timeout(30_000)),
        env: { ...process.env, ...adb?.env, ...env, ...outing.env },
        seed,
        permissions,
        stopped: new AbortController().signal,
        log,
        warn: log,
      });
      if (exitCode) throw new Error(`${explorer} ended with exit code ${exitCode}; --verbose shows its output.`);
      return { session: session.id, summary: await session.summary() };
    } finally {
      await link.close();
      await adb?.run('disconnect', serial);
    }
  }

  async close(): Promise<void> {
    await this.runtime.close();
    await this.device.close();
    await this.subject.close();
  }
}
