import type { Shell } from './shell.js';

/** Names and serials prove nothing: phones ship with "generic" builds, and anything can be behind a port. */
const signs = [
  // Android's own `Build.IS_EMULATOR` reads the first, and in older versions the second.
  /^\[ro\.(?:boot|kernel)\.qemu\]: \[1\]$/m,
  // The SDK's emulator, new and old; Cuttlefish; and Genymotion on VirtualBox.
  /^\[ro\.hardware\]: \[(?:ranchu|goldfish|cutf_cvm|vbox86)\]$/m,
  /^\[ro\.genymotion\.version\]: \[.+\]$/m,
  /^\[ro\.product\.model\]: \[Fillip Virtual Device\]$/m,
];

/** True only if the device itself says so. One that says nothing may be somebody's phone. */
export async function isEmulator(shell: Shell, signal: AbortSignal): Promise<boolean> {
  const properties = await shell.read(['getprop'], signal);
  return signs.some(sign => sign.test(properties));
}
