// What the second thread does for each job that the first sends it.
import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import type { MessagePort } from 'node:worker_threads';
import { isObject } from '../support/json.js';
import { createApp, type AppOptions } from './app.js';
import { Conversations } from './droidbot/conversations.js';
import { operate } from './operations.js';
import { Line } from './thread/line.js';
import type { DeviceJobs, Jobs } from './thread/messages.js';
import { messageIn } from './web-socket.js';

export function serveJobs(port: MessagePort, options: AppOptions, close: () => Promise<void>): void {
  const { sessions, log } = options;
  const conversations = new Conversations(options, log);
  const api = createApp(options, conversations);
  const jobs: Jobs = {
    async http({ method, url, headers, body, conversation }) {
      if (conversation) conversations.begin(conversation.role, conversation.name, conversation);
      // The routes read only the headers and the body of Node's request, so no real socket is needed.
      const incoming = Object.assign(new IncomingMessage(new Socket()), { headers, complete: true });
      incoming.push(body);
      incoming.push(null);
      const response = await api.fetch(new Request(url, { method }), { incoming });
      return { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
    },
    async socket({ name, role, session, message }) {
      const { params = {} } = messageIn(message) as { params?: unknown };
      return JSON.stringify(await operate(name, { role, session, params, receivedAt: performance.now() }, options));
    },
    envelope(data) {
      const message = messageIn(data);
      return isObject(message) ? { ...message, params: {} } : Array.isArray(message) ? [] : message;
    },
    takeOver: handed => sessions.takeOver(handed),
    standAside: device => sessions.standAside(device),
    close,
  };
  const line = new Line<DeviceJobs, Jobs>(port, jobs, log);
  sessions.otherThread = { standAside: device => line.ask('standAside', device) };
}
