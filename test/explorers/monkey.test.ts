import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readBurst } from '../../src/explorers/monkey/burst.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { call } from '../support/daemon.js';
import { fillip, fillipServe, start } from '../support/cli.js';

async function deviceWith(app, options = {}) {
  const phone = new Phone({ apps: [app], ...options });
  const device = await VirtualDevice.start(phone);
  onTestFinished(() => device.close());
  const explore = (args, port = '0') => [
    ...['explore', 'monkey', '--device', `tcp://${device.serial}`, '--backend', 'shell', '--port', port, '--json'],
    ...['--', '-p', app.packageName, ...args.split(' ')],
  ];
  return { phone, explore, bursts: () => phone.shellHistory.filter(line => line.includes('monkey')) };
}

const crashing = () =>
  createApp({
    version: 1,
    package: 'com.example.brittle',
    name: 'Brittle',
    screens: {
      start: {
        title: 'Start',
        widgets: ['A', 'B', 'C', 'D', 'E', 'F'].map(text => ({
          type: 'button',
          text,
          crash: 'java.lang.IllegalStateException: boom',
        })),
      },
    },
  });

describe("the virtual device's monkey", () => {
  it('does the same with the same seed, and holds no UiAutomation', async () => {
    const run = async seed => {
      const phone = new Phone({ apps: [loadApp('todo')] });
      phone.uiAutomationHolder = 'another tool';
      return (await phone.shell(`monkey -p com.example.todo -s ${seed} -v -v 300`)).stdout;
    };
    const first = await run(7);
    expect(first).toMatch(
      /^:Monkey: seed=7 count=300\n:Switch: #Intent;[^]*Events injected: 300\n\/\/ Monkey finished/,
    );
    expect(await run(7)).toBe(first);
    expect(await run(8)).not.toBe(first);
  });

  it('stops at a crash unless told to ignore it', async () => {
    const phone = new Phone({ apps: [crashing()] });
    const stopped = await phone.shell('monkey -p com.example.brittle -s 1 --pct-touch 90 2000');
    expect(stopped.stderr).toContain('// Long Msg: java.lang.IllegalStateException: boom');
    expect(stopped.exitCode).toBeGreaterThan(0);
    expect(readBurst(stopped.stdout, stopped.stderr, 'com.example.brittle').injected).toBeLessThan(2000);
    const ignoring = await phone.shell('monkey -p com.example.brittle -s 1 --ignore-crashes 2000');
    expect([ignoring.exitCode, ignoring.stderr.includes('// CRASH')]).toEqual([0, true]);
  });

  it.each([
    ['com.example.todo.sync', undefined],
    ['com.example.todo:sync', { kind: 'crash', text: 'java.lang.Error: down' }],
  ])('prints a crash of %s, which counts only if the process is of the app', async (process, failure) => {
    const phone = new Phone({ apps: [loadApp('todo')] });
    phone.input.listeners.add(async () => phone.logcat.crash(process, 77, 'java.lang.Error: down'));
    const { stdout, stderr } = await phone.shell('monkey -p com.example.todo -s 1 --pct-touch 90 200');
    expect(stderr).toContain(`// CRASH: ${process}`);
    expect(readBurst(stdout, stderr, 'com.example.todo').failure).toEqual(failure);
  });

  it.each([
    ['-p com.example.absent 10', 'No activities found to run'],
    ['--pct-touch 80 --pct-nav 30 10', 'Event weights > 100%'],
    ['-p com.example.todo', 'Count not specified'],
  ])('refuses `monkey %s`', async (args, message) => {
    const { stdout, stderr, exitCode } = await new Phone({ apps: [loadApp('todo')] }).shell(`monkey ${args}`);
    expect(stdout + stderr).toContain(message);
    expect(exitCode).toBeGreaterThan(0);
  });
});

