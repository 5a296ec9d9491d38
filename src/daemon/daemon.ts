import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Filler } from '../fill/filler.js';
import { InputError, messageOf, systemCodeOf } from '../support/errors.js';
import { createApp, type AppOptions } from './app.js';
import { isLoopback } from './guard.js';
import { warmUp } from './warm-up.js';
import { serveWebSockets } from './web-socket.js';

export interface DaemonOptions extends AppOptions {
  /** 0 takes any free port. */
  port: number;
}

export interface Daemon {
  url: string;
  close(): Promise<void>;
}

export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  const { host, port, token } = options;
  if (!isLoopback(host) && !token)
    throw new InputError(`Serving on ${host} lets other machines in, so it needs a bearer token.`, {
      code: 'token-required',
      remedy: 'Set FILLIP_TOKEN to a long random string, or serve on 127.0.0.1.',
    });
  // On a server of its own, which has no model to call.
  await warmUp(serverFor({ ...options, filler: new Filler(), token: undefined, host: 'localhost' }));

  const server = serverFor(options);
  const sockets = serveWebSockets(server, options);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw cannotListen(error, host, port);
  }
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}

function serverFor(options: AppOptions): Server {
  const listener = getRequestListener(createApp(options).fetch);
  return createServer((request, response) => void listener(request, response));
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
