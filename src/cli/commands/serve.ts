import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { lockFolder } from '../../store/folder-lock.js';
import type { Config } from '../config/load-config.js';
import { warnOfMistypedKinds } from '../config/value-keys.js';
import { interruption } from '../interruption.js';
import { wantsJson } from '../output.js';
import { configOf, Runtime } from '../runtime.js';
import { inspectorLinkOf, serveRuntime } from '../serving.js';

export async function serve(command: Command): Promise<void> {
  const config = configOf(command);
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // This reads every value, so that a variable that is not set stops the daemon now and not at night.
  warnOfMistypedKinds(config.values, ...Object.values(config.apps).map(({ values }) => values));
  // Two daemons would each hold a session in memory, and write over the other's steps.
  const unlock = lockFolder(config.dataDir);
  await serveUntilStopped(config, wantsJson(command)).finally(unlock);
}

async function serveUntilStopped(config: Config, asJson: boolean): Promise<void> {
  const stopped = once(interruption(), 'abort');
  const runtime = new Runtime(config, config.dataDir);
  try {
    const daemon = await serveRuntime(config, runtime, { hasSecondThread: true });
    const { url } = daemon;
    const inspector = inspectorLinkOf(config, daemon, '', process.stdout.isTTY);
    console.log(
      asJson ? JSON.stringify({ url, inspector }) : `Fillip is listening on ${url}\nTo see sessions, open ${inspector}`,
    );
    await stopped;
    await daemon.close();
  } finally {
    await runtime.close();
  }
}
