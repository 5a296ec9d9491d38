import { join } from 'node:path';
import type { ApkApp } from '../android/apk-app.js';
import { openApk } from '../android/apk.js';
import { WarmHome } from '../android/app-home.js';
import { requireInstallation } from '../android/installation.js';
import { RigPhone } from '../android/rig-phone.js';
import { run } from '../web/hosting/processes.js';
import type { Subject } from './subjects.js';

/** Most of the APKs have an activity or two, which any explorer reaches. */
export async function withMostActivities(paths: readonly string[], count: number): Promise<string[]> {
  const aapt = join(requireInstallation().downloads, 'aapt2');
  const counted = [];
  for (const path of paths) {
    const manifest = await run(aapt, ['dump', 'xmltree', '--file', 'AndroidManifest.xml', path]).catch(() => '');
    counted.push({ path, activities: manifest.match(/^\s*E: activity /gm)?.length ?? 0 });
  }
  return counted
    .sort((a, b) => b.activities - a.activities)
    .slice(0, count)
    .map(({ path }) => path);
}

/** Its screens are the activities that come to the front. */
export async function apkSubject(path: string, now = Date.now): Promise<Subject & { app: ApkApp; home: WarmHome }> {
  const home = new WarmHome(await openApk(path));
  const phone = new RigPhone(home, now);
  const { app } = phone;
  const activities = new Set<string>();
  const ask = app.ask.bind(app);
  app.ask = <Result>(command: string, details?: object) =>
    ask<Result>(command, details).finally(() => activities.add(app.activity));
  return {
    app,
    phone,
    home,
    screens: () => activities,
    close: () => app.stop().finally(() => home.close()),
  };
}
