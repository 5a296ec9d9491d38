import { spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { packagePath } from '../../src/support/data-files.js';
import { startAdbServer } from '../support/adb-server.js';
import { makeApk } from '../support/make-apk.js';

/**
 * How long DroidBot waited for answers, how long its events took in all, and how much of the wait went into Fillip's own
 * actions and its waits for the app, in seconds.
 * It runs the last build. Fillip has a process of its own here. In the device's, its thinking would pass for the device's slowness.
 */
export async function timeDroidBot(
  name: string,
  events: number,
  flags: string[] = [],
): Promise<[waited: number, total: number, onApp: number]> {
  const app = loadApp(name);
  const [adb, scratch, device] = await Promise.all([
    startAdbServer(),
    mkdtemp(join(tmpdir(), 'fillip-timed-')),
    VirtualDevice.start(new Phone({ apps: [app] })),
  ]);
  try {
    const apk = join(scratch, 'app.apk');
    await writeFile(apk, makeApk(app));
    await adb.connect(device.serial);
    const python = process.env.DROIDBOT_PYTHON ? ['--python', process.env.DROIDBOT_PYTHON] : [];
    const fillip = [
      'explore',
      'droidbot',
      '--verbose',
      '--data-dir',
      scratch,
      '--device',
      device.serial,
      ...python,
      ...flags,
    ];
    const droidbot = ['-a', apk, '-count', `${events}`, '-interval', '0', '-random', '-keep_app'];
    const { stderr } = spawn(process.execPath, [packagePath('dist/cli/main.js'), ...fillip, '--', ...droidbot], {
      cwd: packagePath(),
      env: { ...process.env, ...adb.env, FILLIP_PORT: '0', FILLIP_ADB_PORT: `${adb.port}`, FILLIP_SEED: '1' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const log = await text(stderr);
    const [, waited, total, onApp] = /waited for Fillip ([\d.]+) s of ([\d.]+) s\. For ([\d.]+) s/.exec(log) ?? [];
    if (!waited) throw new Error(`DroidBot did not say how long it waited:\n${log.slice(-2000)}`);
    return [Number(waited), Number(total), Number(onApp)];
  } finally {
    await adb.stop();
    await device.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
