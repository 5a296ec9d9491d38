import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/support/data-files.js';
import { callerOf, plainEnv, type Caller } from '../support/server-process.js';

interface LargeDevice {
  device: string;
  app: string;
  /** From then on, its screen is a large dump. */
  enlarge: () => void;
}

export async function withLargeDevice<T>(size: number, use: (device: LargeDevice) => Promise<T>): Promise<T> {
  const args = ['--import', 'tsx', packagePath('bench/stress/large-device.ts'), String(size)];
  const child = spawn(process.execPath, args, { cwd: packagePath(), stdio: ['pipe', 'pipe', 'inherit'] });
  try {
    const names = JSON.parse(await searcherOf(child.stdout)(/^\{.*/)) as Omit<LargeDevice, 'enlarge'>;
    return await use({ ...names, enlarge: () => child.stdin.end() });
  } finally {
    child.kill();
  }
}

/** Gives the daemon that `fillip explore` starts, and a way to wait until that has made some more steps. */
export async function whileExploring<T>(
  { device, app }: LargeDevice,
  folder: string,
  use: (daemon: Caller, steps: (count: number) => Promise<void>) => Promise<T>,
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
    const steps = async (count: number): Promise<void> => {
      while (count--) await find(step);
    };
    return await use(daemon, steps).finally(daemon.close);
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
