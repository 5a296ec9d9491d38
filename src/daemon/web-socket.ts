import { STATUS_CODES, type Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { screenLimits } from '../screen/dump-errors.js';
import { OwnerOnly } from '../session/guests.js';
import { FillipError } from '../support/errors.js';
import { isObject } from '../support/json.js';
import { textIn } from '../support/text-file.js';
import { admit, bearerInProtocols, type Role } from './access.js';
import type { AppOptions } from './app.js';
import { checkSession, operate, operationNames, type Call, type OperationName } from './operations.js';
import { HttpError, parseRequest, toProblem } from './problems.js';
import { parseJson } from './routes.js';
import { StepFeed } from './step-feed.js';
import { isLarge, LargeDump } from './thread/large.js';

/** A client that has this much waiting for it has stopped reading. */
const mostBuffered = 8 * 2 ** 20;
/** A client with this many calls unanswered is not read from, so that the rest wait on its side. */
const mostPending = 64;

const messageSchema = z.strictObject({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.enum([...operationNames, 'subscribe', 'unsubscribe']),
  session: z.string().default(''),
  params: z.unknown().default({}),
});

interface Received {
  data: Buffer;
  /** It is large, and there is a second thread to parse it. */
  isHeavy: boolean;
}

export function serveWebSockets(server: Server, options: AppOptions): WebSocketServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: screenLimits.bytes });
  const feed = new StepFeed(options);
  // The clients close later, and the store may have gone by then.
  server.on('close', () => feed.close());
  server.on('upgrade', (request, socket, head) => {
    const { host, origin, authorization = bearerInProtocols(request.headers) } = request.headers;
    try {
      const role = admit({ host, origin, authorization }, options);
      if (request.url?.replace(/\?.*/, '') !== '/v1/ws')
        throw new HttpError(404, 'There is no WebSocket here.', { code: 'not-found', remedy: 'Connect to /v1/ws.' });
      sockets.handleUpgrade(request, socket, head, client => serveClient(client, role, feed, options));
    } catch (error) {
      const problem = toProblem(error);
      const headers = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}\r\nContent-Type: application/problem+json\r\nConnection: close`;
      socket.on('error', () => socket.destroy()).end(`${headers}\r\n\r\n${JSON.stringify(problem)}`);
    }
  });
  return sockets;
}

export function messageIn(data: Uint8Array): unknown {
  return parseJson(textIn(data, 'The message'));
}

function serveClient(client: WebSocket, role: Role, feed: StepFeed, options: AppOptions): void {
  const subscriptions = new Map<string, () => void>();
  const { thread } = options;
  const send = (json: string): void => (client.bufferedAmount > mostBuffered ? client.terminate() : client.send(json));

  /** Makes a call on whichever thread suits it, and gives the result as JSON. */
  const carryOut = async (name: OperationName, call: Call, { data, isHeavy }: Received): Promise<string> => {
    const { session } = call;
    const isOnSession = name !== 'fill' && name !== 'createSession' && name !== 'listSessions';
    const goes = isOnSession ? thread?.takes(session, role, isHeavy) : isHeavy && name === 'fill';
    if (!thread || !(goes || name === 'export')) {
      try {
        // The second thread read a heavy message, and sent back all but its parameters.
        const params = isHeavy ? parseRequest(messageSchema, messageIn(data)).params : call.params;
        return JSON.stringify(await operate(name, { ...call, params }, options));
      } catch (error) {
        if (!(error instanceof LargeDump && thread?.takes(session, role, true))) throw error;
      }
    }
    return thread.ask('socket', { name, role, session, message: data }, session);
  };

  const answer = (message: unknown, received: Received): string | Promise<string> => {
    const { method, session, params } = parseRequest(messageSchema, message);
    if (method !== 'subscribe' && method !== 'unsubscribe')
      return carryOut(method, { role, params, session, receivedAt: performance.now() }, received);
    if (method === 'subscribe') {
      if (session === '*' && role === 'guest') throw new OwnerOnly('Following all sessions');
      checkSession(role, session, options);
    }
    subscriptions.get(session)?.();
    subscriptions.delete(session);
    if (method === 'subscribe')
      subscriptions.set(
        session,
        feed.subscribe(session, (step, source) => send(JSON.stringify({ session: source, step }))),
      );
    return '{}';
  };

  /** Messages are read in turn, so that a small one does not overtake a large one. */
  let lastRead: Promise<unknown> = Promise.resolve();
  const receive = async (data: Buffer): Promise<void> => {
    let id: unknown = null;
    try {
      const isHeavy = thread !== undefined && isLarge(data);
      const read = lastRead.then(() => (isHeavy ? thread.ask('envelope', data) : messageIn(data)));
      lastRead = read.then(
        () => undefined,
        () => undefined,
      );
      const message = await read;
      id = isObject(message) ? (message.id ?? null) : null;
      const result = await answer(message, { data, isHeavy });
      send(`{"id":${JSON.stringify(id)},"result":${result}}`);
    } catch (error) {
      if (!(error instanceof FillipError)) options.log.error({ err: error }, 'failed');
      send(JSON.stringify({ id, error: toProblem(error) }));
    }
  };

  let pending = 0;
  client.on('message', (data: Buffer) => {
    if (++pending >= mostPending) client.pause();
    void receive(data).then(() => --pending < mostPending && client.resume());
  });
  client.on('error', () => client.terminate());
  client.on('close', () => subscriptions.forEach(unsubscribe => unsubscribe()));
}
