import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { commandLine } from '../../src/device/commands/quote.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { waitFor } from '../../src/simulator/streams.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { packagePath } from '../../src/support/data-files.js';
import { adbKeyboardPackage } from '../device/rig.js';
import { clubApp, emailField, filesOn, passwordField, prepare } from '../explorers/club.js';
import { cleanEnvironment, fillip, fillipServe, nodeArguments, start } from '../support/cli.js';
import { describeUnless, hasProgram } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';

const app = 'com.example.todo';
const patience = { timeout: 40_000 };
const files = {
  't.yaml': `version: 1\nname: T\napp: ${app}\nsteps:\n  - launch\n  - type: { id: quick_add, value: Zoë }\n  - press: enter\n`,
};

async function plug(packages = [adbKeyboardPackage]) {
  const phone = new Phone({ apps: [loadApp('todo')], packages });
  phone.settings.set('system/accelerometer_rotation', '0').set('system/user_rotation', '1');
  await phone.launch(app);
  const virtual = await VirtualDevice.start(phone);
  onTestFinished(() => virtual.close());
  const state = () => ({
    settings: Object.fromEntries(phone.settings),
    files: filesOn(phone),
    holder: phone.uiAutomationHolder,
  });
  return { phone, state, before: state(), address: `tcp://${virtual.serial}` };
}

/** Holds up the first such command, after it has had its effect, until it is hung up on or let go. */
function hold(phone, start) {
  const [name, ...words] = start.split(' ');
  const command = phone.commands.get(name);
  const [reached, released] = [new AbortController(), new AbortController()];
  phone.commands.set(name, async call => {
    const result = await command(call);
    if (reached.signal.aborted || !words.every((word, at) => call.args[at] === word)) return result;
    reached.abort();
    await waitFor(AbortSignal.any([call.signal, released.signal]));
    return result;
  });
  return { reached: once(reached.signal, 'abort'), release: () => released.abort() };
}

const saying = (child, words) =>
  new Promise(resolve => createInterface(child.stderr).on('line', line => line.includes(words) && resolve(line)));

describe.each(['SIGINT', 'SIGHUP'] as const)('%s', signal => {
  it.each([
    [['fill'], 'uiautomator dump', 1],
    [['doctor'], 'uiautomator dump', 1],
    [['replay', 't.yaml'], 'am broadcast', 3],
    [['export', 't.yaml', '--verify'], 'am broadcast', 1],
    [['generate', 'add a task called "Zoë"', '--app', app], 'am broadcast', 1],
    [['explore', 'monkey', '--port', '0', '--', '-p', app, '100000'], 'monkey', 0],
  ])(
    'ends %j during "%s", with the device as it was',
    async ([name, ...args], during, exitCode) => {
      const { phone, state, before, address } = await plug();
      const held = hold(phone, during);
      const { child, exited } = start([name, '--device', address, '--backend', 'shell', ...args], {
        cwd: scratchFolder(files),
      });
      await held.reached;
      expect(state()).not.toEqual(before);
      child.kill(signal);
      await saying(child, 'Stopping');
      // The second hang-up, and nobody left to read.
      if (signal === 'SIGHUP')
        for (const end of [() => child.kill(signal), () => child.stdout.destroy(), () => child.stderr.destroy()]) end();
      if (during !== 'uiautomator dump') held.release();
      expect([(await exited)[0], state()]).toEqual([exitCode, before]);
    },
    60_000,
  );

  it("ends serve, which stops the device's Appium server", async () => {
    const { phone, address } = await plug(appiumPackages);
    const { url, stop } = await fillipServe(['--device', address], {
      env: { FILLIP_TOKEN: 'a-long-enough-token-for-a-test' },
    });
    const headers = { 'content-type': 'application/json', authorization: 'Bearer a-long-enough-token-for-a-test' };
    const post = async path => (await fetch(url + path, { method: 'POST', headers, body: '{}' })).json();
    await post(`/v1/sessions/${(await post('/v1/sessions')).id}/next`);
    expect(phone.uiAutomationHolder).toBeDefined();
    expect([await stop(signal), phone.uiAutomationHolder]).toEqual([0, undefined]);
    expect(phone.shellHistory.at(-1)).toMatch(/^am force-stop io\.appium/);
  }, 60_000);
});

