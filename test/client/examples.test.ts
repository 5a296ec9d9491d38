import { expect, onTestFinished, test } from 'vitest';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { packagePath } from '../../src/support/data-files.js';
import { describeWithAdb, startAdbServer } from '../support/adb.js';
import { testDaemon } from '../support/daemon.js';
import { describeUnless } from '../support/programs.js';
import { testRuntime } from '../support/sessions.js';
import { lacksPython, run } from './programs.js';

async function expectFuzzing(command, script) {
  const bank = loadApp('bank');
  const device = await VirtualDevice.start(new Phone({ apps: [bank] }));
  onTestFinished(() => device.close());
  const adb = await startAdbServer();
  onTestFinished(() => adb.stop());
  await adb.connect(device.serial);
  const { filler, sessions } = testRuntime({ adbPort: String(adb.port), backend: 'shell' });
  const { url } = await testDaemon({ filler, sessions });

  const env = { ...adb.env, FILLIP_URL: url, ANDROID_SERIAL: device.serial };
  const { stdout, stderr } = await run(command, [packagePath(script), bank.packageName, '40'], env);
  expect(stderr).toBe('');
  const { forms, actions, screens } = JSON.parse(stdout);
  expect(forms).toContainEqual(expect.objectContaining({ result: 'accepted' }));
  expect(actions.explorer).toBeGreaterThan(1);
  expect(screens.length).toBeGreaterThan(3);
  // Only the fuzzer's own taps lead on from the overview.
  expect([...new Set(bank.state.visited)].slice(0, -1)).toContain('overview');
}

describeWithAdb('the example fuzzers sign up and explore', () => {
  // It imports the built package, which `npm ci` makes.
  test('in JavaScript', () => expectFuzzing(process.execPath, 'examples/fuzzer.mjs'), 60_000);
  describeUnless(lacksPython, 'with Python', () => {
    test('in Python', () => expectFuzzing('python3', 'examples/fuzzer.py'), 60_000);
  });
});
