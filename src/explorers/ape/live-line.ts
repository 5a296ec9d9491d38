import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { ClientError, type Session } from '../../client/client.js';
import type { Dump, SessionEvent } from '../../client/types.js';
import { addReverse, removeReverse } from '../../device/commands/reverse.js';
import { DeviceError } from '../../device/errors.js';
import type { Expedition } from '../explorer.js';
import type { LiveLine } from '../rounds/stock-explorer.js';

const deadline = (): AbortSignal => AbortSignal.timeout(10_000);

/**
 * The way from a patched Ape to its session. Every app on the device can reach a reversed port, so the port leads not
 * to the daemon but to a relay for two of this session's calls, with a key of its own. The daemon's token stays here.
 */
export async function openLiveLine(
  { session, device: { shell }, warn }: Expedition,
  onSecret: (secret: string) => void,
): Promise<LiveLine | undefined> {
  const key = randomBytes(24).toString('hex');
  let isUsed = false;
  const server = createServer((request, response) => {
    const reply = (status: number, body: object = {}): void =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (request.headers.authorization !== `Bearer ${key}`) {
      reply(401);
      return;
    }
    isUsed = true;
    relay(request, session, onSecret).then(
      body => reply(body ? 200 : 404, body),
      (error: unknown) => reply(error instanceof ClientError ? (error.status ?? 502) : 400),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const stopServing = (): void => server.close().closeAllConnections();

  try {
    await addReverse(shell, port, port, deadline());
  } catch (error) {
    stopServing();
    if (!(error instanceof DeviceError)) throw error;
    warn(`${error.message} Stock Ape does not need it, but a patched one will get no live answers.`);
    return undefined;
  }
  // The rule may have gone with a connection.
  const removeRule = (): Promise<void> => removeReverse(shell, port, deadline()).catch(() => undefined);
  return {
    variables: { FILLIP_URL: `http://127.0.0.1:${port}`, FILLIP_SESSION: session.id, FILLIP_TOKEN: key },
    get isUsed() {
      return isUsed;
    },
    async renew() {
      await removeRule();
      await addReverse(shell, port, port, deadline());
    },
    async close() {
      stopServing();
      await removeRule();
    },
  };
}

async function relay(
  request: IncomingMessage,
  session: Session,
  onSecret: (secret: string) => void,
): Promise<object | undefined> {
  const { screen, activity, events } = (await json(request)) as {
    screen?: Dump;
    activity?: string;
    events?: SessionEvent[];
  };
  const base = `/v1/sessions/${session.id}`;
  if (request.url === `${base}/events` && events) return session.report(...events);
  // With no screen the daemon would read the device, whose UiAutomation is Ape's.
  if (request.url !== `${base}/next` || !screen) return undefined;
  const answer = await session.next(screen, { activity, avoid: true });
  if (answer.action.type === 'type' && answer.source === 'user') onSecret(answer.action.text);
  return answer;
}
