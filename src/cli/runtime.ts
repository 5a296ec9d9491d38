import type { Command } from 'commander';
import type { Bystander, Device, DeviceSettings } from '../device/device.js';
import type { Devices } from '../device/devices.js';
import { Filler } from '../fill/filler.js';
import type { ModelUse } from '../fill/model-values.js';
import { examplesFrom } from '../finetune/examples.js';
import { readPairs } from '../finetune/read.js';
import type { Permissions } from '../guard/risks.js';
import type { Guide } from '../guide/guide.js';
import { LanguageModel } from '../model/language-model.js';
import { Sessions } from '../session/sessions.js';
import { secretOf } from '../store/folder-secret.js';
import { Store } from '../store/store.js';
import { realClock, type Clock } from '../support/clock.js';
import { once } from '../support/once.js';
import { Secret } from '../support/secret.js';
import { sharedCount } from '../support/shared-count.js';
import { accountsOf, type UsedPeriods } from './config/accounts.js';
import { loadConfig, permissionsIn, type Config } from './config/load-config.js';

/** Opening a device may install and start the Appium server. */
export const connectMs = 90_000;

export function configOf(command: Command): Config {
  return loadConfig(command.optsWithGlobals(), process.env);
}

export function deviceSettingsOf({ backend, adb, appData }: Config): DeviceSettings {
  return { backend, adbHost: adb.host, adbPort: adb.port, appData, warn: console.error };
}

/** What the runtimes of two threads count together. */
export interface Shared {
  tokensSpent: BigInt64Array;
  usedPeriods: UsedPeriods;
}

/** The parts of the product, put together as the settings say. */
export class Runtime {
  readonly store: Store;
  /** What made-up passwords come from. */
  readonly secret: Secret;
  /** Absent unless the user has named a server: nothing is contacted by default. */
  readonly model: LanguageModel | undefined;
  readonly modelUse: ModelUse | undefined;
  readonly filler: Filler;
  readonly sessions: Sessions;
  readonly shared: Shared;
  private readonly devices = new Map<Config['backend'], Promise<Devices>>();

  /** Loads when a goal first needs it. */
  readonly guide = once(async (): Promise<Guide> => {
    const [{ Library }, { createSimilarity }] = await Promise.all([
      import('../guide/library/library.js'),
      import('./similarity.js'),
    ]);
    return { library: new Library(this.dataDir), similarity: createSimilarity(this.config), model: this.model };
  });

  readonly permissionsFor = (app: string): Permissions => permissionsIn(this.config, app);

  /** With no folder, nothing is kept, and passwords are new unless a secret is given. */
  constructor(
    private readonly config: Config,
    private readonly dataDir: string | undefined,
    { now, pause }: Clock = realClock,
    secret?: Secret,
    shared?: Shared,
  ) {
    const { url, name, apiKey, tokenBudget, images, mode = 'auto', form, examples } = config.model;
    const { seed, locale, values, apps, maxTries, device, screenshots } = config;
    const { inboxAddress, hidden, usedPeriods, ...codeSources } = accountsOf(config, shared?.usedPeriods);
    const tokensSpent = shared?.tokensSpent ?? sharedCount();
    this.shared = { tokensSpent, usedPeriods };
    const store = new Store(dataDir);
    this.secret = secret ?? (dataDir === undefined ? new Secret() : secretOf(dataDir));
    const model =
      url && name && mode !== 'off'
        ? new LanguageModel({ url, name, apiKey, tokenBudget, tokensSpent, images }, { cache: store.replies })
        : undefined;
    this.modelUse = model && {
      model,
      mode,
      form,
      examples: examples ? examplesFrom(readPairs(examples, 'train')) : undefined,
    };
    const filler = new Filler({
      seed,
      locale,
      values,
      apps,
      store,
      secret: this.secret,
      model: this.modelUse,
      now: () => new Date(now()),
      inboxAddress,
      hidden,
    });
    this.store = store;
    this.model = model;
    this.filler = filler;
    this.sessions = new Sessions({
      filler,
      store,
      permissionsFor: this.permissionsFor,
      maxTries,
      ...codeSources,
      device,
      screenshots,
      now,
      pause,
      guide: this.guide,
      openDevice: (name, signal) => this.openDevice(name, signal),
      openSharedDevice: (name, signal) => this.openSharedDevice(name, signal),
      standAside: name => this.standAside(name),
      openBystander: (name, signal) => this.openBystander(name, signal),
    });
  }

  /** Loads what leading an explorer takes, so that no answer waits for it. A fault shows when it is needed. */
  async prepareToLead(): Promise<void> {
    await Promise.allSettled([
      this.guide().then(({ library }) => library.entries()),
      import('../session/functions.js'),
      import('../session/exploring.js'),
    ]);
  }

  async openDevice(name: string | undefined, signal = AbortSignal.timeout(connectMs)): Promise<Device> {
    return (await this.devicesWith(this.config.backend)).open(name, signal);
  }

  /** A caller that reads the screen itself needs UiAutomation between two answers, so `auto` is the shell there. */
  async openSharedDevice(name: string | undefined, signal: AbortSignal): Promise<Device> {
    if (this.config.backend !== 'auto') return this.openDevice(name, signal);
    await this.standAside(name);
    return (await this.devicesWith('shell')).open(name, signal);
  }

  /** The shell back end holds nothing until it is asked for a screen, whereas Appium's takes UiAutomation at once. */
  async openBystander(name: string | undefined, signal = AbortSignal.timeout(connectMs)): Promise<Bystander> {
    return (await this.devicesWith('shell')).open(name, signal);
  }

  async close(): Promise<void> {
    this.model?.close();
    for (const devices of this.devices.values()) await (await devices).close();
    await this.sessions.settle();
    this.store.close();
  }

  private async standAside(name: string | undefined): Promise<void> {
    await (await this.devices.get(this.config.backend))?.standAside(name);
  }

  /** The ADB client loads only for callers that name a device, or send no screen. */
  private devicesWith(backend: Config['backend']): Promise<Devices> {
    const settings = { ...deviceSettingsOf(this.config), backend };
    const devices =
      this.devices.get(backend) ?? import('../device/devices.js').then(({ Devices }) => new Devices(settings));
    this.devices.set(backend, devices);
    return devices;
  }
}
