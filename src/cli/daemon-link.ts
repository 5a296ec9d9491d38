import { Client, ClientError } from '../client/client.js';
import { startDaemon, type Daemon } from '../daemon/daemon.js';
import { createLog, failureLogger } from '../daemon/log.js';
import type { Config } from './config/load-config.js';
import type { Runtime } from './runtime.js';

export function serveRuntime(config: Config, { filler, sessions, store }: Runtime): Promise<Daemon> {
  const { host, port, token, deadlineMs } = config;
  const log = createLog(config.logLevel);
  store.checkWritable();
  store.onFailure = failureLogger(log);
  return startDaemon({ host, port, token, deadlineMs, filler, sessions, store, log });
}

export interface DaemonLink {
  client: Client;
  /** It was running already, with settings of its own. */
  isShared: boolean;
  close(): Promise<void>;
}

/** The daemon that the settings name, which runs in this process if it was not running yet. */
export async function linkToDaemon(config: Config, runtime: Runtime): Promise<DaemonLink> {
  const { host, port, token } = config;
  const clientOf = (url: string, timeoutMs: number): Client =>
    new Client({ url: url.replace(/\/\/(?:0\.0\.0\.0|\[::\]):/, '//127.0.0.1:'), token, timeoutMs });
  const patienceMs = config.deadlineMs + 60_000;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  try {
    if (port) {
      await clientOf(url, 2000).health();
      return { client: clientOf(url, patienceMs), isShared: true, close: () => Promise.resolve() };
    }
  } catch (error) {
    // Where another program has the port, starting says so.
    if (!(error instanceof ClientError) || error.code === 'unauthorized') throw error;
  }
  const daemon = await serveRuntime(config, runtime);
  return { client: clientOf(daemon.url, patienceMs), isShared: false, close: () => daemon.close() };
}
