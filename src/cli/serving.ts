// Starts a daemon on the parts that the settings describe.
import type { Worker } from 'node:worker_threads';
import type { Destination } from '../client/own-daemon.js';
import type { Access } from '../daemon/access.js';
import type { AppOptions } from '../daemon/app.js';
import { startDaemon, type Daemon } from '../daemon/daemon.js';
import { createLog, failureLogger } from '../daemon/log.js';
import { inspectorLink } from '../daemon/token-files.js';
import { startWorker } from '../support/start-worker.js';
import type { Config } from './config/load-config.js';
import type { Runtime, Shared } from './runtime.js';

export interface ThreadData {
  settings: Omit<Config, 'secretAt'>;
  access: Access;
  shared: Shared;
}

export interface Serving {
  /** That thread builds its own runtime from the settings, so leave it out where the caller has changed the runtime. */
  hasSecondThread?: boolean;
}

export function serveRuntime(config: Config, runtime: Runtime, { hasSecondThread }: Serving = {}): Promise<Daemon> {
  const { host, port, token } = config;
  runtime.store.checkWritable();
  const startThread = (access: Access): Worker => {
    const settings = { ...config, secretAt: undefined };
    const workerData: ThreadData = { settings, access, shared: runtime.shared };
    return startWorker('daemon-thread', { workerData });
  };
  return startDaemon({ host, port, token, ...appMeansOf(config, runtime), ...(hasSecondThread && { startThread }) });
}

export function appMeansOf(
  config: Config,
  { filler, permissionsFor, sessions, store }: Runtime,
): Omit<AppOptions, keyof Access> {
  const log = createLog(config.logLevel);
  store.onFailure = failureLogger(log);
  const runDemo = async (): Promise<string> => (await import('./demo-run.js')).recordDemo(store, config.seed);
  return { deadlineMs: config.deadlineMs, filler, permissionsFor, sessions, store, log, runDemo };
}

/** A token that the user set is in no link: it lasts, and the page asks for it. */
export function inspectorLinkOf(
  config: Config,
  { url, token }: Destination,
  route: string,
  isForTerminal: boolean,
): string {
  if (config.token || !token) return route ? `${url}/#${route}` : url;
  return inspectorLink(url, token, route, isForTerminal);
}