it.each([
  ['ape', 'SIGHUP'],
  ['fastbot', 'SIGINT'],
  ['fastbot', 'SIGKILL'],
] as const)(
  'no value stays on the device when explore %s gets %s',
  async (explorer, signal) => {
    const traces = () => JSON.stringify([filesOn(phone), phone.logcat.entries]).match(/S3cret|kim@/g) ?? [];
    const { phone, virtual, expedition } = await prepare({
      app: clubApp({
        title: 'Sign in',
        widgets: [emailField, passwordField(), { type: 'button', text: 'Sign in', submit: true, go: 'lounge' }],
      }),
      async onStep({ round, step, signal: hungUp }) {
        if (round !== 2 || step !== 20) return;
        const scripts = () => Object.entries(filesOn(phone)).filter(([path]) => path.endsWith('.sh'));
        await vi.waitFor(() => expect(scripts().join()).toContain('running-minutes'), patience);
        seen = traces().length;
        child.kill(signal);
        await waitFor(hungUp);
      },
    });
    let seen = 0;
    const flags = ['--port', '0', '--home', expedition.options.home, '--device', `tcp://${virtual.serial}`];
    const env = { FILLIP_VALUE_EMAIL: 'kim@corp.example', FILLIP_VALUE_PASSWORD: 'S3cret-co' };
    const { child, exited } = start(['explore', explorer, ...flags, '--', ...expedition.args], { env });
    expect([(await exited)[0], seen > 2]).toEqual([signal === 'SIGKILL' ? null : 0, true]);
    await vi.waitFor(() => expect([traces(), phone.uiAutomationHolder]).toEqual([[], undefined]), patience);
  },
  90_000,
);

const lacksTerminal =
  !(hasProgram('python3', '-c', 'import pty') && hasProgram('bash', '-c', ':')) && 'it needs Python and bash';

describeUnless(lacksTerminal, 'a real terminal that closes', () => {
  function openTerminal(line, cwd) {
    const terminal = spawn('python3', [packagePath('test/cli/terminal.py'), line], { cwd, env: cleanEnvironment(cwd) });
    terminal.stdout.resume();
    const exited = once(terminal, 'exit');
    onTestFinished(() => void terminal.stdin.end());
    return async () => (terminal.stdin.end('\n'), await exited);
  }
  const lineOf = args => commandLine([process.execPath, ...nodeArguments(args)]);
  const textOf = path => (existsSync(path) ? readFileSync(path, 'utf8') : '');

  it('lets a run tidy up, write its report and end well, though nothing can be printed', async () => {
    const [{ phone, state, before, address }, cwd] = [await plug(), scratchFolder(files)];
    const held = hold(phone, 'am broadcast');
    const replay = lineOf(['replay', 't.yaml', '--device', address, '--backend', 'shell', '--junit', 'r.xml']);
    // The inner shell outlives the hang-up, to note the exit code.
    const close = openTerminal(commandLine(['bash', '-c', `trap : HUP; ${replay}; echo $? > code`]), cwd);
    await held.reached;
    await close();
    await vi.waitFor(() => expect(textOf(join(cwd, 'code'))).not.toBe(''), patience);
    expect([textOf(join(cwd, 'code')), state()]).toEqual(['3\n', before]);
    expect(textOf(join(cwd, 'r.xml'))).toContain('The run was stopped');
  }, 60_000);

  it.each(['nohup', ...(process.platform === 'linux' ? ['nice nohup'] : [])])(
    'leaves a run under %s to finish',
    async prefix => {
      const [{ phone, address }, cwd] = [await plug(), scratchFolder(files)];
      const held = hold(phone, 'am broadcast');
      const replay = lineOf(['replay', 't.yaml', '--device', address, '--backend', 'shell']);
      const close = openTerminal(`${prefix} ${replay} &`, cwd);
      await held.reached;
      await close();
      held.release();
      await vi.waitFor(() => expect(textOf(join(cwd, 'nohup.out'))).toContain('passed'), patience);
      expect(textOf(join(cwd, 'nohup.out'))).toContain('1 passed, 0 failed');
    },
    60_000,
  );
});

describe('a value on the command line', () => {
  it('can be named by its variable', async () => {
    const args = ['fill', packagePath('examples/sign-up.xml'), '--value-env', 'email=QA_MAIL'];
    expect((await fillip(args, { env: { QA_MAIL: 'kim@corp.example' } })).stdout).toContain('kim@corp.example');
    expect(await fillip(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('is not set') });
  }, 60_000);

  it.runIf(process.platform === 'linux')(
    'leaves the list of processes',
    async () => {
      const { child } = start(['fill', '-', '--value', 'password=S3cret-co']);
      const listed = () => readFileSync(`/proc/${child.pid}/cmdline`, 'utf8');
      await vi.waitFor(() => expect(listed()).toMatch(/^fillip fill\0*$/), patience);
    },
    60_000,
  );
});
