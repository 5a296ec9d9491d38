import { describe, expect, it } from 'vitest';
import type { Device } from '../../src/device/device.js';
import { centreOf } from '../../src/screen/bounds.js';
import { describeWithAdb, type AdbServer } from '../support/adb.js';
import { anyDeviceContract, type Subject } from './contract/any-device.js';
import { connectionContract } from './contract/connection.js';
import { screenContract } from './contract/screen.js';
import { typingContract } from './contract/typing.js';
import { formPackage } from './form-app.js';
import { devicesFor, openPhone, patiently, useAdbServer } from './rig.js';

const realDevice = process.env.FILLIP_TEST_DEVICE;

describe.each(['shell', 'appium'] as const)('the %s back end', backend => {
  function onVirtualDevice(adb?: () => AdbServer): void {
    const open = (options = {}) => openPhone(backend, adb?.(), options);
    anyDeviceContract(async () => {
      const { app, device } = await open();
      app.show({ id: 'search', hint: 'Search' });
      return { device, packageName: formPackage, field: app.target() };
    });
    screenContract(backend, open);
    typingContract(backend, open);
    connectionContract(open);
  }

  if (realDevice) {
    describe(`on ${realDevice}`, { timeout: 180_000 }, () => {
      anyDeviceContract(async () => {
        const port = Number(process.env.ANDROID_ADB_SERVER_PORT ?? 5037);
        return openSettingsSearch(await devicesFor(backend, { port }).open(realDevice, AbortSignal.timeout(120_000)));
      });
      it('under faults', ({ skip }) => skip('only the virtual device can be made to misbehave'));
    });
  } else {
    describe('directly', () => onVirtualDevice());
    describeWithAdb('through adb', () => onVirtualDevice(useAdbServer()));
  }
});

/** The one field that every phone has. */
async function openSettingsSearch(device: Device): Promise<Subject> {
  const packageName = 'com.android.settings';
  await device.stop(packageName, patiently());
  await device.launch(packageName, patiently());
  const widgets = async () => (await device.observe(patiently())).screen.widgets;
  const bar = (await widgets()).find(
    ({ clickable, resourceId, description }) => clickable && /search/i.test(resourceId + description),
  );
  expect(bar, "Settings' search bar").toBeDefined();
  await device.tap(centreOf(bar!.bounds), patiently());
  const field = (await widgets()).find(({ role }) => role === 'text-field');
  expect(field, "Settings' search field").toBeDefined();
  return { device, packageName, field: field! };
}
