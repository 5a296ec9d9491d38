// A device that shows a large dump once its input has ended. It has a process of its own, or its work would pass for
// the daemon's delays.
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { largeDumps } from './large-dumps.js';

const app = loadApp('shop');
const dump = largeDumps.rows?.(Number(process.argv[2])).replaceAll('com.example.big', app.packageName) ?? '';

class LargePhone extends Phone {
  override hierarchy(...given: Parameters<Phone['hierarchy']>): Promise<string> {
    return process.stdin.readableEnded ? Promise.resolve(dump) : super.hierarchy(...given);
  }
}

process.stdin.resume();
const phone = new LargePhone({ apps: [app] });
await phone.launch(app.packageName);
const { serial } = await VirtualDevice.start(phone);
console.log(JSON.stringify({ device: `tcp://${serial}`, app: app.packageName }));
