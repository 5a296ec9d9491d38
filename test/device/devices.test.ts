import { generateKeyPairSync, publicDecrypt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { replayOptions } from '../../bench/replay/bench-device.js';
import { fallbackMs, idleMs, launchingMs } from '../../src/device/deadlines.js';
import { Devices } from '../../src/device/devices.js';
import { checkDevice } from '../../src/device/checkup.js';
import { replay } from '../../src/replay/replay.js';
import { ByteReader } from '../../src/simulator/bytes.js';
import { encodePacket, readPacket } from '../../src/simulator/adbd/packets.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { testOf } from '../replay/rig.js';
import { describeWithAdb, startAdbServer } from '../support/adb.js';
import { scratchFolder } from '../support/scratch.js';
import { formPackage } from './form-app.js';
import { devicesFor, failureOf, openPhone, patiently, plugPhone, settingsFor } from './rig.js';

/** A loopback server that lasts for one test. */
async function serve(accept: (socket: Socket) => void): Promise<{ port: number }> {
  const server = createServer(socket => accept(socket.on('error', () => socket.destroy()))).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address() as AddressInfo;
}

const brokenAdbServer = () => serve(socket => socket.resetAndDestroy());

function useHome(): string {
  const home = scratchFolder();
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

function useFakeTimeouts(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

async function ownAdbServer() {
  const adb = await startAdbServer();
  onTestFinished(() => adb.stop());
  return adb;
}

describe('opening devices', () => {
  it('gives one device for all its names, and a new one once that is closed', async () => {
    const { serial } = (await plugPhone()).virtual;
    const devices = devicesFor('shell', await brokenAdbServer());
    const [a, b] = await Promise.all([serial, `tcp://${serial}`].map(name => devices.open(name, patiently())));
    expect(a).toBe(b);
    await a.close();
    await (await devices.open(serial, patiently())).observe(patiently());
  });

  it('serves one device while another hangs', async () => {
    const [slow, quick] = [await plugPhone(), await plugPhone()];
    const devices = devicesFor('shell');
    slow.phone.faults.delays = { getprop: Infinity };
    const deadline = new AbortController();
    const hanging = failureOf(devices.open(`tcp://${slow.virtual.serial}`, deadline.signal));
    await (await devices.open(`tcp://${quick.virtual.serial}`, patiently())).observe(patiently());
    deadline.abort();
    await hanging;
  });

  it('says how to start the adb server', async () => {
    const adb = await brokenAdbServer();
    expect(await failureOf(devicesFor('shell', adb).open(undefined, patiently()))).toMatchObject({
      code: 'no-adb-server',
      remedy: expect.stringContaining(`adb -P ${adb.port} start-server`),
    });
  });

  it('gives up on an adb server that never answers', async () => {
    const deadline = new AbortController();
    const adb = await serve(socket => socket.on('data', () => deadline.abort()));
    expect((await failureOf(devicesFor('shell', adb).list(deadline.signal))).code).toBe('device-timeout');
  });

  it('explains a bad address, and one where no device answers', async () => {
    const devices = devicesFor('shell');
    expect((await failureOf(devices.open('tcp://phone', patiently()))).code).toBe('invalid-device');
    const { port } = await serve(socket => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'));
    expect((await failureOf(devices.open(`tcp://127.0.0.1:${port}`, patiently()))).code).toBe('device-offline');
  });

  it('says that a device is unauthorised when there is no key for it', async () => {
    useHome();
    const { virtual } = await plugPhone();
    await virtual.replug('unauthorized');
    expect(await failureOf(devicesFor('shell').open(`tcp://${virtual.serial}`, patiently()))).toMatchObject({
      code: 'device-unauthorized',
      message: expect.stringContaining('adbkey'),
    });
  });

  it("signs a device's challenge with the user's adb key", async () => {
    const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const folder = join(useHome(), '.android');
    mkdirSync(folder);
    writeFileSync(join(folder, 'adbkey'), privateKey.export({ type: 'pkcs8', format: 'pem' }));
    const { virtual } = await plugPhone();

    // Stands before the phone, and lets through whoever signs its token.
    const token = Buffer.alloc(20, 7);
    const gate = await serve(async host => {
      const reader = new ByteReader(host);
      const greeting = await readPacket(reader);
      host.write(encodePacket({ command: 'AUTH', arg0: 1, arg1: 0, payload: token }));
      const signed = publicDecrypt(publicKey, (await readPacket(reader)).payload);
      if (!signed.subarray(-20).equals(token)) return void host.destroy();
      const phone = connect(virtual.port, '127.0.0.1').on('error', () => host.destroy());
      phone.pipe(host);
      try {
        for (let packet = greeting; ; packet = await readPacket(reader)) phone.write(encodePacket(packet));
      } catch {
        phone.destroy();
      }
    });
    const device = await devicesFor('shell').open(`tcp://127.0.0.1:${gate.port}`, patiently());
    expect((await device.foreground(patiently())).packageName).toBe(formPackage);
  });
});

describe('choosing a back end', () => {
  /** Opens the phone twice with the default back end. */
  async function openByDefault({ virtual }: Awaited<ReturnType<typeof plugPhone>>) {
    const warnings: string[] = [];
    const devices = new Devices({ ...settingsFor('auto'), warn: message => warnings.push(message) });
    onTestFinished(() => devices.close());
    await devices.open(`tcp://${virtual.serial}`, patiently());
    return { devices, warnings, device: await devices.open(`tcp://${virtual.serial}`, patiently()) };
  }

  it("installs Appium's server on a bare device, and keeps it from Doze only while it runs", async () => {
    const plugged = await plugPhone();
    const { phone } = plugged;
    const [dumpsys, exempt] = [phone.commands.get('dumpsys')!, new Set<string>()];
    phone.commands.set('dumpsys', call => {
      const [service, , change = ''] = call.args;
      if (service !== 'deviceidle') return dumpsys(call);
      exempt[change.startsWith('+') ? 'add' : 'delete'](change.slice(1));
      call.print(change.startsWith('+') ? `Added: ${change.slice(1)}` : 'system,com.android.shell,2000');
    });
    const { device, warnings } = await openByDefault(plugged);
    expect([device.backend, warnings, [...exempt]]).toEqual(['appium', [], [appiumPackages[0]]]);
    expect(appiumPackages.every(name => phone.packages.has(name))).toBe(true);
    await device.close();
    expect([phone.uiAutomationHolder, ...exempt]).toEqual([undefined]);
  });

  it('falls back to the shell when the server does not start, and says why once', async () => {
    const plugged = await plugPhone({ packages: appiumPackages });
    const { phone, virtual } = plugged;
    const am = phone.commands.get('am')!;
    phone.commands.set('am', call => (call.args[0] === 'instrument' ? call.print('INSTRUMENTATION_FAILED') : am(call)));
    const name = `tcp://${virtual.serial}`;
    expect((await failureOf(devicesFor('appium').open(name, patiently()))).message).toContain('INSTRUMENTATION_FAILED');
    const { device, warnings } = await openByDefault(plugged);
    expect([device.backend, ...warnings]).toEqual(['shell', expect.stringMatching(/shell.*INSTRUMENTATION_FAILED/)]);
  });

  it('falls back to the shell when the device refuses the install', async () => {
    const plugged = await plugPhone();
    plugged.phone.commands.set('cmd', ({ print }) => print('Failure [INSTALL_FAILED_USER_RESTRICTED]'));
    const { device, warnings } = await openByDefault(plugged);
    expect([device.backend, ...warnings]).toEqual(['shell', expect.stringContaining('INSTALL_FAILED_USER_RESTRICTED')]);
  });

  it.each([
    ['is too old for the server', 25, undefined, 'older than Android 8'],
    ['is held by an explorer', 34, 'fastbot', 'Another tool holds UiAutomation'],
  ])('installs nothing on a device that %s', async (_, sdk, holder, why) => {
    const plugged = await plugPhone({ sdk });
    plugged.phone.uiAutomationHolder = holder;
    const { device, warnings } = await openByDefault(plugged);
    expect([device.backend, ...warnings]).toEqual(['shell', expect.stringContaining(why)]);
    expect(appiumPackages.some(name => plugged.phone.packages.has(name))).toBe(false);
  });

  it('lets go of UiAutomation when it is idle, and takes it again', async () => {
    useFakeTimeouts();
    const { phone, device } = await openPhone('appium');
    await device.observe(patiently());
    vi.advanceTimersByTime(idleMs);
    await expect.poll(() => phone.uiAutomationHolder).toBeUndefined();
    expect((await device.observe(patiently())).screen.format).toBe('appium');
  });

  it("goes on starting the server after a caller's deadline, for the next caller", async () => {
    const { phone, virtual } = await plugPhone({ packages: appiumPackages });
    const [devices, name, deadline] = [devicesFor('auto'), `tcp://${virtual.serial}`, new AbortController()];
    const am = phone.commands.get('am')!;
    phone.commands.set('am', call => (deadline.abort(), am(call)));
    expect((await failureOf(devices.open(name, deadline.signal))).code).toBe('device-timeout');
    expect((await devices.open(name, patiently())).backend).toBe('appium');
    const starts = phone.shellHistory.filter(line => line.startsWith('am instrument'));
    expect(starts).toEqual([expect.stringContaining('--no-hidden-api-checks')]);
  });

  it('falls back to the shell when the server takes too long to start', async () => {
    const plugged = await plugPhone({ packages: appiumPackages });
    const { phone } = plugged;
    useFakeTimeouts();
    const am = phone.commands.get('am')!;
    phone.commands.set('am', call => (call.args[0] === 'instrument' && vi.advanceTimersByTime(fallbackMs), am(call)));
    const { device, warnings } = await openByDefault(plugged);
    expect([device.backend, ...warnings]).toEqual(['shell', expect.stringContaining('within 40 s')]);
    expect((await device.observe(patiently())).screen.format).not.toBe('appium');
  });

  it('starts the server again after it was killed', async () => {
    const { phone, device } = await openPhone('appium');
    await phone.shell(`am force-stop ${appiumPackages[0]}`);
    expect((await device.observe(patiently())).screen.format).toBe('appium');
  });

  it('leaves UiAutomation to the tool that holds it, and says so', async () => {
    const { phone, virtual } = await plugPhone({ packages: appiumPackages });
    const name = `tcp://${virtual.serial}`;
    const holder = await devicesFor('appium').open(name, patiently());
    expect((await failureOf(devicesFor('appium').open(name, patiently()))).code).toBe('uiautomation-busy');
    const device = await devicesFor('auto').open(name, patiently());
    expect((await failureOf(device.observe(patiently()))).code).toBe('uiautomation-busy');
    expect((await device.foreground(patiently())).packageName).toBe(formPackage);
    await holder.observe(patiently());
    expect(phone.shellHistory.filter(line => line.startsWith('am instrument'))).toHaveLength(1);
  });
});

it('gives an app longer to start than any command', async () => {
  const { app, phone, device } = await openPhone('shell');
  useFakeTimeouts();
  const am = phone.commands.get('am')!;
  phone.commands.set(
    'am',
    call => (call.args[0] === 'start' && vi.advanceTimersByTime(launchingMs - 30_000), am(call)),
  );
  expect((await replay(testOf(app, []), device, replayOptions)).failure).toBeUndefined();
});

describeWithAdb('opening devices through adb', () => {
  it('takes the only device, and explains none, several and an unknown one', async () => {
    const adb = await ownAdbServer();
    const devices = devicesFor('shell', adb);
    const failure = (name?: string) => failureOf(devices.open(name, patiently()));
    expect((await failure()).code).toBe('no-device');

    const { serial } = (await plugPhone()).virtual;
    await adb.connect(serial);
    expect(await devices.list(patiently())).toEqual([{ serial, state: 'device', model: 'Fillip Virtual Device' }]);
    expect(await devices.open(undefined, patiently())).toBe(await devices.open(serial, patiently()));
    expect(await failure('R58M123')).toMatchObject({ code: 'unknown-device', remedy: expect.stringContaining(serial) });

    await adb.connect((await plugPhone()).virtual.serial);
    expect(await failure()).toMatchObject({ code: 'several-devices', message: expect.stringContaining(serial) });
  });

  it.each(['unauthorized', 'offline'] as const)('explains a device that is %s', async state => {
    const adb = await ownAdbServer();
    const devices = devicesFor('shell', adb);
    const { virtual } = await plugPhone();
    await virtual.replug(state);
    // The command waits for the device, and ends with the server.
    void adb.run('connect', virtual.serial);
    await expect.poll(() => devices.list(patiently()), { timeout: 20_000 }).toMatchObject([{ state }]);
    expect((await failureOf(devices.open(undefined, patiently()))).code).toBe(`device-${state}`);
  });

  it('carries on after the adb server has restarted and forgotten the device', async () => {
    let adb = await ownAdbServer();
    const samePort = await serve(client => {
      const server = connect(adb.port, '127.0.0.1').on('error', () => client.destroy());
      client
        .on('close', () => server.destroy())
        .pipe(server)
        .pipe(client);
    });
    const { app, virtual } = await plugPhone({ packages: appiumPackages });
    await adb.connect(virtual.serial);
    const device = await devicesFor('appium', samePort).open(undefined, patiently());
    await adb.stop();
    adb = await ownAdbServer();
    await device.tap([5, 5], patiently());
    await device.observe(patiently());
    expect(app.gestures).toEqual(['tap 5,5']);
    await device.close();
  });
});

describe('the check-up', () => {
  const statuses = async (...args: [ReturnType<typeof settingsFor>, string | undefined]) =>
    Object.fromEntries((await checkDevice(...args, patiently())).map(({ name, status }) => [name, status]));

  it('stops at a missing adb server', async () => {
    expect(await statuses(settingsFor('auto', await brokenAdbServer()), undefined)).toEqual({ 'adb server': 'fail' });
  });

  it('warns of what an old device lacks, and fails only on what was asked for', async () => {
    const name = `tcp://${(await plugPhone({ sdk: 25 })).virtual.serial}`;
    const bare = { 'adb server': 'ok', device: 'ok', screen: 'ok', keyboard: 'warn', 'Appium server': 'warn' };
    expect(await statuses(settingsFor('auto'), name)).toEqual(bare);
    expect(await statuses(settingsFor('appium'), name)).toEqual({ ...bare, 'Appium server': 'fail' });
    for (const { status, remedy } of await checkDevice(settingsFor('auto'), name, patiently()))
      expect(remedy !== undefined).toBe(status !== 'ok');
  });

  it('installs nothing', async () => {
    const { phone, virtual } = await plugPhone();
    expect((await statuses(settingsFor('auto'), `tcp://${virtual.serial}`))['Appium server']).toBe('ok');
    expect(appiumPackages.some(name => phone.packages.has(name))).toBe(false);
  });

  it('tries the Appium server and stops it, and names a held UiAutomation', async () => {
    const { phone, virtual } = await plugPhone({ packages: appiumPackages });
    const name = `tcp://${virtual.serial}`;
    expect(new Set(Object.values(await statuses(settingsFor('auto'), name)))).toEqual(new Set(['ok']));
    expect(phone.uiAutomationHolder).toBeUndefined();
    phone.uiAutomationHolder = 'fastbot';
    expect(await checkDevice(settingsFor('auto'), name, patiently())).toContainEqual(
      expect.objectContaining({ name: 'screen', status: 'warn', detail: expect.stringContaining('UiAutomation') }),
    );
  });
});
