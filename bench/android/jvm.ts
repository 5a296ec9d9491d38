import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Apk } from './apk.js';
import type { Installation } from './installation.js';
import { sandboxed } from './sandbox.js';

const openedPackages = ['lang', 'util', 'io', 'net', 'nio', 'security', 'text']
  .map(name => `java.${name}`)
  .concat('jdk.internal.access');

/** Each puts the framework's own code in the place of one of Robolectric's imitations. */
const realParts = ['useRealAni', 'useRealScrolling', 'useRealSpinnerSelection', 'windowManager.useRequestedSize'];

const options = [
  ...['-Xmx2g', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'],
  // Translated classes have no stack map frames.
  ...['-XX:+UnlockDiagnosticVMOptions', '-XX:-BytecodeVerificationRemote'],
  ...openedPackages.map(name => `--add-opens=java.base/${name}=ALL-UNNAMED`),
  ...realParts.map(name => `-Drobolectric.${name}=true`),
  ...['-Drobolectric.offline=true', '-Drobolectric.dependency.dir=/downloads/sdk'],
  ...['-Drig.data=/data', '-Duser.home=/tmp', '-Duser.timezone=UTC'],
];

/** The app is not here: AppClasses.java loads it. */
const classPath = ['/host/classes', '/downloads/lib/*', '/host/appium.jar', '/downloads/sdk/*'];

/** The command line of one process of an app. */
export function jvmCommand(
  { downloads, runtime, host }: Installation,
  apk: Apk,
  dataFolder: string,
  env: Record<string, string>,
): [string, string[]] {
  const java = execFileSync('sh', ['-c', 'command -v java'], { encoding: 'utf8' }).trim();
  const javaHome = resolve(realpathSync(java), '../..');
  return sandboxed(
    ['/java/bin/java', ...options, '-cp', classPath.join(':'), 'fillip.rig.Main', '/app/app.apk'],
    {
      readOnly: { '/java': javaHome, '/downloads': downloads, '/runtime': runtime, '/host': host, '/app': apk.folder },
      writable: { '/data': dataFolder },
    },
    env,
  );
}
