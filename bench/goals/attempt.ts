import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { loadConfig } from '../../src/cli/config/load-config.js';
import { replayOptionsOf, secretsFor } from '../../src/cli/replay-settings.js';
import type { Runtime } from '../../src/cli/runtime.js';
import { formatStep } from '../../src/cli/steps.js';
import type { Device } from '../../src/device/device.js';
import { exportTests } from '../../src/export/formats.js';
import { generate } from '../../src/replay/generate.js';
import { replay, type ReplayOptions } from '../../src/replay/replay.js';
import { secretsIn } from '../../src/session/goal/secrets.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { messageOf } from '../../src/support/errors.js';
import { repeatableRuntime } from '../support/runtime.js';
import { toolsFolder } from '../web/install.js';
import { WebViewApp } from '../web/webview/webview-app.js';
import type { WebGoal } from './goals.js';
import { Witness } from './signs.js';

export interface Attempt {
  isWritten: boolean;
  /** What the app says. */
  isDone: boolean;
  /** On an app in its first state, the test passed and did the goal. */
  replays: boolean;
  why: string;
  calls: number;
  tokens: number;
  journal: string[];
}

interface Stage {
  runtime: Runtime;
  device: Device;
  address: string;
  account: Record<string, string> | undefined;
  options: ReplayOptions;
  witness: Witness;
}

/** The app or its page could not be made ready, so Fillip was not tried. */
export class SetUpError extends Error {}

function failSetUp(cause: unknown): never {
  throw new SetUpError(messageOf(cause), { cause });
}

const packageName = 'com.example.webview';
const timeoutMs = 2000;

/** Has Fillip write the goal's test, as `fillip generate` does, and replays that on a new copy of the app. */
export async function attempt(goal: WebGoal, browser: Browser, dataDir?: string): Promise<Attempt> {
  const journal: string[] = [];
  const { result, ...facts } = await onFreshApp(goal, browser, dataDir, async stage => {
    const { runtime, device, address, account, options, witness } = stage;
    const result = await generate(runtime.sessions, device, {
      session: { goal: goal.text, app: { package: packageName }, device: address, values: account },
      deadlineMs: 120_000,
      replay: options,
      onStep: step => journal.push(formatStep(step)),
    });
    const { calls = 0, tokens = 0 } = runtime.model?.usage ?? {};
    return { result, calls, tokens, isDone: await witness.isDone() };
  });
  if (!('test' in result)) return { ...facts, isWritten: false, replays: false, why: result.why, journal };

  journal.push(exportTests([result.test], 'fillip'));
  const why = await onFreshApp(goal, browser, undefined, async ({ device, options, witness }) => {
    const { failure } = await replay(result.test, device, { ...options, repairs: false });
    if (failure) return `step ${failure.step + 1} fails on a new copy: ${failure.message}`;
    return (await witness.isDone()) ? '' : 'the test passes without doing the goal';
  });
  return { ...facts, isWritten: true, replays: !why, why, journal };
}

/** Nothing is kept from one use to the next: not the app's state, nor, without `dataDir`, what Fillip has learnt. */
async function onFreshApp<T>(
  goal: WebGoal,
  browser: Browser,
  dataDir: string | undefined,
  use: (stage: Stage) => Promise<T>,
): Promise<T> {
  const scratch = await mkdtemp(join(tmpdir(), 'fillip-goals-'));
  const app = await goal.app.start(toolsFolder(), scratch).catch(failSetUp);
  const { origin, localCopy, account } = app;
  const webView = await WebViewApp.open(browser, {
    packageName,
    origin,
    home: origin + goal.home,
    ...(localCopy && { localCopy }),
  }).catch(failSetUp);
  const phone = await VirtualDevice.start(new Phone({ apps: [webView] }));
  const { FILLIP_MODEL_URL, FILLIP_MODEL_NAME } = process.env;
  const settings = {
    backend: 'shell',
    adbPort: '1',
    // A goal allows the act that it names. One of them adds an address to the account, which is not such an act.
    allow: 'change-account',
    deadlineMs: '120000',
    modelMode: FILLIP_MODEL_URL ? 'auto' : 'off',
  };
  const config = loadConfig(settings, { FILLIP_MODEL_URL, FILLIP_MODEL_NAME }, false);
  const runtime = repeatableRuntime(config, dataDir);
  try {
    const witness = await Witness.of(goal.signs, { app, page: webView.page, scratch }).catch(failSetUp);
    const read = webView.view.bind(webView);
    webView.view = async () => {
      const view = await read();
      // An open alert blocks the page.
      if (view.children?.[0]?.className === 'android.webkit.WebView') await witness.look();
      return view;
    };
    const address = `tcp://${phone.serial}`;
    const device = await runtime.openDevice(address, AbortSignal.timeout(60_000));
    const env = secretsFor({ ...config, values: { ...account, ...secretsIn({ goal: goal.text }) } }, packageName);
    const options = { ...replayOptionsOf(config, timeoutMs, new AbortController().signal), env };
    return await use({ runtime, device, address, account, options, witness });
  } finally {
    await runtime.close();
    await phone.close();
    await webView.close();
    await app.stop();
    await rm(scratch, { recursive: true, force: true });
  }
}
