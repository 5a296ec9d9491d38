import type { Command } from 'commander';
import type { Step } from '../../session/journal.js';
import { loadApp } from '../../simulator/data-app/load.js';
import { Phone } from '../../simulator/phone.js';
import { VirtualDevice } from '../../simulator/virtual-device.js';
import { loadConfig } from '../config/load-config.js';
import { printResult, wantsJson } from '../output.js';
import { configOf, Runtime } from '../runtime.js';
import { formatStep } from '../steps.js';

const mostSteps = 60;

/** Stores nothing and takes no setting but the seed, so it has the same lesson to learn every time. */
export async function demo(command: Command): Promise<void> {
  const { seed } = configOf(command);
  const say = (text: string): void => {
    if (!wantsJson(command)) process.stdout.write(`${text}\n`);
  };
  const shop = loadApp('shop');
  const virtual = await VirtualDevice.start(new Phone({ apps: [shop] }));
  const runtime = new Runtime(loadConfig({ backend: 'shell' }, {}, false), undefined);
  const deadline = (): AbortSignal => AbortSignal.timeout(30_000);
  const steps: Step[] = [];
  let screen: string | undefined;
  try {
    const address = `tcp://${virtual.serial}`;
    say(`A virtual Android device speaks ADB at ${address}. Fillip opens its shop app, and knows nothing of it.\n`);
    await (await runtime.openDevice(address, deadline())).launch(shop.packageName, deadline());
    const session = runtime.sessions.create({ device: address, seed });
    runtime.sessions.subscribe(session, step => {
      steps.push(step);
      say(formatStep(step));
    });
    const isIn = (): boolean => steps.some(step => step.kind === 'answer' && step.outcome?.result === 'accepted');
    while (!isIn() && steps.length < mostSteps) {
      const { action } = await runtime.sessions.next(session, { perform: true }, deadline());
      if (action.type === 'none') break;
    }
    screen = shop.screen;
  } finally {
    await runtime.close();
    await virtual.close();
  }

  // The app's own records decide, not Fillip's opinion of how it went.
  const signedUp = shop.state.accounts.size > 0;
  if (!signedUp) process.exitCode = 1;
  printResult(command, { signedUp, screen, steps }, () =>
    signedUp
      ? `\nSigned up: the app now has the account, and shows its ${screen ?? 'last'} screen.`
      : `\nFillip did not get in. The app shows its ${screen ?? 'last'} screen.`,
  );
}