describe('fillip explore monkey', () => {
  it('gets Monkey past the sign-up that stops it alone, and restores the rotation lock', async () => {
    const alone = loadApp('shop');
    await new Phone({ apps: [alone] }).shell('monkey -p com.example.shop -s 3 1000');
    expect([...alone.state.visited]).not.toContain('home');

    const shop = loadApp('shop');
    const { phone, explore, bursts } = await deviceWith(shop);
    phone.settings.set('system/accelerometer_rotation', '0');
    const { code, stdout, stderr } = await fillip(explore('-s 3 1000'));
    expect(stderr.match(/cannot veto what Monkey presses/g)).toHaveLength(1);
    const summary = JSON.parse(stdout);
    // They are short on a screen that has led to a risky one.
    expect([
      code,
      new Set(
        bursts()
          .slice(0, -1)
          .map(line => /(\d+)'?$/.exec(line)[1]),
      ),
    ]).toEqual([0, new Set(['100', '12'])]);
    expect([...shop.state.visited]).toContain('home');
    expect(summary.forms).toContainEqual(expect.objectContaining({ name: 'sign-up', result: 'accepted' }));
    expect(summary.activities).toContain('com.example.shop.HomeActivity');
    expect(summary.actions.explorer).toBeGreaterThan(100);
    expect(phone.settings.get('system/accelerometer_rotation')).toBe('0');
  });

  it('ends at a crash as Monkey would, or counts each once and goes on', async () => {
    const { explore } = await deviceWith(crashing());
    const stopped = await fillip(explore('-s 1 --pct-touch 90 600'));
    expect([stopped.code, JSON.parse(stopped.stdout).crashes]).toMatchObject([1, [{ count: 1 }]]);

    const app = crashing();
    const again = await deviceWith(app);
    const { code, stdout } = await fillip(again.explore('-s 1 --pct-touch 90 --ignore-crashes 200'));
    expect([code, JSON.parse(stdout).crashes]).toMatchObject([
      0,
      [{ text: 'java.lang.IllegalStateException: boom', count: app.state.pressed.length }],
    ]);
  });

  it('goes on without the system keys on a device that has none', async () => {
    const { phone, explore, bursts } = await deviceWith(loadApp('todo'));
    phone.faults.noSystemKeys = true;
    const { code, stderr } = await fillip(explore('-s 1 40'));
    expect([code, stderr]).toEqual([0, expect.stringContaining('--pct-syskeys 0')]);
    expect(bursts().filter(line => !line.includes('--pct-syskeys 0'))).toHaveLength(1);
  });

  it('uses a daemon that is running, and carries on when it dies', async () => {
    const daemon = await fillipServe(['--backend', 'shell']);
    // With nothing risky to shorten the bursts, and no ANR to end them.
    const screens = { start: { title: 'About', widgets: [{ type: 'text', text: 'A quiet app' }] } };
    const app = createApp({ version: 1, package: 'com.example.quiet', name: 'Quiet', screens });
    const { phone, explore, bursts } = await deviceWith(app);
    phone.faults.delays = { monkey: 150 };
    const { child, exited } = start(explore('-s 1 2000', new URL(daemon.url).port));
    const stderr = text(child.stderr);
    await vi.waitFor(() => expect(bursts().length).toBeGreaterThan(1), { timeout: 25_000 });
    expect((await call('GET', `${daemon.url}/v1/health`)).status).toBe(200);
    await daemon.stop('SIGKILL');
    expect([(await exited)[0], bursts().length]).toEqual([0, 20]);
    expect(await stderr).toContain('Monkey carries on by itself');
  }, 60_000);

  it('ends with its summary on Ctrl-C', async () => {
    const { phone, explore, bursts } = await deviceWith(loadApp('todo'));
    phone.settings.set('system/accelerometer_rotation', '0');
    const { child, exited } = start(explore('-s 1 100000000'));
    const stdout = text(child.stdout);
    await vi.waitFor(() => expect(bursts().length).toBeGreaterThan(1), { timeout: 25_000 });
    child.kill('SIGINT');
    expect((await exited)[0]).toBe(0);
    expect(JSON.parse(await stdout).screens.length).toBeGreaterThan(0);
    expect(phone.settings.get('system/accelerometer_rotation')).toBe('0');
  });

  it('says what is wrong with the arguments before it looks for a device', async () => {
    const { code, stderr } = await fillip(['explore', 'monkey', '--', '-p', 'com.example.shop']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('must end with the number of events')]);
  });

  it('starts no session for an app that is not installed', async () => {
    const { explore, bursts } = await deviceWith(loadApp('todo'));
    const { code, stderr } = await fillip(explore('100').map(arg => arg.replace('example.todo', 'example.absent')));
    expect([code, bursts()]).toEqual([3, []]);
    expect(stderr).toMatch(/^fillip: com.example.absent is not installed/);
  });
});
