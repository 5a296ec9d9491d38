import { describe, expect, it } from 'vitest';
import { failureOf, patiently, typeInto, type OpenPhone } from '../rig.js';

export function connectionContract(open: OpenPhone): void {
  describe('the connection to the virtual device', () => {
    it('gives up a hanging command at the deadline, and serves the next call', async () => {
      const { app, phone, device } = await open();
      app.show({ id: 'password', refusesSetText: true });
      phone.faults.delays = { 'input text': Infinity };
      const deadline = new AbortController();
      const failure = failureOf(typeInto(device, app.target(), 'hunter2', deadline.signal));
      await expect.poll(() => phone.shellHistory.at(-1), { timeout: 20_000 }).toContain('input text');
      deadline.abort();
      expect(await failure).toMatchObject({ code: 'device-timeout', message: expect.not.stringContaining('hunter2') });
      await device.observe(patiently());
    });

    it('does nothing once the deadline has passed', async () => {
      const { app, device } = await open();
      expect((await failureOf(device.tap([1, 1], AbortSignal.abort()))).code).toBe('device-timeout');
      await device.observe(patiently());
      expect(app.gestures).toEqual([]);
    });

    it('reconnects after an unplug, and does not repeat the action that it cut off', async () => {
      const { app, phone, virtual, device } = await open();
      phone.faults.delays = { 'input tap': Infinity };
      const failure = failureOf(device.tap([1, 1], patiently()));
      const taps = () => phone.shellHistory.filter(line => line.startsWith('input tap'));
      await expect.poll(taps, { timeout: 20_000 }).toHaveLength(1);
      await virtual.replug();
      expect((await failure).code).toBe('connection-lost');

      app.title = 'Back again';
      // The adb server takes its own time to dial a network device again.
      const dump = async () => (await device.observe(patiently())).dump;
      await expect.poll(dump, { timeout: 25_000 }).toContain('Back again');
      expect(taps()).toHaveLength(1);
    });

    it('lets go of UiAutomation when it is closed, and takes no more calls', async () => {
      const { phone, device } = await open();
      await device.close();
      expect(phone.uiAutomationHolder).toBeUndefined();
      expect((await failureOf(device.observe(patiently()))).code).toBe('device-closed');
    });
  });
}
