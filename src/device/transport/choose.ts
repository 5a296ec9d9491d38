import { InputError } from '../../support/errors.js';
import { DeviceError, hasCode, notReady } from '../errors.js';
import type { AdbServer, ListedDevice } from './adb-server.js';
import { DirectTransport } from './direct.js';
import { isDirect, serialOf } from './names.js';
import { parseAddress, type Transport } from './transport.js';

/** The way to the named device, or with no name to the only one. Nothing is sent to the device yet. */
export async function chooseTransport(
  server: AdbServer,
  name: string | undefined,
  signal: AbortSignal,
): Promise<Transport> {
  if (name === undefined) return through(server, onlyOne(await server.list(signal)));
  const address = parseAddress(serialOf(name));
  if (isDirect(name)) {
    if (address) return new DirectTransport(serialOf(name), address);
    throw new InputError(`${name} is not a device's address.`, {
      code: 'invalid-device',
      remedy: 'Write it as tcp://HOST:PORT, such as tcp://127.0.0.1:5555.',
    });
  }

  const listed = await server.list(signal).catch((error: unknown) => {
    if (address && hasCode(error, 'no-adb-server')) return [];
    throw error;
  });
  const device = listed.find(({ serial }) => serial === name);
  if (device) return through(server, device);
  if (address) return new DirectTransport(name, address);
  throw new DeviceError(
    'unknown-device',
    `The adb server knows no device ${name}.`,
    listed.length ? `Choose one of ${serialsOf(listed)}.` : howToConnect,
  );
}

const howToConnect =
  'Plug in a phone with USB debugging turned on, or start an emulator. "adb devices" should list it.';

function onlyOne(listed: ListedDevice[]): ListedDevice {
  // An emulator that was shut down stays in the list for a while, as offline.
  const present = listed.filter(({ state }) => state !== 'offline');
  const [device, ...others] = present.length ? present : listed;
  if (!device) throw new DeviceError('no-device', 'No device is connected.', howToConnect);
  if (!others.length) return device;
  throw new DeviceError(
    'several-devices',
    `Several devices are connected: ${serialsOf(listed)}.`,
    'Choose one with --device SERIAL, or with "device" in the config file.',
  );
}

function through(server: AdbServer, { serial, state }: ListedDevice): Transport {
  if (state !== 'device') throw notReady(serial, state);
  return server.transport(serial);
}

function serialsOf(devices: ListedDevice[]): string {
  return devices.map(({ serial }) => serial).join(', ');
}
