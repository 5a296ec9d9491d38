import { DeviceError } from '../errors.js';
import { commandFailed, type Shell } from './shell.js';

export async function apiLevel(shell: Shell, signal: AbortSignal): Promise<number> {
  return Number(await shell.read(['getprop', 'ro.build.version.sdk'], signal));
}

export async function screenshot(shell: Shell, signal: AbortSignal): Promise<Buffer> {
  const command = ['screencap', '-p'];
  const { stdout, stderr, exitCode } = await shell.query(command, signal);
  // On a device with several displays, a warning comes first.
  const start = stdout.indexOf('89504e470d0a1a0a', 0, 'hex');
  if (start < 0) throw commandFailed(command, stderr || 'it gave no image; the app may forbid screenshots', exitCode);
  return stdout.subarray(start);
}

/** Android serves one UiAutomation client at a time. */
export async function isUiAutomationHeld(shell: Shell, signal: AbortSignal): Promise<boolean> {
  return (await shell.read(['dumpsys', 'accessibility'], signal)).includes('Ui Automation[');
}

export function uiAutomationBusy(serial: string): DeviceError {
  return new DeviceError(
    'uiautomation-busy',
    `Another tool holds UiAutomation on ${serial}, so Fillip cannot read the screen.`,
    'Stop that tool (Appium, uiautomator2, Ape, Fastbot, another Fillip), or have it send its hierarchy as "screen".',
  );
}
