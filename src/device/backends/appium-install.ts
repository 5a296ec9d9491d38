import { install, isInstalled } from '../commands/apps.js';
import type { Shell } from '../commands/shell.js';
import { DeviceError } from '../errors.js';
import { howToGetAppium, packagedApks } from './appium-package.js';

export const serverPackage = 'io.appium.uiautomator2.server';
export const runnerPackage = `${serverPackage}.test`;

/** Where the server can be had from, if anywhere. */
export async function findAppium(shell: Shell, signal: AbortSignal): Promise<'device' | 'npm' | undefined> {
  if (await isOnDevice(shell, signal)) return 'device';
  return (await packagedApks()) && 'npm';
}

/** Leaves a server that is there alone: it may be the version that the user's own Appium needs. */
export async function installAppium(shell: Shell, signal: AbortSignal): Promise<void> {
  if (await isOnDevice(shell, signal)) return;
  const apks = await packagedApks();
  if (!apks)
    throw new DeviceError(
      'appium-unavailable',
      `Appium's UiAutomator2 server is neither on ${shell.serial} nor on this computer.`,
      howToGetAppium,
    );
  for (const apk of apks) await install(shell, apk, signal);
}

async function isOnDevice(shell: Shell, signal: AbortSignal): Promise<boolean> {
  return (await isInstalled(shell, serverPackage, signal)) && isInstalled(shell, runnerPackage, signal);
}
