import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import type { Apk } from './apk.js';
import { AppHome } from './app-home.js';
import { RigPhone } from './rig-phone.js';

export interface Rig {
  phone: RigPhone;
  /** For `--device`, such as `tcp://127.0.0.1:40123`. */
  address: string;
  /** Ends the app, and deletes its data. */
  close: () => Promise<void>;
}

/** Puts an APK behind the virtual adbd, on a loopback port. The app is installed but not started. */
export function startRig(apk: Apk, port = 0): Promise<Rig> {
  return serve(new RigPhone(new AppHome(apk)), port);
}

export async function serve(phone: RigPhone, port = 0): Promise<Rig> {
  const device = await VirtualDevice.start(phone, { port }).catch(async (error: unknown) => {
    await phone.app.uninstall();
    throw error;
  });
  const close = (): Promise<void> => device.close().finally(() => phone.app.uninstall());
  return { phone, address: `tcp://${device.serial}`, close };
}
