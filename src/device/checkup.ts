import { FillipError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { AppiumBackend } from './backends/appium-backend.js';
import { isAppiumInstalled, oldestLevel } from './backends/appium-install.js';
import { readHierarchy } from './backends/backend.js';
import { ShellBackend } from './backends/shell-backend.js';
import { AdbKeyboard } from './commands/adb-keyboard.js';
import { Shell } from './commands/shell.js';
import { apiLevel } from './commands/system.js';
import type { DeviceSettings } from './device.js';
import { hasCode } from './errors.js';
import { AdbServer } from './transport/adb-server.js';
import { chooseTransport } from './transport/choose.js';
import { isDirect } from './transport/names.js';
import { parseAddress } from './transport/transport.js';

export interface Check {
  name: string;
  status: 'ok' | 'warn' | 'fail';
  detail: string;
  remedy?: string;
}

type Finding = Omit<Check, 'name'>;

/** Looks at each link from here to a field, and stops at one that the rest depend on. It installs and types nothing. */
export async function checkDevice(
  settings: DeviceSettings,
  name: string | undefined,
  signal: AbortSignal,
): Promise<Check[]> {
  const server = new AdbServer({ host: settings.adbHost, port: settings.adbPort });
  const adb = await check('adb server', () => checkServer(server, name, signal));
  if (adb.status === 'fail') return [adb];

  let shell: Shell | undefined;
  try {
    const device = await check('device', async () => {
      shell = new Shell(await chooseTransport(server, name, signal));
      return { status: 'ok', detail: `${shell.serial}, API level ${await apiLevel(shell, signal)}` };
    });
    if (!shell || device.status === 'fail') return [adb, device];
    return [adb, device, ...(await checkAbilities(shell, settings.backend, signal))];
  } finally {
    shell?.close();
  }
}

async function checkAbilities(shell: Shell, choice: DeviceSettings['backend'], signal: AbortSignal): Promise<Check[]> {
  const screen = await check('screen', () => checkScreen(shell, signal));
  const appium = await check('Appium server', () => checkAppium(shell, choice, signal));
  const usesAppium = choice !== 'shell' && appium.status === 'ok';
  const keyboard = await check('keyboard', () => checkKeyboard(shell, usesAppium, signal));
  // Unless it was asked for, Fillip does without it.
  return [screen, keyboard, appium.status === 'fail' && choice !== 'appium' ? { ...appium, status: 'warn' } : appium];
}

async function check(name: string, examine: () => Promise<Finding>): Promise<Check> {
  try {
    return { name, ...(await examine()) };
  } catch (error) {
    if (!(error instanceof FillipError)) throw error;
    // Beside an explorer that sends its own screens, this is how it should be.
    const status = hasCode(error, 'uiautomation-busy') ? 'warn' : 'fail';
    return { name, status, detail: error.message, remedy: error.remedy };
  }
}

async function checkServer(server: AdbServer, name: string | undefined, signal: AbortSignal): Promise<Finding> {
  const notNeeded = { status: 'ok', detail: 'not needed for a device that is reached over TCP' } as const;
  if (isDirect(name)) return notNeeded;
  try {
    const { length } = await server.list(signal);
    return { status: 'ok', detail: `running, with ${counted(length, 'device')}` };
  } catch (error) {
    if (hasCode(error, 'no-adb-server') && parseAddress(name ?? '')) return notNeeded;
    throw error;
  }
}

async function checkScreen(shell: Shell, signal: AbortSignal): Promise<Finding> {
  const backend = new ShellBackend(shell);
  const { screen } = await readHierarchy(backend, signal).finally(() => backend.close());
  return { status: 'ok', detail: `read ${screen.widgets.length} widgets of ${screen.packageName}` };
}

async function checkAppium(shell: Shell, choice: DeviceSettings['backend'], signal: AbortSignal): Promise<Finding> {
  if (choice === 'shell') return { status: 'ok', detail: 'not used, since the back end is set to shell' };
  // A device that is too old is told so by the start, which then installs nothing.
  if (!(await isAppiumInstalled(shell, signal)) && (await apiLevel(shell, signal)) >= oldestLevel)
    return { status: 'ok', detail: 'will be installed on the device when it is first used' };
  await (await AppiumBackend.start(shell, signal)).close();
  return { status: 'ok', detail: 'is on the device, and starts' };
}

async function checkKeyboard(shell: Shell, usesAppium: boolean, signal: AbortSignal): Promise<Finding> {
  if (usesAppium) return { status: 'ok', detail: 'any Unicode text can be typed, through Appium' };
  if (await new AdbKeyboard(shell).isInstalled(signal))
    return { status: 'ok', detail: 'any Unicode text can be typed, through ADBKeyBoard' };
  return {
    status: 'warn',
    detail: 'only ASCII can be typed',
    remedy: 'Install the ADBKeyBoard app on the device, or use the appium back end.',
  };
}
