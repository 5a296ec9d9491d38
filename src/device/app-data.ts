import { InputError } from '../support/errors.js';
import type { Device } from './device.js';

/**
 * Whatever would clear an app's data asks here first, be it Fillip or an explorer. False if the user said to keep it.
 * Throws on a phone of which the user has said neither.
 */
export async function mayClearData(
  device: Pick<Device, 'serial' | 'appData'>,
  packageName: string,
  signal: AbortSignal,
): Promise<boolean> {
  const choice = await device.appData(signal);
  if (choice) return choice === 'clear';
  throw new InputError(
    `This would clear the data of ${packageName} on ${device.serial}, which is not an emulator and may be your own phone.`,
    {
      code: 'would-clear-data',
      remedy: 'Add --clear-data to erase its accounts, settings and files, or --keep-data to run on the app as it is.',
    },
  );
}
