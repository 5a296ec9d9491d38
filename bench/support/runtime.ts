import type { Config } from '../../src/cli/config/load-config.js';
import { Runtime } from '../../src/cli/runtime.js';
import { Secret } from '../../src/support/secret.js';
import { skippingClock } from './skipping-clock.js';

/** The product with the same made-up passwords on every run, so that a figure can be repeated. */
export function repeatableRuntime(config: Config, dataDir?: string, clock = skippingClock()): Runtime {
  return new Runtime(config, dataDir, clock, new Secret('bench'));
}
