import { describe, expect, it } from 'vitest';
import type { Device, FieldTarget } from '../../../src/device/device.js';
import { readScreen } from '../../../src/screen/read-screen.js';
import { centreOf } from '../../../src/screen/bounds.js';
import { failureOf, patiently, typeInto } from '../rig.js';

export interface Subject {
  device: Device;
  /** An app that can be launched. */
  packageName: string;
  /** An empty field on the screen, which takes any text. */
  field: FieldTarget;
}

/** What holds on a real phone too, checked through `Device` alone. `launchMs` is for a device that starts apps slowly. */
export function anyDeviceContract(open: () => Promise<Subject>, launchMs = 25_000): void {
  const focusedText = async (device: Device) =>
    (await device.observe(patiently())).screen.widgets.find(({ focused }) => focused)?.text;

  describe('any device', () => {
    it('gives the screen with its activity, and the dump that it came from', async () => {
      const { device, field } = await open();
      const { screen, dump } = await device.observe(patiently());
      expect(screen.widgets.map(({ resourceId }) => resourceId)).toContain(field.resourceId);
      expect(screen.activity).toBe((await device.foreground(patiently())).activity);
      expect(screen.activity).toMatch(/^\w+(\.\w+)+/);
      expect(readScreen(dump).widgets).toHaveLength(screen.widgets.length);
    });

    it('takes a screenshot', async () => {
      const png = await (await open()).device.screenshot(patiently());
      expect([png.toString('latin1', 1, 4), png.subarray(-8, -4).toString()]).toEqual(['PNG', 'IEND']);
    });

    it('refuses an app that is not there, and a name that is no package', async () => {
      const { device } = await open();
      expect((await failureOf(device.launch('dev.fillip.absent', patiently()))).code).toBe('unknown-app');
      expect((await failureOf(device.clearData('dev.fillip.absent', patiently()))).code).toBe('unknown-app');
      for (const name of ['', '--user', 'a.b; echo', 'a.b\n'])
        for (const call of ['launch', 'stop', 'clearData', 'crashes'] as const)
          expect((await failureOf(device[call](name, patiently()))).code).toBe('invalid-package');
    });

    it('types quotes and shell syntax as text, each in place of the one before', async () => {
      const { device, field } = await open();
      for (const text of [`a b"c'$d&%s--e`, '--help', '100%% %s%', '$(id) `id` *;|\\', 'C:\\n']) {
        expect(await typeInto(device, field, text, patiently())).toEqual({ outcome: 'exact' });
        expect(await focusedText(device)).toBe(text);
      }
    });

    it('types other scripts exactly, or refuses them and leaves the field alone', async () => {
      const { device, field } = await open();
      const text = 'Zoë 李雷 مرحبا 😀';
      await typeInto(device, field, 'before', patiently());
      const result: unknown = await typeInto(device, field, text, patiently()).catch((error: unknown) => error);
      if (result instanceof Error) {
        expect(result).toMatchObject({ code: 'cannot-type', remedy: expect.stringContaining('ADBKeyBoard') });
        expect(await focusedText(device)).toBe('before');
      } else {
        expect(result).toEqual({ outcome: 'exact' });
        expect(await focusedText(device)).toBe(text);
      }
    });

    it('clears a field with empty text', async () => {
      const { device, field } = await open();
      await typeInto(device, field, 'zqzq', patiently());
      expect(await typeInto(device, field, '', patiently())).toEqual({ outcome: 'exact' });
      expect(await focusedText(device)).not.toMatch(/z|q/);
    });

    it('describes the focused field, and hides its keyboard without leaving the screen', async () => {
      const { device, field } = await open();
      await typeInto(device, field, 'a', patiently());
      // Typing has put the keyboard away.
      await device.tap(centreOf(field.bounds), patiently());
      expect((await device.focusedField(patiently()))?.inputType).toBeGreaterThan(0);
      const before = await device.foreground(patiently());
      await device.hideKeyboard(patiently());
      await device.hideKeyboard(patiently());
      expect((await device.focusedField(patiently()))?.keyboardShown).toBeFalsy();
      expect(await device.foreground(patiently())).toEqual(before);
    });

    it('takes calls that come at once in turn', async () => {
      const { device, field } = await open();
      const [typed, ...observed] = await Promise.all([
        typeInto(device, field, 'first', patiently()),
        device.observe(AbortSignal.timeout(60_000)),
        device.observe(AbortSignal.timeout(60_000)),
      ]);
      expect(typed).toEqual({ outcome: 'exact' });
      for (const { dump } of observed) expect(dump).toContain('text="first"');
    });

    it('leaves, launches and stops an app', async () => {
      const { device, packageName } = await open();
      const inFront = async () => (await device.foreground(patiently())).packageName;
      await device.press('home', patiently());
      await device.stop(packageName, patiently());
      await device.launch(packageName, AbortSignal.timeout(launchMs));
      expect(await inFront()).toBe(packageName);
      await device.stop(packageName, patiently());
      await expect.poll(inFront, { timeout: 20_000 }).not.toBe(packageName);
      expect(await device.crashes(packageName, patiently())).toEqual([]);
    });
  });
}
