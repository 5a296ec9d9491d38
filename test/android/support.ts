import { afterAll, beforeAll } from 'vitest';
import { componentOf, openApk } from '../../bench/android/apk.js';
import { findInstallation } from '../../bench/android/installation.js';
import { startRig, type Rig } from '../../bench/android/rig.js';
import type { Device } from '../../src/device/device.js';
import { centreOf } from '../../src/screen/bounds.js';
import { devicesFor, typeInto } from '../device/rig.js';
import { describeUnless } from '../support/programs.js';

export const backends = ['shell', 'appium'] as const;

/** Long enough for a JVM to start on a busy machine. */
export const slowly = (): AbortSignal => AbortSignal.timeout(200_000);

export function describeWithRig(name: string, suite: () => void): void {
  describeUnless(!findInstallation() && 'the Android rig is not installed: run bench/android/install', name, suite);
}

/** One rig for the enclosing suite, since each start of the app costs a JVM. */
export function useRig(name: string, activity?: string) {
  let rig: Rig;
  beforeAll(async () => {
    const apk = await openApk(name);
    rig = await startRig(activity ? { ...apk, launchActivity: componentOf(apk.packageName, activity) } : apk);
  }, 600_000);
  afterAll(() => rig?.close());

  /** With the app in front, as the test before left it. */
  return async (backend: Device['backend'], { launch = true } = {}) => {
    const { phone, address } = rig;
    if (launch) await phone.launch(phone.app.packageName);
    const device = await devicesFor(backend).open(address, slowly());
    return { phone, address, device, packageName: phone.app.packageName, ...handsOn(device) };
  };
}

/** Widgets are named by their text, their description, or the end of their id. */
function handsOn(device: Device) {
  const widgets = async () => (await device.observe(slowly())).screen.widgets;
  const find = async (name: string) => {
    const all = await widgets();
    const found = all.find(
      each => each.resourceId.endsWith(`/${name}`) || [each.text, each.description].includes(name),
    );
    if (!found) throw new Error(`There is no ${name} among: ${all.map(({ text }) => text).join(' | ')}`);
    return found;
  };
  return {
    find,
    texts: async () => (await widgets()).map(({ text }) => text).filter(Boolean),
    tap: async (name: string) => device.tap(centreOf((await find(name)).bounds), slowly()),
    type: async (name: string, text: string) => typeInto(device, await find(name), text, slowly()),
  };
}
