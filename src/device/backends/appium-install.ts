import { SERVER_APK_PATH, TEST_APK_PATH } from 'appium-uiautomator2-server';
import { install, isInstalled } from '../commands/apps.js';
import type { Shell } from '../commands/shell.js';

export const serverPackage = 'io.appium.uiautomator2.server';
export const runnerPackage = `${serverPackage}.test`;

/** Android 8. */
export const oldestLevel = 26;

export async function isAppiumInstalled(shell: Shell, signal: AbortSignal): Promise<boolean> {
  return (await isInstalled(shell, serverPackage, signal)) && isInstalled(shell, runnerPackage, signal);
}

/** Leaves a server that is there alone: it may be the version that the user's own Appium needs. */
export async function installAppium(shell: Shell, signal: AbortSignal): Promise<void> {
  if (await isAppiumInstalled(shell, signal)) return;
  for (const apk of [SERVER_APK_PATH, TEST_APK_PATH]) await install(shell, apk, signal);
}
