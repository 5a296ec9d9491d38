import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { IncomingMessage } from 'node:http';
import { findOwnDaemon } from '../../src/client/own-daemon.js';
import { packagePath } from '../../src/support/data-files.js';

/** A server in a process of its own, which prints `{"url": …}` when it is ready. */
export interface ServerProcess {
  url: string;
  /** With the token, if the server wrote one. */
  headers: Record<string, string>;
  pid: number;
  readyMs: number;
  /** A POST if there is a body. Rejects unless the answer is a success. */
  call: (path: string, body?: Buffer) => Promise<string>;
  /** Resolves to the milliseconds from sending to the end of the reply. */
  time(path: string, body: Buffer): Promise<number>;
  memoryMb(): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export type Caller = Pick<ServerProcess, 'call'>;

/** The server answered, but with no success. */
export class Refusal extends Error {}

export function build(): void {
  execSync('npm run build', { cwd: packagePath(), stdio: 'ignore' });
}

/** This process's environment without the developer's own settings. */
export function plainEnv(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^FILLIP_(?!RUNTIME_DIR)/.test(name)));
}

export async function startServer(args: string[], cwd: string): Promise<ServerProcess> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd, env: plainEnv(), stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const failed = exited.then(() => ['{}']);
  const [line] = (await Promise.race([once(createInterface(child.stdout), 'line'), failed])) as [string];
  const { url } = JSON.parse(line) as { url?: string };
  if (!url) throw new Error(`${args.join(' ')} ended before it was ready.`);
  const readyMs = performance.now() - started;
  const own = await findOwnDaemon(url, AbortSignal.timeout(60_000));
  const headers: Record<string, string> = own ? { authorization: `Bearer ${own.token ?? ''}` } : {};
  const { call, close } = callerOf(url, headers);
  return {
    url,
    headers,
    pid: child.pid ?? 0,
    readyMs,
    call,
    async time(path, body) {
      const sent = performance.now();
      await call(path, body);
      return performance.now() - sent;
    },
    memoryMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop(signal) {
      child.kill(signal);
      await exited;
      close();
    },
  };
}

export function callerOf(url: string, headers: Record<string, string> = {}): Caller & { close: () => void } {
  // It drops an idle connection before the server's five seconds are up, when a request on it would be lost.
  const agent = new Agent({ keepAlive: true, timeout: 3000 });
  const call = async (path: string, body?: Buffer): Promise<string> => {
    const sent = request(url + path, { method: body ? 'POST' : 'GET', agent, headers });
    // An error after the headers also ends the reading of the reply.
    sent.on('error', () => undefined);
    const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
    const reply = await text(response);
    if ((response.statusCode ?? 500) >= 300) throw new Refusal(`${path} answered ${reply}`);
    return reply;
  };
  return { call, close: () => agent.destroy() };
}
