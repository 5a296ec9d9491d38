import { describe, expect, it } from 'vitest';
import { fillip } from '../support/cli.js';
import { backends, describeWithRig, slowly, useRig } from './support.js';

describeWithRig('ApiDemos, translated from its dex', () => {
  const open = useRig('api-demos');

  // Each test goes on from the one before, as a restart costs a JVM.
  describe('its text fields', { timeout: 400_000 }, () => {
    it('are reached by scrolling a list', async () => {
      const { device, tap, texts } = await open('shell');
      await tap('Views');
      for (let swipes = 0; swipes < 8 && !(await texts()).includes('TextFields'); swipes++)
        await device.swipe([540, 1800], [540, 1000], slowly());
      await tap('TextFields');
      expect((await device.foreground(slowly())).activity).toBe('io.appium.android.apis.view.TextFields');
    });

    it.each(backends)('take text through the %s back end, whose own dumper shows it', async backend => {
      const { device, type } = await open(backend);
      expect(await type('edit', backend)).toEqual({ outcome: 'exact' });
      const { dump } = await device.observe(slowly());
      // The stand-in for Appium does not write the first, and the uiautomator of Android 14 writes neither.
      for (const attribute of [' a11y-important=', ' hint='])
        expect(dump.includes(attribute)).toBe(backend === 'appium');
    });

    it('are left by Back, which in the end closes the app', async () => {
      const { device, texts } = await open('shell');
      await device.press('back', slowly());
      await device.press('back', slowly());
      expect(await texts()).toContain('Views');
      await device.press('back', slowly());
      expect((await device.foreground(slowly())).packageName).toBe('com.android.launcher3');
    });
  });

  describe("Fillip's commands, through Appium's own server", { timeout: 400_000 }, () => {
    async function run(...args) {
      const { address, packageName } = await open('shell', { launch: false });
      const { code, stdout, stderr } = await fillip([
        ...args,
        '--app',
        packageName,
        '--device',
        address,
        '--backend',
        'appium',
      ]);
      expect(code, stderr).toBe(0);
      return stdout;
    }

    it('explore it, and pass a form in a dialog', async () => {
      const { screens, forms } = JSON.parse(await run('explore', 'auto', '--steps', '8', '--port', '0', '--json'));
      expect([screens.length > 2, forms]).toMatchObject([true, [{ result: 'accepted' }]]);
    });

    it('write a test that has replayed', async () => {
      expect(await run('generate', 'tap "Text", then tap "Linkify"')).toContain('- present: Text/Linkify');
    });
  });
});
