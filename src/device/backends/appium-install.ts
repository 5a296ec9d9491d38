import { z } from 'zod';
import { systemCodeOf } from '../../support/errors.js';
import { install, isInstalled } from '../commands/apps.js';
import type { Shell } from '../commands/shell.js';
import { DeviceError } from '../errors.js';

export const serverPackage = 'io.appium.uiautomator2.server';
export const runnerPackage = `${serverPackage}.test`;

const npmPackage = 'appium-uiautomator2-server';
export const howToGetAppium = `Install it beside Fillip with: npm install ${npmPackage}@10.6.6`;

const exportsSchema = z.object({ SERVER_APK_PATH: z.string(), TEST_APK_PATH: z.string() });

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

async function packagedApks(): Promise<string[] | undefined> {
  try {
    const { SERVER_APK_PATH, TEST_APK_PATH } = exportsSchema.parse(await import(npmPackage));
    return [SERVER_APK_PATH, TEST_APK_PATH];
  } catch (error) {
    if (systemCodeOf(error) === 'ERR_MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}
