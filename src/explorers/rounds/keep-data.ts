import { mayClearData } from '../../device/app-data.js';
import { pushFile } from '../../device/commands/files.js';
import type { Shell } from '../../device/commands/shell.js';
import type { Bystander } from '../../device/device.js';
import type { StockExplorer } from './stock-explorer.js';

const folder = '/data/local/tmp/fillip-bin';
const executable = 0o100755;

/** Passes every command on to the real `pm`, but for `clear`. */
export const pmWithoutClear = `#!/system/bin/sh
if [ "$1" = clear ]; then exit 1; fi
exec /system/bin/pm "$@"
`;

/** Throws for an explorer that clears an app's data by itself, on a phone of which the user has said nothing. */
export async function mustKeepData(
  { clearsData }: StockExplorer,
  device: Bystander,
  app: string,
  signal: AbortSignal,
): Promise<boolean> {
  return clearsData ? !(await mayClearData(device, app, signal)) : (await device.appData(signal)) !== 'clear';
}

/**
 * Ape and Fastbot clear an app by running `pm` from their PATH, and Ape does so, whatever its settings say, when the app
 * fails to come up. Returns the variables under which they find a `pm` that refuses.
 */
export async function blockClearing(shell: Shell, signal: AbortSignal): Promise<Record<string, string>> {
  await pushFile(shell, `${folder}/pm`, Buffer.from(pmWithoutClear), signal, executable);
  return { PATH: `${folder}:/system/bin:/system/xbin` };
}

export async function unblockClearing(shell: Shell, signal: AbortSignal): Promise<void> {
  await shell.act(['rm', '-rf', folder], signal);
}
