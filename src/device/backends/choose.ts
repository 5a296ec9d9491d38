import { deadlineAfter } from '../../support/deadline.js';
import type { Shell } from '../commands/shell.js';
import { fallbackMs, startingMs } from '../deadlines.js';
import type { DeviceSettings } from '../device.js';
import { hasCode } from '../errors.js';
import { AppiumBackend } from './appium-backend.js';
import type { Backend } from './backend.js';
import { ShellBackend } from './shell-backend.js';

export async function startBackend(
  shell: Shell,
  { backend, warn }: Pick<DeviceSettings, 'backend' | 'warn'>,
  stopped: AbortSignal,
): Promise<Backend> {
  if (backend === 'shell') return new ShellBackend(shell);
  if (backend === 'appium') return AppiumBackend.start(shell, deadlineAfter(startingMs, stopped));
  try {
    return await AppiumBackend.start(shell, deadlineAfter(fallbackMs, stopped));
  } catch (error) {
    const why = whyNotAppium(error);
    if (!why || stopped.aborted) throw error;
    warn?.(
      `Using the slower shell back end on ${shell.serial}, which sees no field errors or toasts. ${why}\n` +
        'To go straight to it, and without this message, set backend: shell.',
    );
    return new ShellBackend(shell);
  }
}

/** Undefined for an error that the shell back end would meet too. */
function whyNotAppium(error: unknown): string | undefined {
  if (hasCode(error, 'device-timeout'))
    return `Appium's server was not installed and started within ${fallbackMs / 1000} s; the device may be asking whether to allow it.`;
  if (hasCode(error, 'uiautomation-busy')) return "Another tool holds UiAutomation, which Appium's server needs.";
  if (hasCode(error, 'appium-unavailable', 'command-failed', 'service-refused')) return error.message;
  return undefined;
}
