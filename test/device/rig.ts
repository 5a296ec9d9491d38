import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Device, FieldTarget } from '../../src/device/device.js';
import { Devices, type DeviceSettings } from '../../src/device/devices.js';
import type { PhoneOptions } from '../../src/simulator/android/android.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { startAdbServer, type AdbServer } from '../support/adb.js';
import { FormApp, formPackage } from './form-app.js';

export const adbKeyboardPackage = 'com.android.adbkeyboard';

/** A deadline that no test should reach. */
export const patiently = (): AbortSignal => AbortSignal.timeout(25_000);

/** A phone with the form open on it, which is taken away when the test ends. */
export async function plugPhone(options: PhoneOptions = {}) {
  const app = new FormApp();
  const phone = new Phone({ apps: [app], ...options });
  await phone.launch(formPackage);
  const virtual = await VirtualDevice.start(phone);
  onTestFinished(() => virtual.close());
  return { app, phone, virtual };
}

/** Without a server, the port is one that no test connects to: those name their devices as `tcp://`. */
export function settingsFor(backend: DeviceSettings['backend'], adb?: { port: number }): DeviceSettings {
  return { backend, adbHost: '127.0.0.1', adbPort: adb?.port ?? 0 };
}

export function devicesFor(backend: DeviceSettings['backend'], adb?: { port: number }): Devices {
  const devices = new Devices(settingsFor(backend, adb));
  onTestFinished(() => devices.close());
  return devices;
}

/** A plugged phone, opened through the adb server if one is given, and else directly. */
export async function openPhone(backend: DeviceSettings['backend'], adb?: AdbServer, options: PhoneOptions = {}) {
  const packages = [...(backend === 'appium' ? appiumPackages : []), ...(options.packages ?? [])];
  const plugged = await plugPhone({ ...options, packages });
  const { serial } = plugged.virtual;
  await adb?.connect(serial);
  if (adb) onTestFinished(async () => void (await adb.run('disconnect', serial)));
  const device = await devicesFor(backend, adb).open(adb ? serial : `tcp://${serial}`, patiently());
  return { ...plugged, device };
}

/** One private adb server for the enclosing suite. */
export function useAdbServer(): () => AdbServer {
  let server: AdbServer;
  beforeAll(async () => void (server = await startAdbServer()));
  afterAll(() => server.stop());
  return () => server;
}

/** Fills one field, and throws if that failed. */
export async function typeInto(device: Device, target: FieldTarget, text: string, signal: AbortSignal) {
  const [result] = (await device.fill({ packageName: target.packageName ?? '' }, [{ target, text }], signal)).results;
  if (result?.outcome === 'failed') throw result.error;
  return result;
}

export async function failureOf(work: Promise<unknown>): Promise<Error & { code: string; remedy: string }> {
  const outcome = await work.then(
    value => ({ value }),
    (error: unknown) => ({ error }),
  );
  if ('error' in outcome) return outcome.error as never;
  throw new Error(`Expected a failure, but got ${JSON.stringify(outcome.value)}.`);
}

export type OpenPhone = (options?: PhoneOptions) => ReturnType<typeof openPhone>;
