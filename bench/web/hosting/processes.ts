import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export const loopback = '127.0.0.1';

const startTimeoutMs = 120_000;
const keptOutputLength = 4000;

/** Added to the environment of each server that is started from now on. */
export const serverEnv: Record<string, string> = {};

export interface ProcessOptions {
  cwd?: string;
  /** Added to this process's own environment. */
  env?: Record<string, string>;
}

export interface Service {
  stop: () => Promise<void>;
}

export interface HttpService extends Service {
  origin: string;
}

/** Runs a command to its end and returns what it printed. */
export async function run(command: string, args: string[], { cwd, env }: ProcessOptions = {}): Promise<string> {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(command, args, options);
  return stdout.trim();
}

/** Starts a server and waits until it listens at `address`, a loopback port or the path of a socket. */
export async function startService(
  command: string,
  args: string[],
  address: number | string,
  { cwd, env }: ProcessOptions = {},
): Promise<Service> {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...serverEnv, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', chunk => (output = (output + String(chunk)).slice(-keptOutputLength)));
  await once(child, 'spawn');

  // The state is thrown away, so there is nothing for a graceful shutdown to save.
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').then(() => process.off('exit', kill));
  const stop = async (): Promise<void> => {
    kill();
    await exited;
  };

  const deadline = Date.now() + startTimeoutMs;
  while (!(await isListening(address))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${command} did not listen at ${address}. Its last output:\n${output}`);
    }
    await sleep(100);
  }
  return { stop };
}

export function stopAll(...services: Service[]): () => Promise<void> {
  return async () => {
    for (const service of services) await service.stop();
  };
}

/** Binds a server to a free loopback port and returns the port. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, loopback), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

export function originAt(port: number): string {
  return `http://${loopback}:${port}`;
}

async function isListening(address: number | string): Promise<boolean> {
  const socket = typeof address === 'number' ? connect(address, loopback) : connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
