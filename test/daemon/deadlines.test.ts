import { expect, onTestFinished, test, vi } from 'vitest';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { field, formApp } from '../simulator/helpers.js';
import { testDaemon } from '../support/daemon.js';
import { startModelServer } from '../support/model-server.js';
import { testRuntime } from '../support/sessions.js';

/** A session on a device. The deadlines of its requests run on the device's clock, which only waiting moves. */
async function sessionOn(app, settings = {}, deadlineMs = 10_000) {
  const phone = new Phone({ apps: [app], clock: () => 0 });
  await phone.launch(app.packageName);
  const device = await VirtualDevice.start(phone);
  onTestFinished(() => device.close());
  const { filler, sessions, store } = testRuntime({ backend: 'shell', ...settings });
  const { call } = await testDaemon({ filler, sessions, store, deadlineMs });
  const id = sessions.create({ device: `tcp://${device.serial}`, allow: ['send'] });

  const deadlines = [];
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation(milliseconds => {
    const controller = new AbortController();
    deadlines.push({ at: phone.clock.now() + milliseconds, controller });
    return controller.signal;
  });
  onTestFinished(() => timeout.mockRestore());
  const skip = phone.clock.skip.bind(phone.clock);
  phone.clock.skip = milliseconds => {
    skip(milliseconds);
    for (const { at, controller } of deadlines) if (at <= phone.clock.now()) controller.abort();
  };
  return { phone, next: async body => (await call('POST', `/v1/sessions/${id}/next`, body)).body };
}

test('a screen that never rests is named as the cause, though the dump takes longer to fail than an answer may', async () => {
  const { phone, next } = await sessionOn(formApp([]));
  phone.faults.neverIdle = true;
  expect(JSON.stringify(await next({}))).toContain('screen-not-idle');
});

test("a model that never answers leaves time to type the rules' value", async () => {
  const server = await startModelServer(() => new Promise(() => undefined));
  const app = formApp([field('t', { label: 'Title' })]);
  const { next } = await sessionOn(app, { modelUrl: server.url, modelName: 'slow', modelMode: 'always' }, 200);
  const { action, source } = await next({ perform: true });
  expect([source, app.values.t]).toEqual(['rules', action.text]);
});
