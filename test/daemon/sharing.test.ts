import { expect, test } from 'vitest';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { FormApp } from '../device/form-app.js';
import { plugPhone } from '../device/rig.js';
import { field, formApp } from '../simulator/helpers.js';
import { testDaemon } from '../support/daemon.js';
import { testRuntime } from '../support/sessions.js';

/** A daemon with the default back end, which has just read the screen for a session. */
async function daemonHoldingPhone() {
  const app = formApp([field('email', { label: 'Email' }), field('name', { label: 'Name' })]);
  const { phone, virtual } = await plugPhone({ apps: [new FormApp(), app], packages: appiumPackages });
  await phone.launch(app.packageName);
  const { filler, sessions, store } = testRuntime();
  const { call } = await testDaemon({ filler, sessions, store });
  const create = async () => (await call('POST', '/v1/sessions', { device: `tcp://${virtual.serial}` })).body.id;
  const id = await create();
  const next = async body => (await call('POST', `/v1/sessions/${id}/next`, body)).body;
  await next({});
  expect(phone.uiAutomationHolder).toBe(appiumPackages[0]);
  return { phone, create, next };
}

test("a new session's explorer finds UiAutomation free", async () => {
  const { phone, create, next } = await daemonHoldingPhone();
  await create();
  expect(phone.uiAutomationHolder).toBeUndefined();
  expect(await next({})).toHaveProperty('action');
});

test('a caller that sends its screens can dump again after Fillip has acted', async () => {
  const { phone, next } = await daemonHoldingPhone();
  expect((await next({ screen: await phone.dump('classic'), perform: true })).action.type).toBe('type');
  expect((await phone.shell('uiautomator dump')).stdout).toContain('dumped');
});
