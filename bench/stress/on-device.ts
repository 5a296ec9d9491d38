import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/support/data-files.js';
import { callerOf, plainEnv, type Caller } from '../support/server-process.js';

/** A device whose screen is a large dump. */
interface LargeDevice {
  device: string;
  app: string;
}

export async function withLargeDevice<T>(size: number, use: (device: LargeDevice) => Promise<T>): Promise<T> {
  const args = ['--import', 'tsx', packagePath('bench/stress/large-device.ts'), String(size)];
  const child = spawn(process.execPath, args, { cwd: packagePath(), stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    return await use(JSON.parse(await searcherOf(child.stdout)(/^\{.*/)) as LargeDevice);
  } finally {
    child.kill();
  }
}

/** Gives the daemon that `fillip explore` starts, and what resolves once that has answered two screens. */
export async function whileExploring<T>(
  { device, app }: LargeDevice,
  folder: string,
  use: (daemon: Caller, answered: () => Promise<unknown>) => Promise<T>,
): Promise<T> {
  const args = ['explore', 'auto', '--app', app, '--device', device, '--backend', 'shell', '--verbose'];
  const child = spawn(process.execPath, [packagePath('dist/cli/main.js'), ...args], {
    cwd: folder,
    env: { ...plainEnv(), FILLIP_PORT: '0', FILLIP_DATA_DIR: join(folder, 'explore') },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const find = searcherOf(child.stderr);
  const step = /^(?:type|tap|swipe|wait|back) .*: /;
  try {
    // The inspector's page is named after the daemon's address.
    const daemon = callerOf(`http://127.0.0.1:${await find(/\d+(?=\.html)/)}`);
    return await use(daemon, () => find(step).then(() => find(step))).finally(daemon.close);
  } finally {
    child.kill();
    await exited;
  }
}

/** Each call reads on to the next line that matches, and gives the match. */
function searcherOf(output: NodeJS.ReadableStream): (pattern: RegExp) => Promise<string> {
  const lines = createInterface(output)[Symbol.asyncIterator]();
  return async pattern => {
    const passed: string[] = [];
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const match = pattern.exec(line.value);
      if (match) return match[0];
      passed.push(line.value);
    }
    throw new Error(`A process ended before it printed ${pattern.source}:\n${passed.join('\n')}`);
  };
}
