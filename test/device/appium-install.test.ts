import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { packagedApks } from '../../src/device/backends/appium-package.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { scratchFolder } from '../support/scratch.js';
import { openPhone } from './rig.js';

vi.mock('../../src/device/backends/appium-package.js');

it('installs the server from the optional package', async () => {
  const folder = scratchFolder();
  const apks = appiumPackages.map(name => {
    const path = join(folder, `${name}.apk`);
    // The virtual device takes this text for an APK. The padding makes it span several packets.
    writeFileSync(path, `package=${name}\n`.padEnd(3 * 2 ** 20));
    return path;
  });
  vi.mocked(packagedApks).mockResolvedValue(apks);

  const { phone, device } = await openPhone('auto');
  expect(device.backend).toBe('appium');
  expect(appiumPackages.every(name => phone.packages.has(name))).toBe(true);
});
