import { once } from 'node:events';
import type { Command } from 'commander';
import { destination, pino } from 'pino';
import { startDaemon } from '../../daemon/daemon.js';
import { wantsJson } from '../output.js';
import { configOf, Runtime } from '../runtime.js';

export async function serve(command: Command): Promise<void> {
  const config = configOf(command);
  const { host, port, token, deadlineMs } = config;
  const log = pino({ level: config.logLevel, base: null }, destination({ fd: 2, sync: true }));
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const runtime = new Runtime(config, config.dataDir);
  try {
    const daemon = await startDaemon({
      host,
      port,
      token,
      deadlineMs,
      filler: runtime.filler,
      sessions: runtime.sessions,
      log,
    });
    console.log(wantsJson(command) ? JSON.stringify({ url: daemon.url }) : `Fillip is listening on ${daemon.url}`);
    await stopped;
    await daemon.close();
  } finally {
    await runtime.close();
  }
}
