import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Devices } from '../../src/device/devices.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { formPackage } from '../device/form-app.js';
import { failureOf, openPhone, patiently, settingsFor } from '../device/rig.js';
import { record } from '../replay/rig.js';
import { fillip, start } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { testRuntime } from '../support/sessions.js';

const app = 'com.example.todo';
const testWith = launch =>
  `version: 1\nname: T\napp: ${app}\nactivity: ${app}.TasksActivity\ndisplay: [1080, 2400]\nsteps:\n  - ${launch}\n  - press: enter\n  - ${launch}\n`;
const files = { 't.yaml': testWith('launch: { clear: true }'), 'goals.txt': 'add a task\n' };

async function plug(options = {}) {
  const phone = new Phone({ apps: [loadApp('todo')], posesAsPhone: true, ...options });
  const virtual = await VirtualDevice.start(phone);
  onTestFinished(() => virtual.close());
  const address = `tcp://${virtual.serial}`;
  const ran = pattern => phone.shellHistory.filter(line => pattern.test(line));
  return { address, ran, flags: ['--device', address, '--timeout-ms', '1'] };
}

describe('a device', () => {
  it.each([
    ['the emulator of Android 12', { 'ro.boot.qemu': '1' }, true],
    ['the emulator of Android 9', { 'ro.kernel.qemu': '1' }, true],
    ['Cuttlefish', { 'ro.hardware': 'cutf_cvm' }, true],
    ['Genymotion', { 'ro.genymotion.version': '2.11.0' }, true],
    ['a phone', { 'ro.hardware': 'qcom', 'ro.kernel.qemu': '0', 'ro.genymotion.version': '' }, false],
    ['a phone with an odd build', { 'ro.build.characteristics': 'emulator', 'ro.kernel.qemu.gles': '1' }, false],
  ])('that is %s has its app cleared unasked: %j, %s', async (_, properties, isCleared) => {
    const { phone, device } = await openPhone('shell', undefined, { posesAsPhone: true });
    for (const [name, value] of Object.entries(properties)) phone.properties.set(name, value);
    const clearing = device.clearData(formPackage, patiently());
    if (isCleared) await clearing;
    else expect((await failureOf(clearing)).code).toBe('would-clear-data');
    expect(phone.shellHistory.includes(`pm clear ${formPackage}`)).toBe(isCleared);
  });

  it('that cannot say what it is counts as a phone', async () => {
    const { phone, device } = await openPhone('shell');
    phone.commands.delete('getprop');
    expect((await failureOf(device.clearData(formPackage, patiently()))).code).toBe('would-clear-data');
  });

  it('from fillip simulate --phone is a phone', async () => {
    const { child } = start(['simulate', 'todo', '--phone', '--json']);
    const { device } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
    const devices = new Devices(settingsFor('shell'));
    onTestFinished(() => devices.close());
    expect(await (await devices.open(device, patiently())).appData(patiently())).toBeUndefined();
  }, 60_000);
});

describe.each([
  ['replay FILE', () => ['replay', 't.yaml']],
  ['export FILE --verify', () => ['export', 't.yaml', '--verify']],
  [
    'export SESSION --verify',
    async cwd => {
      const { id } = await record(loadApp('todo'), [], { runtime: testRuntime({ dataDir: cwd }) });
      return ['export', id, '--verify'];
    },
  ],
  ['generate --count', () => ['generate', 'add a task', '--app', app, '--count', '2']],
  ['generate --goals', () => ['generate', '--goals', 'goals.txt', '--app', app, '--out', 'tests']],
])('%s', (_, argsIn) => {
  async function run(flags, options = {}) {
    const [cwd, device] = [scratchFolder(files), await plug(options)];
    return { ...device, ...(await fillip([...(await argsIn(cwd)), ...device.flags, ...flags], { cwd })) };
  }

  it('stops on a phone, having only read from it', async () => {
    const { code, stderr, ran } = await run([], { packages: appiumPackages });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/--clear-data.*--keep-data/)]);
    expect(ran(/^(?!getprop|date|logcat)/)).toEqual([]);
  }, 60_000);

  it('clears on a phone with --clear-data', async () => {
    const { code, ran } = await run(['--clear-data']);
    expect([code, ran(/^pm clear/).length > 0]).toEqual([0, true]);
  }, 60_000);

  it('clears nothing with --keep-data, even on an emulator', async () => {
    const { code, stdout, ran } = await run(['--keep-data'], { posesAsPhone: false });
    expect([code, ran(/^pm clear/), ran(/^am start/).length > 0]).toEqual([0, [], true]);
    expect(stdout).not.toContain('clear: true');
  }, 60_000);
});

describe('the flags', () => {
  it('are not needed for a test that clears nothing', async () => {
    const cwd = scratchFolder({ 't.yaml': testWith('launch') });
    expect((await fillip(['replay', 't.yaml', ...(await plug()).flags], { cwd })).code).toBe(0);
  }, 60_000);

  it('are asked for before any of several devices starts', async () => {
    const [emulator, phone] = [await plug({ posesAsPhone: false }), await plug()];
    const args = ['replay', 't.yaml', '--device', `${emulator.address},${phone.address}`];
    expect([(await fillip(args, { cwd: scratchFolder(files) })).code, emulator.ran(/^pm clear/)]).toEqual([2, []]);
  }, 60_000);

  it('cannot be given together', async () => {
    const { code, stderr } = await fillip(['replay', 't.yaml', '--keep-data', '--clear-data']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be used with')]);
  }, 60_000);

  it.each([
    ['fillip', /clear: true/],
    ['maestro', /clearState/],
    ['webdriverio', /launch\(\{ clear: true/],
    ['uiautomator', /launch\(clear = true/],
    ['droidbot', /pm clear/],
    ['monkey', /pm clear/],
  ])(
    'hold in a file that is exported to %s',
    async (format, clearing) => {
      const cwd = scratchFolder(files);
      const exported = async (...flags) =>
        (await fillip(['export', 't.yaml', '--format', format, ...flags], { cwd })).stdout;
      const [plain, keeping] = [await exported(), await exported('--keep-data')];
      expect([clearing.test(plain), clearing.test(keeping), keeping.includes(app)]).toEqual([true, false, true]);
      expect(readFileSync(join(cwd, 't.yaml'), 'utf8')).toBe(files['t.yaml']);
    },
    60_000,
  );
});
