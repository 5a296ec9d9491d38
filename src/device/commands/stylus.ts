import { isEmulator } from './emulator.js';
import type { Command } from './quote.js';
import type { Shell } from './shell.js';

const setting = ['secure', 'stylus_handwriting_enabled'];

/**
 * Emulators from Android 15 on have a stylus, and Gboard answers a tap on a field with a sheet about it that takes the
 * typing (appium-uiautomator2-driver, issue 909). Returns the command that puts the setting back, if it was changed.
 */
export async function turnHandwritingOff(shell: Shell, signal: AbortSignal): Promise<Command | undefined> {
  if (!(await isEmulator(shell, signal))) return undefined;
  const before = (await shell.read(['settings', 'get', ...setting], signal)).trim();
  if (before === '0') return undefined;
  await shell.act(['settings', 'put', ...setting, '0'], signal);
  return before === 'null' ? ['settings', 'delete', ...setting] : ['settings', 'put', ...setting, before];
}
