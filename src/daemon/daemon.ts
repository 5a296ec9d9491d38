import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Worker } from 'node:worker_threads';
import { httpUrlOf } from '../client/own-daemon.js';
import { InputError, messageOf, systemCodeOf } from '../support/errors.js';
import { isLoopback, type Access } from './access.js';
import { serverFor, type AppOptions } from './app.js';
import { refuseLarge } from './thread/large.js';
import { SecondThread } from './thread/second-thread.js';
import { publishToken } from './token-files.js';
import { warmUpWhileIdle } from './warm-up.js';
import { serveWebSockets } from './web-socket.js';

export interface DaemonOptions extends Omit<AppOptions, 'token' | 'takesGuests' | 'thread'> {
  /** 0 takes any free port. */
  port: number;
  /** The user's, which every call then needs. With none, the daemon makes one and also serves callers without it. */
  token?: string | undefined;
  /** With none, all work is done on this thread. */
  startThread?: (access: Access) => Worker;
}

export interface Daemon {
  url: string;
  token: string;
  close(): Promise<void>;
}

export async function startDaemon(given: DaemonOptions): Promise<Daemon> {
  // A token that ends with its daemon is of no use to whoever has the port next.
  const options = { ...given, token: given.token ?? randomBytes(24).toString('hex'), takesGuests: !given.token };
  const { host, port, token, takesGuests, log, startThread } = options;
  if (!isLoopback(host) && takesGuests)
    throw new InputError(`Serving on ${host} lets other machines in, so it needs a bearer token.`, {
      code: 'token-required',
      remedy: 'Set FILLIP_TOKEN to a long random string, or serve on 127.0.0.1.',
    });
  const thread = startThread && new SecondThread(() => startThread({ host, token, takesGuests }), options, log);
  const serving = { ...options, thread, vetDump: thread && refuseLarge };
  const server = serverFor(serving);
  const sockets = serveWebSockets(server, serving);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw cannotListen(error, host, port);
  }
  const bound = server.address() as AddressInfo;
  let withdrawToken: (() => void) | undefined;
  try {
    if (takesGuests) withdrawToken = publishToken(bound.address, bound.port, token);
  } catch (error) {
    log.error(
      { remedy: 'Name a folder of your own in FILLIP_RUNTIME_DIR, or set FILLIP_TOKEN.' },
      `Clients will find no token, because it cannot be written: ${messageOf(error)}.`,
    );
  }
  const stopWarmingUp = warmUpWhileIdle(server, options);
  return {
    url: httpUrlOf(takesGuests ? bound.address : host, bound.port),
    token,
    async close() {
      stopWarmingUp();
      // Only once, and before the port is free: the files of this name may next be another daemon's.
      withdrawToken?.();
      withdrawToken = undefined;
      const closed = once(server.close(), 'close');
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      await Promise.all([closed, thread?.close()]);
    },
  };
}

function cannotListen(error: unknown, host: string, port: number): InputError {
  if (systemCodeOf(error) === 'EADDRINUSE')
    return new InputError(`Port ${port} is already in use on ${host}.`, {
      code: 'port-in-use',
      remedy: 'Stop the program that has it, which may be another Fillip, or choose another with --port.',
    });
  return new InputError(`Cannot listen on ${host}:${port}: ${messageOf(error)}.`, {
    code: 'cannot-listen',
    remedy: 'Check --host and --port.',
  });
}
