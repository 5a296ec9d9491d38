import { readFile } from 'node:fs/promises';
import { parseComponent } from '../../screen/packages.js';
import { InputError } from '../../support/errors.js';
import type { Foreground } from '../device.js';
import { DeviceError } from '../errors.js';
import { readAll } from '../transport/streams.js';
import { commandLine } from './quote.js';
import { commandFailed, type Shell } from './shell.js';

/** Quoting cannot stop a name from being taken for an option. */
export function checkPackageName(name: string): string {
  if (/^[a-z]\w*(?:\.[a-z]\w*)*$/i.test(name)) return name;
  throw new InputError(`${JSON.stringify(name.slice(0, 100))} is not a package name.`, {
    code: 'invalid-package',
    remedy: 'Give one such as com.example.shop. To list them: adb shell pm list packages',
  });
}

/** Both are empty while no activity is in front, as on the lock screen. */
export async function foreground(shell: Shell, signal: AbortSignal): Promise<Foreground> {
  const component =
    resumedActivity(await shell.read(['dumpsys', 'activity', 'activities'], signal)) ??
    /mCurrentFocus=Window\{\S+ u\d+ ([\w.]+\/[\w.$]+)/.exec(await shell.read(['dumpsys', 'window'], signal))?.[1];
  return parseComponent(component ?? '');
}

/** Each version of Android has its own name for it. Those that speak for all displays come first. */
export function resumedActivity(dump: string): string | undefined {
  return ['\\bResumedActivity', 'topResumedActivity', 'mFocusedActivity', 'mResumedActivity']
    .map(name => new RegExp(`${name}[:=] ?ActivityRecord\\{\\S+ u\\d+ ([\\w.]+/[\\w.$]+)`).exec(dump)?.[1])
    .find(Boolean);
}

const launcherIntent = ['-a', 'android.intent.action.MAIN', '-c', 'android.intent.category.LAUNCHER'];

/** The component behind the app's icon. Where there are several, `resolve-activity` gives the system's chooser. */
export async function launcherOf(shell: Shell, packageName: string, signal: AbortSignal): Promise<string | undefined> {
  const query = ['cmd', 'package', 'query-activities', '--brief', ...launcherIntent, checkPackageName(packageName)];
  return ownLauncher(await shell.read(query, signal), packageName);
}

/** Libraries add icons to debug builds. The app's own is the one whose class is named most like its package. */
export function ownLauncher(listing: string, packageName: string): string | undefined {
  const likeness = (component: string): number => {
    const { activity } = parseComponent(component);
    // LeakCanary 1 is under "com.", which would beat an app whose classes have nothing of its package's name.
    if (/^(?:com\.squareup\.)?leakcanary\./.test(activity)) return -1;
    const parts = activity.split('.');
    return [...packageName.split('.'), ''].findIndex((part, at) => part !== parts[at]);
  };
  return (listing.match(/(?<=^\s*)[\w.]+\/[\w.$]+$/gm) ?? [])
    .filter(component => component.startsWith(`${packageName}/`))
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

export async function launch(shell: Shell, packageName: string, signal: AbortSignal): Promise<void> {
  const component = await launcherOf(shell, packageName, signal);
  if (!component) throw unknownApp(packageName, 'is not installed, or has no launcher activity');
  // The usual `monkey -p PACKAGE 1` would also turn the user's rotation lock off.
  const start = ['am', 'start', '-W', ...launcherIntent, '-n', component];
  const printed = await shell.act(start, signal);
  if (/^Error/m.test(printed)) throw commandFailed(start, printed);
}

/** Empty while the app is not running. */
export async function processId(shell: Shell, packageName: string, signal: AbortSignal): Promise<string> {
  return (await shell.read(['pidof', checkPackageName(packageName)], signal)).trim();
}

export async function stop(shell: Shell, packageName: string, signal: AbortSignal): Promise<void> {
  await shell.act(['am', 'force-stop', checkPackageName(packageName)], signal);
}

/** For `Device.clearData` alone, which first asks whether it may. */
export async function clearData(shell: Shell, packageName: string, signal: AbortSignal): Promise<void> {
  const clear = ['pm', 'clear', checkPackageName(packageName)];
  const printed = await shell.act(clear, signal);
  if (!printed.includes('Success')) throw commandFailed(clear, printed);
}

export async function isInstalled(shell: Shell, packageName: string, signal: AbortSignal): Promise<boolean> {
  return (await shell.read(['pm', 'path', checkPackageName(packageName)], signal)).startsWith('package:');
}

export async function requireInstalled(shell: Shell, packageName: string, signal: AbortSignal): Promise<void> {
  if (!(await isInstalled(shell, packageName, signal))) throw unknownApp(packageName, 'is not installed');
}

export async function install(shell: Shell, apkPath: string, signal: AbortSignal): Promise<void> {
  const apk = await readFile(apkPath);
  const command = ['cmd', 'package', 'install', '-r', '-t', '-S', String(apk.length)];
  const stream = await shell.open(`exec:${commandLine(command)}`, signal);
  stream.write(apk);
  const printed = (await readAll(stream, 'an app to install', signal)).toString();
  if (!printed.includes('Success')) throw commandFailed(command, printed);
}

function unknownApp(packageName: string, problem: string): DeviceError {
  return new DeviceError(
    'unknown-app',
    `${packageName} ${problem}.`,
    'Install it, or check its name with: adb shell pm list packages',
  );
}
