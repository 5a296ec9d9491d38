import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { commandLine } from '../../src/device/commands/quote.js';
import { Devices } from '../../src/device/devices.js';
import { ape } from '../../src/explorers/ape/ape.js';
import { fastbot } from '../../src/explorers/fastbot/fastbot.js';
import { watcherOf } from '../../src/explorers/rounds/cleaner.js';
import { pmWithoutClear } from '../../src/explorers/rounds/keep-data.js';
import { failureOf, patiently, settingsFor } from '../device/rig.js';
import { describeUnless, hasProgram } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { clubApp, emailField, filesOn, passwordField, prepare } from './club.js';

const patience = { timeout: 20_000 };

describe("Ape, which clears the app's data by itself", () => {
  async function onPhone(appData, onStep = undefined) {
    const rig = await prepare({ minutes: 1, stepsPerMinute: 2, onStep });
    rig.phone.properties.set('ro.product.model', 'Pixel 8');
    const devices = new Devices({ ...settingsFor('shell'), appData });
    onTestFinished(() => devices.close());
    const device = await devices.open(`tcp://${rig.virtual.serial}`, patiently());
    return { ...rig, expedition: { ...rig.expedition, device } };
  }

  it('is not started on a phone, and nothing is put there', async () => {
    const { expedition, phone, rounds } = await onPhone(undefined);
    expect((await failureOf(ape.run(expedition))).remedy).toMatch(/--clear-data.*--keep-data/);
    expect([rounds, filesOn(phone)]).toEqual([[], {}]);
  });

  it('runs as it is with leave to clear', async () => {
    const { expedition, rounds } = await onPhone('clear');
    await ape.run(expedition);
    expect(rounds[0].line).not.toContain('fillip-bin');
  });

  it.each([
    ['told to keep it', ape, 'keep'],
    ['like Fastbot, which needs no telling', fastbot, undefined],
  ])('finds a pm that refuses when %s', async (_, explorer, appData) => {
    let pm;
    const { expedition, rounds, phone } = await onPhone(appData, async () => {
      pm = phone.files.read('/data/local/tmp/fillip-bin/pm')?.toString();
    });
    await explorer.run(expedition);
    expect([pm, rounds[0].line]).toEqual([pmWithoutClear, expect.stringContaining('PATH=/data/local/tmp/fillip-bin:')]);
    expect(phone.files.list('/data/local/tmp').filter(name => name.startsWith('fillip'))).toEqual([]);
  });
});

describeUnless(!hasProgram('javac', '-version') && 'no JDK is on PATH', "Fillip's pm", () => {
  it("is the one that Java's Runtime.exec finds, and passes on all but clear", () => {
    const [ours, system] = [scratchFolder(), scratchFolder()];
    writeFileSync(join(system, 'pm'), `#!/bin/sh\necho "$@" >> ${system}/calls\n`, { mode: 0o755 });
    const script = pmWithoutClear.replace('/system/bin/sh', '/bin/sh').replace('/system/bin', system);
    writeFileSync(join(ours, 'pm'), script, { mode: 0o755 });
    writeFileSync(
      join(ours, 'Run.java'),
      `class Run { public static void main(String[] args) throws Exception {
        for (String verb : args) System.out.print(Runtime.getRuntime().exec(new String[] {"pm", verb, "com.a"}).waitFor());
      } }`,
    );
    const env = { ...process.env, PATH: `${ours}:${system}:${process.env.PATH}` };
    const { stdout } = spawnSync('java', [join(ours, 'Run.java'), 'clear', 'grant'], { env, encoding: 'utf8' });
    expect([stdout, readFileSync(join(system, 'calls'), 'utf8')]).toEqual(['10', 'grant com.a\n']);
  }, 60_000);
});

describe.each([
  { name: 'Ape', explorer: ape, pool: '/sdcard/ape.strings' },
  { name: 'Fastbot', explorer: fastbot, pool: '/sdcard/max.strings' },
])("a round of $name with the user's account", ({ explorer, pool }) => {
  const values = { email: 'kim@corp.example', password: 'S3cret-co' };
  const signIn = {
    title: 'Sign in',
    widgets: [emailField, passwordField(), { type: 'button', text: 'Sign in', submit: true, go: 'lounge' }],
  };
  const traces = phone => JSON.stringify([filesOn(phone), phone.logcat.entries]).match(/S3cret|kim@/g) ?? [];
  const ours = phone => Object.keys(filesOn(phone)).filter(path => path.includes('fillip-'));

  /** Fillip loses the device for good in the second round, as it does when it is killed. */
  async function cutShort(alsoDo = undefined) {
    const rig = await prepare({
      app: clubApp(signIn),
      minutes: 2,
      values,
      async onStep({ round, step, signal }) {
        if (round !== 2 || step !== 20) return;
        const script = () => filesOn(rig.phone)[ours(rig.phone).find(path => path.endsWith('.sh'))];
        await vi.waitFor(() => expect(script()).toContain('running-minutes'), patience);
        seen = traces(rig.phone).length;
        alsoDo?.(rig.phone);
        rig.expedition.device.shell.close();
        if (!signal.aborted) await once(signal, 'abort');
      },
    });
    let seen = 0;
    rig.phone.files.write(pool, 'my word');
    await failureOf(explorer.run(rig.expedition));
    expect(seen).toBeGreaterThan(2);
    return rig;
  }

  it("is cleaned by the device itself when it is cut short, and the first round's results stay", async () => {
    const { phone } = await cutShort();
    await vi.waitFor(() => expect([traces(phone), ours(phone)]).toEqual([[], []]), patience);
    expect(phone.files.read(pool).toString()).toBe('my word');
    expect(Object.keys(filesOn(phone))).toContainEqual(expect.stringMatching(/\.1\/step-1\b/));
  });

  it('is cleaned by the next run if the device could not', async () => {
    const rig = await cutShort(phone => (phone.faults.delays['sleep 3'] = 60_000));
    expect(traces(rig.phone)).not.toEqual([]);
    delete rig.phone.faults.delays['sleep 3'];
    const options = { ...rig.expedition.options, rounds: 1 };
    await explorer.run({ ...rig.expedition, device: await rig.openDevice(), options });
    expect([traces(rig.phone), ours(rig.phone)]).toEqual([[], []]);
  });

  it('leaves no script behind when it ends well', async () => {
    const { expedition, phone } = await prepare({ app: clubApp(signIn), minutes: 2, values });
    await explorer.run(expedition);
    expect([traces(phone), ours(phone)]).toEqual([[], []]);
    expect(Object.values(filesOn(phone)).join()).toContain('‹secret›');
  });
});

describeUnless(!hasProgram('sh', '-c', ':') && 'sh is not on PATH', 'the watcher, in a real shell', () => {
  it('runs its script once it is hung up on as adbd does it, and not before', async () => {
    const folder = scratchFolder({ 'clean.sh': ': > cleaned' });
    const [trap, ...rest] = watcherOf('clean.sh');
    const shell = spawn('sh', ['-c', [trap, ['echo'], ...rest].map(commandLine).join('; ')], { cwd: folder });
    await once(shell.stdout, 'data');
    expect(existsSync(join(folder, 'cleaned'))).toBe(false);
    shell.kill('SIGHUP');
    shell.stdin.destroy();
    await once(shell, 'exit');
    expect(existsSync(join(folder, 'cleaned'))).toBe(true);
  });
});
