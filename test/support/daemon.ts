import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startDaemon } from '../../src/daemon/daemon.js';
import { testRuntime } from './sessions.js';

/** A daemon on a free loopback port, closed when the test ends. */
export async function testDaemon(options = {}) {
  const { filler, sessions, store } = testRuntime();
  const daemon = await startDaemon({
    host: '127.0.0.1',
    port: 0,
    deadlineMs: 10_000,
    filler,
    sessions,
    store,
    log: pino({ level: 'silent' }),
    ...options,
  });
  onTestFinished(() => daemon.close());
  return { ...daemon, call: (method, path, body?, headers?) => call(method, daemon.url + path, body, headers) };
}

/** Not `fetch`, which will not send a Host header of our choosing. */
export async function call(method, url, body?, headers = {}) {
  const payload = body === undefined || typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const sent = request(url, { method, headers }).on('error', () => {});
  const [response] = await once(sent.end(payload), 'response');
  const reply = await text(response);
  return { status: response.statusCode, headers: response.headers, body: reply && JSON.parse(reply) };
}
