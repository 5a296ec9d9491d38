import { expect, onTestFinished } from 'vitest';
import { onDevice, replayOptions } from '../../bench/replay/bench-device.js';
import { replay } from '../../src/replay/replay.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { centreOf } from '../../src/screen/bounds.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { serverMs } from '../../src/simulator/data-app/server.js';
import { Phone } from '../../src/simulator/phone.js';
import { flatten } from '../../src/simulator/view.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { describeStep } from '../../src/testcase/describe.js';
import { inlined } from '../../src/testcase/flows.js';
import { parseTests } from '../../src/testcase/read-tests.js';
import { devicesFor } from '../device/rig.js';
import { exploreApp } from '../support/exploring.js';
import { explore, testRuntime } from '../support/sessions.js';

/** An explorer that reports its own taps, and lets Fillip act before and after each. */
export async function record(app, taps, { session = {}, runtime = testRuntime() } = {}) {
  const { phone, id, follow } = await explore(app, { runtime, session });
  await follow();
  for (const text of taps) {
    if (text === 'BACK') {
      await runtime.sessions.report(id, [{ type: 'action', action: { type: 'back' } }]);
      await phone.pressKey(4);
    } else {
      const { widgets } = readScreen(await phone.dump());
      const { bounds } = widgets.findLast(widget => widget.text === text || widget.description === text);
      await runtime.sessions.report(id, [{ type: 'action', action: { type: 'tap', target: { bounds } } }]);
      await phone.tap(...centreOf(bounds));
      await phone.windows.look(serverMs);
    }
    await follow();
    // A spinner takes one more look.
    await follow();
  }
  const derive = async (options = {}) => runtime.sessions.tests(id, options);
  return { id, derive, tests: async (options = {}) => (await derive(options)).drafts.map(({ test }) => test) };
}

export const outline = test =>
  inlined(test)
    .steps.map(describeStep)
    .map(line => line.replace(/com\.example\.\w+:id\//g, ''));

export function testOf(app, steps, more = '') {
  const lines = steps.map(step => `  - ${step}`).join('\n');
  return parseTests(`version: 1\nname: T\napp: ${app.packageName}\n${more}\nsteps:\n  - launch\n${lines}`, 'test')[0]
    .test;
}

export const appOf = screens => createApp({ version: 1, package: 'com.example.a', name: 'A', screens });

export const run = (test, app, options = {}, phone = {}) =>
  onDevice(app, device => replay(test, device, { ...replayOptions, ...options }), phone);

export const failingStep = async (test, app) => inlined(test).steps[(await run(test, app)).failure?.step]?.type;

export const named = (tests, name) =>
  tests.find(one => one.name === name) ?? expect.fail(`${tests.map(one => one.name)}`);

/** The steps at which a test fails on the sound app and on the broken one. */
export const verdicts = async (one, app, broken) => [
  await failingStep(one, app()),
  await failingStep(one, app(broken)),
];

/** The tests that Fillip's own explorer gives. */
export async function explored(app, session = {}) {
  const runtime = testRuntime();
  const { id, taps } = await exploreApp(app, { runtime, ...session });
  const { drafts, skipped } = await runtime.sessions.tests(id, {});
  return { taps, skipped, tests: drafts.map(draft => draft.test) };
}

/** `atLaunch` is run on the app's state at each start. */
export function starting(app, atLaunch = undefined) {
  const launch = app.launch.bind(app);
  return Object.assign(app, { launch: host => (atLaunch?.(app.state), launch(host)) });
}

/** The same app as a site in a WebView. A button with the id `link` is a link. */
export function asSite(app) {
  const view = app.view.bind(app);
  return Object.assign(app, {
    async view() {
      const root = await view();
      for (const one of flatten(root)) if (one.id?.endsWith('/link')) one.className = 'android.view.View';
      return { ...root, children: [{ ...root, className: 'android.webkit.WebView', text: app.screen, id: undefined }] };
    },
  });
}

/** A device with the app, reached through the back end that sees toasts. */
export async function withAppium(app, clock = Date.now) {
  const virtual = await VirtualDevice.start(new Phone({ apps: [app], packages: appiumPackages, clock }));
  onTestFinished(() => virtual.close());
  return devicesFor('appium').open(`tcp://${virtual.serial}`, AbortSignal.timeout(30_000));
}

/** Saving works only after a press on another screen, which shows no sign of it. */
export function detourApp() {
  const button = (text, more = {}) => ({ type: 'button', text, ...more });
  return appOf({
    start: {
      title: 'Start',
      widgets: [button('Prefs', { go: 'prefs' }), button('Other', { go: 'other' }), button('Write', { go: 'write' })],
    },
    other: { title: 'Other' },
    prefs: { title: 'Prefs', widgets: [button('Connect', { set: { online: 'yes' } })] },
    write: {
      title: 'Write',
      widgets: [
        { type: 'field', id: 'note', label: 'Note' },
        button('Save', { id: 'save', submit: true, when: 'online', go: 'end' }),
        button('Save', { id: 'save', unless: 'online' }),
      ],
    },
    end: { title: 'The end' },
  });
}

export const detour = ['Other', 'BACK', 'Prefs', 'Connect', 'BACK', 'Write'];
