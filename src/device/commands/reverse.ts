import { DeviceError } from '../errors.js';
import { readAll } from '../transport/streams.js';
import type { Shell } from './shell.js';

/** `adb reverse`: a port on the device's loopback leads to one on this computer's, until the connection breaks. */
export function addReverse(shell: Shell, devicePort: number, hostPort: number, signal: AbortSignal): Promise<void> {
  return request(shell, `forward:norebind:tcp:${devicePort};tcp:${hostPort}`, signal);
}

export function removeReverse(shell: Shell, devicePort: number, signal: AbortSignal): Promise<void> {
  return request(shell, `killforward:tcp:${devicePort}`, signal);
}

async function request(shell: Shell, command: string, signal: AbortSignal): Promise<void> {
  const reply = (await readAll(await shell.open(`reverse:${command}`, signal), '"adb reverse"', signal)).toString();
  if (reply.startsWith('OKAY')) return;
  throw new DeviceError(
    'command-failed',
    // The reason follows FAIL and four digits of length.
    `"adb reverse" failed on the device: ${reply.slice(8, 200) || 'it gave no answer'}`,
    'See what is in the way with "adb reverse --list".',
  );
}
