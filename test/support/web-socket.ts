import { on, once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { ownersHeaders } from './daemon.js';

/** A client of a daemon's WebSocket, closed when the test ends. It is the owner's unless given `headers`. */
export async function connect(url, { protocols = [], ...options } = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, protocols, {
    headers: ownersHeaders(url),
    ...options,
  });
  onTestFinished(() => socket.terminate());
  const messages = on(socket, 'message');
  await once(socket, 'open');
  const receive = async () => JSON.parse((await messages.next()).value[0]);
  return {
    socket,
    receive,
    ask: message => (socket.send(typeof message === 'string' ? message : JSON.stringify(message)), receive()),
  };
}
