import { chmodSync, mkdirSync, mkdtempSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Apk } from './apk.js';
import { AppProcess } from './app-process.js';
import { requireInstallation } from './installation.js';
import { jvmCommand } from './jvm.js';

/** An app's data folder and its processes. Each start is a new JVM, so only the folder outlives a stop. */
export class AppHome {
  private readonly installation = requireInstallation();
  /** Nobody else on the machine can enter this, so the folder in it can be open to the app's user. */
  protected readonly root = mkdtempSync(join(tmpdir(), 'fillip-rig-'));
  readonly dataFolder = join(this.root, 'data');
  protected env: Record<string, string> = {};

  constructor(readonly apk: Apk) {
    mkdirSync(this.dataFolder);
    chmodSync(this.dataFolder, 0o777);
  }

  start(): AppProcess {
    return new AppProcess(jvmCommand(this.installation, this.apk, this.dataFolder, this.env));
  }

  stop(process: AppProcess): Promise<void> {
    return process.kill();
  }

  /** The folder itself stays, since a JVM may have it mounted. */
  async clear(): Promise<void> {
    for (const name of await readdir(this.dataFolder))
      await rm(join(this.dataFolder, name), { recursive: true, force: true });
  }

  uninstall(): Promise<void> {
    return rm(this.root, { recursive: true, force: true });
  }
}

/**
 * Serves one installation after another from one JVM, for a fraction of the cost. At each start the app's classes are
 * loaded again and the framework is reset, as between two Robolectric tests.
 */
export class WarmHome extends AppHome {
  private jvm: AppProcess | undefined;
  /** An app that crashes is stopped behind its caller's back. */
  private stopping: Promise<void> = Promise.resolve();

  override start(): AppProcess {
    if (!this.jvm?.isAlive) this.jvm = super.start();
    return this.jvm;
  }

  override stop(process: AppProcess): Promise<void> {
    this.stopping = process.ask({ command: 'end' }).then(() => (process.isAlive ? undefined : process.kill()));
    return this.stopping;
  }

  override async clear(): Promise<void> {
    await this.stopping;
    await super.clear();
  }

  override uninstall(): Promise<void> {
    return this.clear();
  }

  /** The next start has a new JVM, with this environment. The app must not be running. */
  async renew(env: Record<string, string>): Promise<void> {
    this.env = env;
    await this.stopping;
    await this.jvm?.kill();
  }

  async close(): Promise<void> {
    await this.jvm?.kill();
    await super.uninstall();
  }
}
