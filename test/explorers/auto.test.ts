import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { ClientError } from '../../src/client/client.js';
import { auto } from '../../src/explorers/auto/auto.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { fillip } from '../support/cli.js';
import { testDaemon } from '../support/daemon.js';

test('explore auto starts the app, makes so many steps, and names the command for its tests', async () => {
  const app = loadApp('todo');
  const device = await VirtualDevice.start(new Phone({ apps: [app] }));
  onTestFinished(() => device.close());
  const where = ['--device', `tcp://${device.serial}`, '--port', '0'];
  const { code, stdout } = await fillip(['explore', 'auto', '--app', app.packageName, '--steps', '10', ...where]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/10 by Fillip[^]*Passed +1 form[^]*fillip export \w+/)]);
  expect(app.state.submissions.at(-1).accepted).toBe(true);
}, 120_000);

test('a daemon that goes on running leaves the device to the next command', async () => {
  const app = loadApp('todo');
  const phone = new Phone({ apps: [app], packages: appiumPackages });
  const device = await VirtualDevice.start(phone);
  onTestFinished(() => device.close());
  const { url, token } = await testDaemon();
  const where = ['--device', `tcp://${device.serial}`, '--port', new URL(url).port];
  const holders = new Set();
  const launch = app.launch.bind(app);
  app.launch = host => (holders.add(phone.uiAutomationHolder), launch(host));
  const { code } = await fillip(['explore', 'auto', '--app', app.packageName, '--steps', '1', ...where], {
    env: { FILLIP_TOKEN: token },
  });
  expect([code, ...holders, phone.uiAutomationHolder]).toEqual([0, appiumPackages[0], undefined]);
}, 120_000);

test.each([
  [[], {}, 'needs an app'],
  [['-p'], { app: 'a.b' }, 'takes no arguments'],
  [[], { app: 'a.b', steps: 5, minutes: 1 }, 'cannot both be given'],
])('it refuses %j with %j', (args, options, message) => {
  expect(() => auto.plan(args, options)).toThrow(message);
});

test('a screen that cannot be read is left by stopping the app, and a device that never answers ends the run', async () => {
  async function runWith(failures) {
    const [warnings, stops] = [[], []];
    const next = async () => {
      if (failures-- > 0) throw new ClientError('It moves.', 'screen-not-idle', 'Wait.');
      return { action: { type: 'back' }, reason: '' };
    };
    const code = await auto.run({
      options: { app: 'a.b', steps: 2 },
      session: { next },
      device: { stop: async app => stops.push(app) },
      stopped: new AbortController().signal,
      log: () => {},
      warn: warning => warnings.push(warning),
    });
    return [code, warnings.length, stops.length];
  }
  expect([await runWith(2), (await runWith(Infinity))[0]]).toEqual([[0, 1, 2], 1]);
});

test('--minutes ends the run, also once the garbage collector has run', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const next = async () => {
    await setImmediate();
    collect();
    return { action: { type: 'back' }, reason: '' };
  };
  const expedition = { session: { next }, device: { stop: async () => {} }, log: () => {} };
  const options = { app: 'a.b', minutes: 0.005 };
  expect(await auto.run({ ...expedition, options, stopped: new AbortController().signal })).toBe(0);
}, 10_000);
