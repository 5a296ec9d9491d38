import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { hasProgram } from '../support/programs.js';

export const lacksPython = !hasProgram('python3', '--version') && 'python3 is not on PATH';

/** Starts a program with none of the developer's own Fillip settings. */
export function start(command, args, env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^FILLIP_(?!RUNTIME_DIR)/.test(name));
  const child = spawn(command, args, {
    env: { ...Object.fromEntries(inherited), PYTHONDONTWRITEBYTECODE: '1', ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

export async function run(command, args, env = {}) {
  const child = start(command, args, env);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, code };
}

/** The URL of a server on loopback that is not Fillip. */
export async function otherServer(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
