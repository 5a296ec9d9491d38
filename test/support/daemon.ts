import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { runtimeStem } from '../../src/client/own-daemon.js';
import { startDaemon } from '../../src/daemon/daemon.js';
import { testRuntime } from './sessions.js';

/** A daemon on a free loopback port, closed when the test ends. `call` sends its token, and `callAsGuest` none. */
export async function testDaemon(options = {}) {
  const { filler, permissionsFor, sessions, store } = testRuntime();
  const daemon = await startDaemon({
    host: '127.0.0.1',
    port: 0,
    deadlineMs: 10_000,
    filler,
    permissionsFor,
    sessions,
    store,
    log: pino({ level: 'silent' }),
    ...options,
  });
  onTestFinished(() => daemon.close());
  const owner = { authorization: `Bearer ${daemon.token}` };
  const callAsGuest = (method, path, body?, headers?) => call(method, daemon.url + path, body, headers);
  return {
    ...daemon,
    callAsGuest,
    call: (method, path, body?, headers?) => callAsGuest(method, path, body, { ...owner, ...headers }),
  };
}

/** The header with the token that the daemon at a URL wrote, if it wrote one. */
export function ownersHeaders(url) {
  const { hostname, port } = new URL(url);
  const path = `${runtimeStem(hostname, Number(port))}.header`;
  return existsSync(path) ? { authorization: readFileSync(path, 'utf8').replace('Authorization:', '').trim() } : {};
}

/** Not `fetch`, which will not send a Host header of our choosing. */
export async function call(method, url, body?, headers = {}) {
  const payload = body === undefined || typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const sent = request(url, { method, headers }).on('error', () => {});
  const [response] = await once(sent.end(payload), 'response');
  const reply = await text(response);
  return { status: response.statusCode, headers: response.headers, body: reply && JSON.parse(reply) };
}
