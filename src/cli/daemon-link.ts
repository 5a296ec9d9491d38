import type { Worker } from 'node:worker_threads';
import { Client, ClientError } from '../client/client.js';
import { findOwnDaemon, httpUrlOf, type Destination } from '../client/own-daemon.js';
import type { Access } from '../daemon/access.js';
import type { AppOptions } from '../daemon/app.js';
import { startDaemon, type Daemon } from '../daemon/daemon.js';
import { createLog, failureLogger } from '../daemon/log.js';
import { inspectorLink } from '../daemon/token-files.js';
import { InputError } from '../support/errors.js';
import { startWorker } from '../support/start-worker.js';
import type { Config } from './config/load-config.js';
import type { Runtime, Shared } from './runtime.js';

export interface ThreadData {
  settings: Omit<Config, 'secretAt'>;
  access: Access;
  shared: Shared;
}

interface Serving {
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

export interface DaemonLink {
  client: Client;
  /** It was running already, with settings of its own. */
  isShared: boolean;
  /** For an explorer's own client. Absent where that is to find it, which it can do again after a restart. */
  token: string | undefined;
  /** Opens a session in the inspector. It is for printing on standard error. */
  linkTo(session: string): string;
  close(): Promise<void>;
}

const probeMs = 2000;

/** The daemon that the settings name, which runs in this process if it was not running yet. */
export async function linkToDaemon(config: Config, runtime: Runtime, options?: Serving): Promise<DaemonLink> {
  const linkOf = (daemon: Destination, token: string | undefined): Omit<DaemonLink, 'isShared' | 'close'> => {
    const url = reachable(daemon.url);
    return {
      client: new Client({ url, token, timeoutMs: config.deadlineMs + 60_000 }),
      token,
      linkTo: id => inspectorLinkOf(config, { url, token: daemon.token }, `/sessions/${id}`, process.stderr.isTTY),
    };
  };
  const running = config.port ? await findRunning(config) : undefined;
  if (running) return { ...linkOf(running, config.token), isShared: true, close: () => Promise.resolve() };
  const daemon = await serveRuntime(config, runtime, options);
  return { ...linkOf(daemon, daemon.token), isShared: false, close: () => daemon.close() };
}

async function findRunning({ host, port, token }: Config): Promise<Destination | undefined> {
  const url = reachable(httpUrlOf(host, port));
  try {
    await new Client({ url, token, timeoutMs: probeMs }).health();
  } catch (error) {
    if (!(error instanceof ClientError) || error.code === 'unauthorized') throw error;
    // Where another program has the port, starting says so.
    return undefined;
  }
  const own = token ? { url, token } : await findOwnDaemon(url, AbortSignal.timeout(probeMs)).catch(() => undefined);
  // A run sends the user's values to the daemon that it joins.
  if (!own)
    throw new InputError(`What answers at ${url} is not a daemon whose token you have.`, {
      code: 'port-in-use',
      remedy: "Restart it if it is yours. If it is another user's, run one of your own with --port 0.",
    });
  return own;
}

function reachable(url: string): string {
  return url.replace(/\/\/(?:0\.0\.0\.0|\[::\]):/, '//127.0.0.1:');
}
