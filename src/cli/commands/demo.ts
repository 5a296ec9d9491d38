import type { Command } from 'commander';
import { generate } from '../../replay/generate.js';
import type { Step } from '../../journal/journal.js';
import { loadApp } from '../../simulator/data-app/load.js';
import { Phone } from '../../simulator/phone.js';
import { VirtualDevice } from '../../simulator/virtual-device.js';
import { checkOutput } from '../../support/output-files.js';
import { realClock } from '../../support/clock.js';
import { Secret } from '../../support/secret.js';
import { writeTests } from '../../testcase/write-tests.js';
import { loadConfig } from '../config/load-config.js';
import { printable, printResult, wantsJson } from '../output.js';
import { replayOptionsOf } from '../replay-settings.js';
import { configOf, Runtime } from '../runtime.js';
import { formatStep } from '../steps.js';
import { findSession } from '../stored-sessions.js';
import { formatGuarding } from '../summary.js';
import { sessionReport, writeReport } from './report.js';

const goal = 'search for a backpack and add it to the cart';
const patienceMs = 10_000;

/** Stores nothing and takes no setting but the seed, so it has the same lesson to learn every time. */
export async function demo(flags: { report?: string; force?: boolean }, command: Command): Promise<void> {
  const { report: out, force } = flags;
  if (out) checkOutput(out, sessionReport, force);
  const { seed } = configOf(command);
  const say = (text: string): void => {
    if (!wantsJson(command)) process.stdout.write(`${text}\n`);
  };
  const shop = loadApp('shop');
  const virtual = await VirtualDevice.start(new Phone({ apps: [shop] }));
  const config = loadConfig({ backend: 'shell' }, {}, false);
  // The account ends with the virtual device, so its password may be the same every time.
  const runtime = new Runtime(config, undefined, realClock, new Secret('demo'));
  const steps: Step[] = [];
  const onStep = (step: Step): void => {
    steps.push(step);
    say(formatStep(step));
    if (step.kind === 'answer' && step.isReached)
      say('\nFillip cuts a test from this, and replays it on a cleared app.');
  };
  try {
    const address = `tcp://${virtual.serial}`;
    say(`A virtual Android device speaks ADB at ${address}. Fillip opens its shop app, and knows nothing of it.`);
    say(`The goal: ${goal}.\n`);
    const device = await runtime.openDevice(address);
    const result = await generate(runtime.sessions, device, {
      session: { goal, app: { package: shop.packageName }, device: address, seed },
      deadlineMs: patienceMs,
      replay: { ...replayOptionsOf(config, patienceMs, new AbortController().signal), env: {} },
      onStep,
    });
    const report = out && writeReport(runtime.store, findSession(runtime.store, result.session), { out, force });
    const test = 'test' in result ? writeTests([result.test]) : undefined;
    // The app's own records decide, not Fillip's opinion of how it went.
    const signedUp = shop.state.accounts.size > 0;
    const cart = shop.state.lists.get('cart') ?? [];
    if (!test || !signedUp || !cart.length) process.exitCode = 1;
    const { heldBack, effects } = runtime.sessions.summary(result.session);
    printResult(command, { signedUp, cart, test, report, steps, heldBack, effects }, () =>
      [
        'why' in result ? `\nThere is no test: ${printable(result.why)}.` : `It passes:\n\n${test ?? ''}`,
        ...formatGuarding({ heldBack, effects }).map(printable),
        '',
        `The app has ${signedUp ? 'a new' : 'no'} account, and in its cart ${cart.join(', ') || 'nothing'}.`,
        report
          ? `Open ${printable(report)} to see each step.`
          : 'To see each step in a browser, add --report demo.html',
      ].join('\n'),
    );
  } finally {
    await runtime.close();
    await virtual.close();
  }
}
