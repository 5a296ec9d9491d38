import { once } from 'node:events';
import type { Command } from 'commander';
import { serveRuntime } from '../daemon-link.js';
import { wantsJson } from '../output.js';
import { configOf, Runtime } from '../runtime.js';

export async function serve(command: Command): Promise<void> {
  const config = configOf(command);
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const runtime = new Runtime(config, config.dataDir);
  try {
    const daemon = await serveRuntime(config, runtime);
    console.log(wantsJson(command) ? JSON.stringify({ url: daemon.url }) : `Fillip is listening on ${daemon.url}`);
    await stopped;
    await daemon.close();
  } finally {
    await runtime.close();
  }
}
