import { describe, expect, it } from 'vitest';
import type { Device } from '../../../src/device/device.js';
import { formPackage } from '../form-app.js';
import { failureOf, patiently, type OpenPhone } from '../rig.js';

export function screenContract(backend: Device['backend'], open: OpenPhone): void {
  describe('reading and acting on the virtual device', () => {
    it('never gives the old screen for one that does not stand still', async () => {
      const { app, phone, device } = await open();
      await device.observe(patiently());
      app.title = 'Loading';
      phone.faults.neverIdle = true;
      if (backend === 'appium') expect((await device.observe(patiently())).dump).toContain('Loading');
      else expect((await failureOf(device.observe(patiently()))).code).toBe('screen-not-idle');
      expect((await phone.shell('ls /data/local/tmp')).stdout).toBe('');
    });

    it('waits out null roots', async () => {
      const { phone, device } = await open();
      phone.faults.nullRoots = 2;
      expect((await device.observe(patiently())).screen.packageName).toBe(formPackage);
    });

    it('blames the screen when null roots last until the deadline', async () => {
      const { phone, device } = await open();
      const deadline = new AbortController();
      phone.faults.nullRoots = 100;
      const failure = failureOf(device.observe(deadline.signal));
      await expect.poll(() => phone.faults.nullRoots, { timeout: 20_000 }).toBeLessThan(99);
      deadline.abort();
      expect((await failure).code).toBe('screen-not-ready');
    });

    it('sees toasts only through Appium', async () => {
      const { app, device } = await open({ clock: () => 1_700_000_000_000 });
      app.host.toast('Name is taken');
      expect((await device.observe(patiently())).toasts).toEqual(backend === 'appium' ? ['Name is taken'] : []);
    });

    it('delivers gestures and keys, and clears data', async () => {
      const { app, device } = await open();
      await device.tap([10.4, 20], patiently());
      await device.longTap([30, 40], patiently());
      await device.swipe([500, 1500], [500, 300], patiently());
      await device.press('enter', patiently());
      expect(app.gestures).toEqual(['tap 10,20', 'long tap 30,40', 'swipe 500,1500 500,300', 'enter']);
      app.show({ id: 'name', text: 'Ada' });
      await device.clearData(formPackage, patiently());
      expect(app.texts).toEqual([]);
    });

    it("reports each of an app's crashes once, and leaves the log as it is", async () => {
      const { app, phone, device } = await open();
      expect(await device.crashes('com.vendor.weather', patiently())).toEqual([]);
      phone.logcat.crash(`${formPackage}.other`, 5001, 'java.lang.Error: not ours');
      phone.logcat.crash(`${formPackage}:sync`, 5002, 'java.io.IOException: closed');
      app.host.freeze('Input dispatching timed out');
      const message = `Fatal signal 11 (SIGSEGV), code 1 in tid 5004 (RenderThread), pid 5003 (${formPackage.slice(-15)})`;
      phone.logcat.write({ buffer: 'crash', pid: 5003, level: 'F', tag: 'libc', message });
      const logged = phone.logcat.entries.length;

      expect(await device.crashes(formPackage, patiently())).toMatchObject([
        { kind: 'crash', summary: 'java.io.IOException: closed', log: expect.stringContaining('performClick') },
        { kind: 'anr', summary: 'Input dispatching timed out' },
        { kind: 'native', summary: message },
      ]);
      expect(await device.crashes(formPackage, patiently())).toEqual([]);
      expect(await device.crashes(`${formPackage}.other`, patiently())).toHaveLength(1);
      expect(phone.logcat.entries).toHaveLength(logged);

      await phone.shell('logcat -c');
      app.host.crash('java.lang.NullPointerException');
      expect(await device.crashes(formPackage, patiently())).toHaveLength(1);
    });

    it("dates notifications by this computer's clock", async () => {
      const day = 86_400_000;
      const { app, device } = await open({ clock: () => Date.now() - 30 * day });
      app.host.notify('Bank', 'Your code (do not share it):\n481516');
      const [notification] = await device.notifications(patiently());
      expect(notification).toMatchObject({
        packageName: formPackage,
        title: 'Bank',
        text: 'Your code (do not share it):\n481516',
      });
      expect(Math.abs(notification.postedAt - Date.now())).toBeLessThan(day);
    });
  });
}
