import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { IncomingMessage } from 'node:http';

/** A server in a process of its own, which prints `{"url": …}` when it is ready. */
export interface ServerProcess {
  readyMs: number;
  /** Resolves to the milliseconds from sending to the end of the reply. */
  time(path: string, body: Buffer): Promise<number>;
  memoryMb(): number;
  stop(): Promise<void>;
}

export async function startServer(args: string[], cwd: string): Promise<ServerProcess> {
  const started = performance.now();
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('FILLIP_')));
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const failed = exited.then(() => ['{}']);
  const [line] = (await Promise.race([once(createInterface(child.stdout), 'line'), failed])) as [string];
  const { url } = JSON.parse(line) as { url?: string };
  if (!url) throw new Error(`${args.join(' ')} ended before it was ready.`);
  const agent = new Agent({ keepAlive: true });
  return {
    readyMs: performance.now() - started,
    async time(path, body) {
      const sent = performance.now();
      const [response] = (await once(request(url + path, { method: 'POST', agent }).end(body), 'response')) as [
        IncomingMessage,
      ];
      const reply = await text(response);
      if (response.statusCode !== 200) throw new Error(`${path} answered ${reply}`);
      return performance.now() - sent;
    },
    memoryMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop() {
      agent.destroy();
      child.kill();
      await exited;
    },
  };
}
