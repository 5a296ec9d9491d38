// Joins the running daemon, or starts one for the length of a command.
import { Client, ClientError } from '../client/client.js';
import { findOwnDaemon, httpUrlOf, type Destination } from '../client/own-daemon.js';
import { InputError } from '../support/errors.js';
import type { Config } from './config/load-config.js';
import type { Runtime } from './runtime.js';
import { inspectorLinkOf, serveRuntime, type Serving } from './serving.js';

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
