import { once } from 'node:events';
import type { Command } from 'commander';
import { destination, pino } from 'pino';
import { startDaemon } from '../../daemon/daemon.js';
import { wantsJson } from '../output.js';
import { configOf, createFiller, openModel } from '../setup.js';

export async function serve(command: Command): Promise<void> {
  const config = configOf(command);
  const log = pino({ level: config.logLevel, base: null }, destination({ fd: 2, sync: true }));
  const model = openModel(config);
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const daemon = await startDaemon({ ...config, filler: createFiller(config, model), log });
  console.log(wantsJson(command) ? JSON.stringify({ url: daemon.url }) : `Fillip is listening on ${daemon.url}`);
  await stopped;
  model?.model.close();
  await daemon.close();
}
