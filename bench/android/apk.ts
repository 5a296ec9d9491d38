import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { packagePath } from '../../src/support/data-files.js';
import { InputError, messageOf } from '../../src/support/errors.js';
import { run } from '../web/hosting/processes.js';
import { requireInstallation } from './installation.js';

/** An APK that is ready to run on a JVM. */
export interface Apk {
  /** Holds app.apk and classes.jar. */
  folder: string;
  packageName: string;
  label: string;
  /** A component, such as `com.shop/.MainActivity`. */
  launchActivity: string;
}

/** Takes a path, or `test-app` or `api-demos` for those that come with the rig. An APK is translated only once. */
export async function openApk(name: string): Promise<Apk> {
  const { downloads, testApp } = requireInstallation();
  const path = name === 'api-demos' ? join(downloads, 'api-demos.apk') : name;
  const folder = name === 'test-app' ? testApp : await translate(path);
  const badging = await readFile(join(folder, 'badging.txt'), 'utf8');
  const packageName = /^package: name='([^']+)'/m.exec(badging)?.[1];
  // A debug build may list a library's launcher as well.
  const launchers = [...badging.matchAll(/^launchable-activity: name='([^']+)'/gm)].map(([, found = '']) => found);
  const launcher = launchers.find(found => found.startsWith(`${packageName ?? ''}.`)) ?? launchers[0];
  if (!packageName || !launcher) throw unusable(name, 'it has no launcher activity');
  const label = /^application-label:'(.+)'/m.exec(badging)?.[1] ?? packageName;
  return { folder, packageName, label, launchActivity: componentOf(packageName, launcher) };
}

/** Those that lie in the folder itself count as tuning. */
export function apksIn(root: string, part: 'tuning' | 'sealed'): string[] {
  const folders = [join(root, part), ...(part === 'tuning' ? [root] : [])].filter(folder => existsSync(folder));
  const paths = folders.flatMap(folder => readdirSync(folder).map(name => resolve(folder, name)));
  return paths.filter(path => path.endsWith('.apk')).sort();
}

/** In Android's short form. The class may be given in full, or from the dot after the package. */
export function componentOf(packageName: string, className: string): string {
  return `${packageName}/${className}`.replace(`/${packageName}.`, '/.');
}

async function translate(path: string): Promise<string> {
  try {
    return await run(packagePath('bench/android/translate'), [path]);
  } catch (cause) {
    throw unusable(path, messageOf(cause).trim().split('\n').at(-1) ?? '');
  }
}

function unusable(name: string, reason: string): InputError {
  return new InputError(`The rig cannot run ${name}: ${reason}`, {
    code: 'bad-apk',
    remedy: 'Give the path of a whole APK, not a split or a bundle.',
  });
}
