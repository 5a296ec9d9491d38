import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice, type VirtualDeviceOptions } from '../../src/simulator/virtual-device.js';
import { describeWithAdb, startAdbServer, type AdbServer } from '../support/adb.js';

const patience = { timeout: 20_000 };

async function startDevice(options?: VirtualDeviceOptions): Promise<VirtualDevice> {
  const device = await VirtualDevice.start(new Phone({ packages: appiumPackages }), options);
  onTestFinished(() => device.close());
  return device;
}

describe('a virtual device', () => {
  it('refuses the ports of emulators, and one that is in use', async () => {
    await expect(startDevice({ port: 5555 })).rejects.toMatchObject({ code: 'emulator-port' });
    await expect(startDevice({ port: (await startDevice()).port })).rejects.toMatchObject({ code: 'port-unavailable' });
  });

  it('hangs up on a client that does not speak ADB', async () => {
    const socket = connect((await startDevice()).port, '127.0.0.1').resume();
    socket.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
    await once(socket, 'close');
    expect(socket.bytesRead).toBe(0);
  });
});

describeWithAdb('through the real adb', () => {
  let server: AdbServer;
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'fillip-wire-'));
    server = await startAdbServer();
  });
  afterAll(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  async function attach(options?: VirtualDeviceOptions) {
    const device = await startDevice(options);
    onTestFinished(async () => void (await server.run('disconnect', device.serial)));
    await server.connect(device.serial);
    return { device, adb: (...args: string[]) => server.run('-s', device.serial, ...args) };
  }

  it('keeps outputs and exit codes apart', async () => {
    const { adb } = await attach();
    const result = await adb('shell', 'echo out; echo err >&2; exit 3');
    expect(result).toMatchObject({ stdout: 'out\n', stderr: 'err\n', exitCode: 3 });
    expect((await adb('logcat', '-d')).stdout).toContain('WifiHAL');
  });

  it('mixes them in the legacy shell', async () => {
    const { adb } = await attach({ shellV2: false });
    expect(await adb('shell', 'echo out; echo err >&2; exit 3')).toMatchObject({ stdout: 'out\nerr\n', exitCode: 0 });
  });

  it('carries large binary files both ways', async () => {
    const { adb } = await attach();
    const content = Buffer.alloc(2_500_000, Buffer.from([0, 10, 13, 255, 7]));
    writeFileSync(join(folder, 'up.bin'), content);
    await adb('push', join(folder, 'up.bin'), '/data/local/tmp');
    await adb('pull', '/data/local/tmp/up.bin', join(folder, 'down.bin'));
    expect(readFileSync(join(folder, 'down.bin')).equals(content)).toBe(true);
    for (const service of ['exec-out', 'shell'])
      expect((await adb(service, 'cat /data/local/tmp/up.bin')).bytes.equals(content)).toBe(true);
    expect((await adb('push', join(folder, 'up.bin'), '/system/up.bin')).exitCode).toBe(1);
    expect((await adb('pull', '/sdcard/missing', folder)).exitCode).toBe(1);
  });

  it('installs and uninstalls', async () => {
    const { adb } = await attach();
    writeFileSync(join(folder, 'good.apk'), 'package=com.example.helper');
    writeFileSync(join(folder, 'bad.apk'), 'not an archive');
    expect((await adb('install', '-r', join(folder, 'good.apk'))).stdout).toContain('Success');
    expect((await adb('install', join(folder, 'bad.apk'))).stderr).toContain('INSTALL_PARSE_FAILED');
    expect((await adb('shell', 'pm list packages helper')).stdout).toBe('package:com.example.helper\n');
    await adb('uninstall', 'com.example.helper');
    expect((await adb('shell', 'pm path com.example.helper')).exitCode).toBe(1);
  });

  it('forwards to a server on the device', async () => {
    const { adb } = await attach();
    const runner = 'io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner';
    await adb('shell', `nohup am instrument -w ${runner} >/dev/null 2>&1 &`);
    const port = (await adb('forward', 'tcp:0', 'tcp:6790')).stdout.trim();
    expect(await (await fetch(`http://127.0.0.1:${port}/status`)).json()).toMatchObject({ value: { ready: true } });
  });

  it('comes back with its state after it was unplugged', async () => {
    const { device, adb } = await attach();
    await adb('shell', 'echo kept > /sdcard/note');
    await device.unplug();
    await vi.waitUntil(async () => (await adb('get-state')).exitCode !== 0, patience);
    await server.run('disconnect', device.serial);
    await device.replug();
    await server.connect(device.serial);
    expect((await adb('shell', 'cat /sdcard/note')).stdout).toBe('kept\n');
  });

  it.each(['unauthorized', 'offline'] as const)('can stay %s', async state => {
    const device = await startDevice({ state });
    // `adb connect` waits ten seconds for such a device, so it is left to end with the server.
    void server.run('connect', device.serial);
    await expect
      .poll(async () => (await server.run('devices')).stdout, patience)
      .toContain(`${device.serial}\t${state}`);
  });
});
