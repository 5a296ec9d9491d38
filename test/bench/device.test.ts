import { expect, it } from 'vitest';
import { hasWebdriverIo, requestsOfPlainScript } from '../../bench/device/plain-script.js';
import { writeAndReplaySignUp } from '../../bench/device/sign-up.js';
import { describeUnless } from '../support/programs.js';

it("writes the shop's sign-up, verifies it and replays it in at most 30 dumps", async () => {
  const { generating, replaying } = await writeAndReplaySignUp('shell');
  expect(replaying.dumps).toBeGreaterThan(0);
  expect(generating.dumps + replaying.dumps).toBeLessThanOrEqual(30);
}, 120_000);

describeUnless(!hasWebdriverIo && 'the consumers are not installed (.ci/install-consumers)', 'with Appium', () => {
  it('replays it in at most 1.5 times the requests of a plain WebdriverIO script', async () => {
    const { test, replaying } = await writeAndReplaySignUp('appium');
    expect(replaying.serverRequests).toBeGreaterThan(0);
    expect(replaying.serverRequests + replaying.shellRequests).toBeLessThanOrEqual(
      1.5 * (await requestsOfPlainScript(test)),
    );
  }, 120_000);
});
