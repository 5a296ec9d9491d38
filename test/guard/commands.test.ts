import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadConfig, permissionsIn } from '../../src/cli/config/load-config.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { fillip } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { appOf, button, closing, packageName, page } from './apps.js';

async function onApp(screens, files = {}) {
  const app = appOf(screens);
  const device = await VirtualDevice.start(new Phone({ apps: [app] }));
  onTestFinished(() => device.close());
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const target = ['--device', `tcp://${device.serial}`, '--backend', 'shell', '--timeout-ms', '1'];
  return { cwd, pressed: () => app.state.pressed, run: (args, env = {}) => fillip([...args, ...target], { cwd, env }) };
}

const test = `version: 1\nname: Close\napp: ${packageName}\nsteps:\n  - launch\n  - tap: Confirm\n  - present: The end\n`;

it("adds an app's allow and deny to those of the file, a variable or a flag", () => {
  const config = join(scratchFolder(), 'fillip.yaml');
  writeFileSync(config, `allow: [send]\ndeny: [Help]\napps:\n  ${packageName}: { allow: [pay], deny: [Terms] }\n`);
  const given = (app, flags = {}, env = {}) => permissionsIn(loadConfig({ config, ...flags }, env), app);
  expect(given(packageName)).toEqual({ allow: ['send', 'pay'], deny: ['Help', 'Terms'] });
  expect(given('com.example.other')).toEqual({ allow: ['send'], deny: ['Help'] });
  expect(given(packageName, {}, { FILLIP_ALLOW: 'call,delete' }).allow).toEqual(['call', 'delete', 'pay']);
  expect(given(packageName, { allow: 'log-out' }, { FILLIP_ALLOW: 'call' }).allow).toEqual(['log-out', 'pay']);
});

describe('fillip', { timeout: 180_000 }, () => {
  it('replay runs a written step unless it is denied', async () => {
    const { run, pressed } = await onApp({ closing }, { 'test.yaml': test });
    const denied = await run(['replay', 'test.yaml'], { FILLIP_DENY: 'Confirm' });
    expect([denied.code, denied.stdout, pressed()]).toEqual([1, expect.stringContaining('denied by "Confirm"'), []]);
    expect([(await run(['replay', 'test.yaml'])).code, pressed()]).toEqual([0, ['Confirm']]);
  });

  it('export --verify needs allow', async () => {
    const { run, pressed } = await onApp({ closing }, { 'test.yaml': test });
    const held = await run(['export', 'test.yaml', '--verify']);
    expect([held.code, held.stderr, pressed()]).toEqual([1, expect.stringContaining('allow: [delete-account]'), []]);
    expect((await run(['export', 'test.yaml', '--verify', '--allow', 'delete-account'])).code).toBe(0);
  });

  it('generate and sessions show say what was held back', async () => {
    const { run, cwd, pressed } = await onApp({ closing });
    const { code, stdout } = await run(['generate', 'tap "Confirm"', '--app', packageName, '--json']);
    const { session, heldBack, effects } = JSON.parse(stdout);
    expect([code, pressed(), effects]).toEqual([1, [], []]);
    expect(heldBack).toMatchObject([{ cause: 'delete-account', remedy: 'allow: [delete-account]' }]);
    const shown = await fillip(['sessions', 'show', session], { cwd });
    expect(shown.stdout).toMatch(/Held back +1\n.*Confirm.*\n +set allow: \[delete-account\]/);
  });

  it('generate verifies the act that its goal names, and reports it beside the test', async () => {
    const { run, pressed } = await onApp({
      start: page('Menu', button('Log out', { go: 'out' })),
      out: page('Welcome', button('Log in')),
    });
    const { code, stdout, stderr } = await run(['generate', 'log out', '--app', packageName]);
    expect([code, pressed()]).toEqual([0, ['Log out', 'Log out']]);
    expect(stderr).toMatch(/Effects +1\n +allowed log-out: Log out/);
    expect(stdout).not.toContain('Effects');
  });
});
