import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { masks } from '../../src/device/bundle/masking.js';
import { parseNotifications } from '../../src/device/commands/notifications.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { field, formApp } from '../simulator/helpers.js';
import { fillip } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { form } from '../support/screens.js';

const env = { FILLIP_ADB_PORT: '1' };

test("a bundle has the device's answers in a shape that still parses, and none of its owner's texts", async () => {
  const app = formApp([
    { type: 'text', text: 'Zoë owes Quentin' },
    field('e', { label: 'Diary', value: 'zqx@example.com' }),
  ]);
  const phone = new Phone({ apps: [app] });
  await phone.launch(app.packageName);
  phone.notices.notify(app.packageName, 'Quentin', 'The door code is\nmZqx=481516');
  const device = await VirtualDevice.start(phone);
  onTestFinished(() => device.close());
  const cwd = scratchFolder();
  const args = ['doctor', '--device', `tcp://${device.serial}`, '--backend', 'shell', '--bundle', 'device.json'];
  expect(await fillip(args, { env, cwd })).toMatchObject({ code: 0, stdout: expect.stringContaining('device.json') });

  const written = readFileSync(join(cwd, 'device.json'), 'utf8');
  expect(written).not.toMatch(/zqx|zoë|quentin|diary|481516|127\.0\.0\.1/i);
  const probes = Object.fromEntries(JSON.parse(written).probes.map(probe => [probe.name, probe]));
  expect(probes.screen.understood).toMatchObject({ packageName: app.packageName, fields: 1 });
  expect(readScreen(probes.screen.commands[0].output).widgets).toHaveLength(probes.screen.understood.widgets);
  expect(parseNotifications(probes.notifications.commands[0].output)).toMatchObject([{ title: 'xxxxxxx' }]);
  expect(probes.foreground.commands[0].output).toContain(app.packageName);
}, 60_000);

test('with no device it says which check failed, and it replaces no other file', async () => {
  const cwd = scratchFolder({ 'notes.json': '{"mine": true}' });
  expect((await fillip(['doctor', '--bundle', 'notes.json'], { env, cwd })).code).toBe(2);
  expect((await fillip(['doctor', '--bundle', 'device.json'], { env, cwd })).code).toBe(3);
  const { checks, probes } = JSON.parse(readFileSync(join(cwd, 'device.json'), 'utf8'));
  expect([checks[1], probes]).toEqual([{ name: 'adb server', status: 'fail' }, []]);
}, 60_000);

test('no text gets through a mask, whatever stands around it', () => {
  const filler = fc
    .array(fc.constantFrom('"', "'", '=', '\n', ' ', '(', ')', 'class=', 'pkg=', 'true', '/', '.'))
    .map(parts => parts.join(''));
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      const text = `${before}zqx${after}`;
      const outputs = [
        masks.hierarchy(form({ text, desc: text })),
        masks.notifications(`  NotificationRecord(0x1: pkg=a.b\n    android.text=String (${text})\n`),
        masks.keyboard(`  hintText=${text} label=null\n`),
        masks.crashes(`12-31 10:00:00.000  1  1 E AndroidRuntime: java.lang.IllegalStateException: ${text}\n`),
      ];
      expect(outputs.join()).not.toContain('zqx');
    }),
    { seed: 1, numRuns: 300 },
  );
});
