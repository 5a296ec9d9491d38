import type { ReplayOptions } from '../replay/replay.js';
import { envNameOf } from '../session/tests/variables.js';
import { Secret } from '../support/secret.js';
import type { Config } from './config/load-config.js';

/** A test's secrets are the user's values: from the environment, or else from the settings. */
export function secretsFor({ values, apps }: Config, app: string): ReplayOptions['env'] {
  const own = Object.entries({ ...values, ...(Object.hasOwn(apps, app) && apps[app]?.values) });
  return { ...Object.fromEntries(own.map(([key, value]) => [envNameOf(key), value])), ...process.env };
}

export function replayOptionsOf(config: Config, timeoutMs: number, stopped: AbortSignal): Omit<ReplayOptions, 'env'> {
  // Whatever the seed, a value that the app wants unique must differ from the last run's.
  return { timeoutMs, stopped, repairs: true, random: new Secret().random(), codeCommand: config.codeCommand };
}
