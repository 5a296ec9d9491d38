import { expect, onTestFinished, test } from 'vitest';
import { reportOf } from '../../src/daemon/inspector/report.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { drive } from '../../bench/support/phone-driver.js';
import { testDaemon } from '../support/daemon.js';
import { explore, testRuntime } from '../support/sessions.js';
import { describeInChromium } from './browser.js';

async function signUp(settings) {
  const shop = loadApp('shop');
  const phone = new Phone({ apps: [shop], display: { width: 720, height: 1600 } });
  await phone.launch(shop.packageName);
  const device = await VirtualDevice.start(phone);
  onTestFinished(() => device.close());
  const runtime = testRuntime(settings);
  const id = runtime.sessions.create({ device: `tcp://${device.serial}` });
  await drive(runtime.sessions, id, phone);
  const { steps } = runtime.sessions.describe(id, 0, 100);
  const isPictured = label =>
    runtime.store.hasScreenshot(steps.find(step => step.action?.target?.label === label).screen);
  return { runtime, id, isPictured };
}

test('screenshots are kept only on request, and never of a screen that holds a password', async () => {
  expect((await signUp({})).isPictured('Skip')).toBe(false);
  const { isPictured } = await signUp({ screenshots: 'true' });
  expect(['Skip', 'Password', 'Confirm password', 'Create account'].map(isPictured)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a report that has no room for all screens keeps the first of each place', async () => {
  const runtime = testRuntime();
  const { id, follow } = await explore(loadApp('shop'), { runtime });
  await follow();
  const { html, leftOut } = reportOf(runtime.store, runtime.store.sessions(1)[0], 5000);
  const { steps, wireframes } = JSON.parse(/id="report">(.*)<\/script>/.exec(html)[1]);
  expect(steps).toHaveLength(runtime.sessions.summary(id).steps);
  expect(leftOut.wireframes).toBeGreaterThan(3);
  for (const { place } of steps) expect(wireframes).toHaveProperty(steps.find(step => step.place === place).screen);
});

describeInChromium('a screenshot', open => {
  test('has its mark where the wireframe has it', async () => {
    const { runtime, id } = await signUp({ screenshots: 'true' });
    const { filler, sessions, store } = runtime;
    const { url, token } = await testDaemon({ filler, sessions, store });
    const page = await open(`${url}/#token=${token}/sessions/${id}/1`);
    const before = page.getByRole('img', { name: /^Before/ });
    expect(await before.locator('img').evaluate(async image => (await image.decode(), image.naturalWidth))).toBe(720);
    const marked = await before.locator('.mark').boundingBox();
    await page.getByRole('button', { name: 'Wireframe' }).first().click();
    const skip = await before.locator('.button', { hasText: 'Skip' }).boundingBox();
    for (const key of Object.keys(skip)) expect(marked[key]).toBeCloseTo(skip[key], 0);
  });
});
