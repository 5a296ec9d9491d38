import { once } from 'node:events';
import type { Command } from 'commander';
import { loadApp } from '../../simulator/data-app/load.js';
import { Phone } from '../../simulator/phone.js';
import { VirtualDevice } from '../../simulator/virtual-device.js';
import { dataFiles } from '../../support/data-files.js';
import { InputError, messageOf, systemCodeOf } from '../../support/errors.js';
import { interruption } from '../interruption.js';
import { printable, wantsJson } from '../output.js';

export async function simulate(
  names: string[],
  { port = 0, phone: posesAsPhone = false }: { port?: number; phone?: boolean },
  command: Command,
): Promise<void> {
  const stopped = once(interruption(), 'abort');
  const apps = (names.length ? names : [...dataFiles('apps').keys()]).map(loadApp);
  const packages = apps.map(({ packageName }) => packageName);
  const virtual = await VirtualDevice.start(new Phone({ apps, posesAsPhone }), { port }).catch((error: unknown) => {
    if (!systemCodeOf(error)) throw error;
    throw new InputError(`Cannot listen on port ${port}: ${messageOf(error)}.`, {
      code: 'cannot-listen',
      remedy: 'Choose another with --port, or leave it out to take any free one.',
    });
  });
  const device = `tcp://${virtual.serial}`;
  const lines = [
    `A virtual device runs ${packages.join(', ')}, until Ctrl-C. In another terminal:\n`,
    `  export FILLIP_DEVICE=${device}`,
    `  fillip explore monkey -- -p ${packages[0] ?? ''} 1000\n`,
    `For other tools: adb connect ${virtual.serial}`,
  ].flatMap(line => line.split('\n'));
  console.log(wantsJson(command) ? JSON.stringify({ device, packages }) : lines.map(printable).join('\n'));
  await stopped;
  await virtual.close();
}
