import { generate, type Generated } from '../../replay/generate.js';
import type { SessionOptions } from '../../session/session.js';
import { envNameOf } from '../../session/tests/variables.js';
import type { Config } from '../config/load-config.js';
import { interruption } from '../interruption.js';
import { replayOptionsOf, secretsFor } from '../replay-settings.js';
import { connectMs, type Runtime } from '../runtime.js';
import { formatStep } from '../steps.js';
import type { GenerateFlags } from './flags.js';

/** Drives the app on one device, a goal at a time. */
export interface Driver {
  /** Aborts at Ctrl-C. */
  stopped: AbortSignal;
  reach: (goal: Pick<SessionOptions, 'goal' | 'logic' | 'values'>) => Promise<Generated | { why: string }>;
}

export async function openDriver(runtime: Runtime, config: Config, flags: GenerateFlags): Promise<Driver> {
  const { app, keepData, timeoutMs } = flags;
  const stopped = interruption(() => console.error('Stopping. Ctrl-C again quits at once.'));
  const device = await runtime.openDevice(config.device, AbortSignal.timeout(connectMs));
  const reach: Driver['reach'] = async goal => {
    const given = Object.entries(goal.values ?? {}).map(([key, value]) => [envNameOf(key), value] as const);
    const env = { ...secretsFor(config, app), ...Object.fromEntries(given) };
    try {
      return await generate(runtime.sessions, device, {
        session: { ...goal, app: { package: app }, device: config.device ?? device.serial },
        keepData,
        deadlineMs: config.deadlineMs,
        replay: { ...replayOptionsOf(config, timeoutMs, stopped), env },
        onStep: step => console.error(formatStep(step)),
      });
    } catch (error) {
      if (!stopped.aborted) throw error;
      return { why: 'the run was stopped' };
    }
  };
  return { stopped, reach };
}
