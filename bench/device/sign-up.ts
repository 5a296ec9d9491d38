import { loadConfig } from '../../src/cli/config/load-config.js';
import type { Device } from '../../src/device/device.js';
import { generate } from '../../src/replay/generate.js';
import { replay } from '../../src/replay/replay.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import type { TestCase } from '../../src/testcase/test-case.js';
import { replayOptions } from '../replay/bench-device.js';
import { repeatableRuntime } from '../support/runtime.js';
import { meter, stillClock, type Traffic } from './meter.js';

export interface SignUp {
  test: TestCase;
  /** All of `fillip generate`: reaching the goal, and the replay that verifies its test. */
  generating: Traffic;
  /** One more replay of that test. */
  replaying: Traffic;
}

/** Writes the test of the shop's sign-up with nothing learnt, and replays it. Opening the device is not counted. */
export async function writeAndReplaySignUp(backend: Device['backend']): Promise<SignUp> {
  const shop = loadApp('shop');
  const phone = new Phone({ apps: [shop], clock: stillClock });
  const counted = meter(phone);
  const virtual = await VirtualDevice.start(phone);
  const runtime = repeatableRuntime(loadConfig({ backend, adbPort: '1' }, {}, false));
  const requireAccount = (failure: string | undefined): void => {
    if (failure ?? shop.state.accounts.size !== 1) throw new Error(failure ?? 'The shop has no account.');
  };
  try {
    const address = `tcp://${virtual.serial}`;
    const device = await runtime.openDevice(address);
    counted();
    const result = await generate(runtime.sessions, device, {
      session: { goal: 'sign up', app: { package: shop.packageName }, device: address },
      deadlineMs: 60_000,
      replay: replayOptions,
      onStep: () => undefined,
    });
    if ('why' in result) throw new Error(`No test was written: ${result.why}`);
    requireAccount(undefined);
    const generating = counted();
    requireAccount((await replay(result.test, device, { ...replayOptions, repairs: false })).failure?.message);
    return { test: result.test, generating, replaying: counted() };
  } finally {
    await runtime.close();
    await virtual.close();
  }
}
