import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { ape } from '../../src/explorers/ape/ape.js';
import { fastbot } from '../../src/explorers/fastbot/fastbot.js';
import { failureOf } from '../device/rig.js';
import { scratchFolder } from '../support/scratch.js';
import { club, clubApp, emailField, filesOn, passwordField, prepare } from './club.js';

const lounge = `${club}.LoungeActivity`;
const passedIn = rounds => rounds.map(({ activities }) => activities.has(lounge));
const advice = phone => Object.entries(filesOn(phone)).filter(([path]) => /\/(?:ape|max)\.(?!jar)|fillip-/.test(path));

const signIn = password => ({
  title: 'Sign in',
  widgets: [
    emailField,
    passwordField({ oneOf: [password], message: 'Wrong e-mail or password' }),
    { type: 'button', text: 'Sign in', submit: true, go: 'lounge', clearHistory: true },
  ],
});

describe.each([
  {
    name: 'Ape',
    explorer: ape,
    list: 'ape.xpath',
    entry: { xpath: "//node[@resource-id='mine']", text: 'Zoë' },
    settings: ['ape.properties', 'ape.doFuzzing = false'],
    pool: 'ape.strings',
    labelAs: 'caption',
  },
  {
    name: 'Fastbot',
    explorer: fastbot,
    list: 'max.xpath.actions',
    entry: { prob: 1, activity: 'Mine', actions: [{ xpath: "//*[@text='Zoë']", action: 'CLICK' }] },
    settings: ['max.config', 'max.fuzzingRate = 0'],
    pool: 'max.strings',
    // Fastbot cannot tell the fields apart by their captions.
    labelAs: 'hint',
  },
])('a stand-in for $name, in rounds', ({ explorer, list, entry, settings: [config, setting], pool, labelAs }) => {
  it('passes in a later round the form that the first could not, and records it all', async () => {
    const { expedition, rounds, phone, warnings } = await prepare();

    expect(await explorer.run(expedition)).toBe(0);

    // The second round has values, and the third has the one that the app's message mended.
    expect(passedIn(rounds)).toEqual([false, false, true]);
    const summary = await expedition.session.summary();
    expect(summary.activities).toContain(lounge);
    expect(summary.actions).toEqual({ fillip: 0, explorer: 75 });
    expect(summary.crashes).toMatchObject([{ text: 'java.lang.IllegalStateException: no records' }]);
    expect(phone.shellHistory.filter(line => /uiautomator|instrument/.test(line))).toEqual([]);
    expect(advice(phone)).toEqual([]);
    expect(warnings).toEqual([]);
  });

  it.each([
    ['a dialog', { errors: 'dialog' }, {}],
    ['a banner', { errors: 'banner' }, {}],
    ['fields with no ids', {}, { resourceId: '', labelAs }],
  ])('learns from %s', async (_, form, fieldKeys) => {
    const { expedition, rounds } = await prepare({ app: clubApp(form, fieldKeys) });
    await explorer.run(expedition);
    expect(passedIn(rounds)).toEqual([false, false, true]);
  });

  it('says which form it did not pass', async () => {
    const { expedition } = await prepare({ minutes: 2 });
    await explorer.run(expedition);
    expect((await expedition.session.summary()).forms).toMatchObject([
      { why: expect.stringContaining('at least 24 characters'), remedy: expect.stringContaining('--rounds') },
    ]);
  });

  it('shares the minutes out, and gives each round its own seed', async () => {
    const { expedition, rounds } = await prepare({ stepsPerMinute: 1 });
    const args = ['-p', club, '-s', '7', '--running-minutes', '8', '--throttle', "2'; reboot"];
    await explorer.run({ ...expedition, args, options: { ...expedition.options, rounds: 3 } });
    expect(rounds.map(({ args }) => args.slice(-6).join(' '))).toEqual([
      "-s 7 --running-minutes 2 --throttle 2'; reboot",
      "-s 8 --running-minutes 3 --throttle 2'; reboot",
      "-s 9 --running-minutes 3 --throttle 2'; reboot",
    ]);
  });

  it("keeps the user's entries, and gives their files back on Ctrl-C", async () => {
    const rig = await prepare({
      async onStep({ round, signal }) {
        if (round < 2) return;
        rig.phone.settings.set('secure/default_input_method', 'com.android.adbkeyboard/.AdbIME');
        rig.stop.abort();
        await once(signal, 'abort');
      },
    });
    const { phone, rounds, expedition } = rig;
    const utf16 = Buffer.from(`\uFEFF${JSON.stringify([entry])}`, 'utf16le');
    phone.files.write(`/sdcard/${list}`, utf16);
    phone.files.write(`/sdcard/${config}`, `${setting}\r\n`);
    phone.files.write(`/sdcard/${pool}`, 'my word');
    const [before, keyboard] = [advice(phone), phone.settings.get('secure/default_input_method')];

    expect(await explorer.run(expedition)).toBe(0);

    const { files } = rounds.at(-1);
    expect(rounds).toHaveLength(2);
    expect(JSON.parse(files[list]).length).toBeGreaterThan(1);
    expect(JSON.parse(files[list]).at(-1)).toEqual(entry);
    expect(files[config].split('\n')).toContain(setting);
    expect(files[pool]).toMatch(/^my word\n.*@/);
    expect(advice(phone)).toEqual(before);
    expect(phone.files.read(`/sdcard/${list}`)).toEqual(utf16);
    expect(phone.settings.get('secure/default_input_method')).toBe(keyboard);
    expect(phone.uiAutomationHolder).toBeUndefined();
  });

  it('gives the files back after a run that lost its device', async () => {
    const rig = await prepare({
      async onStep({ round, step }) {
        if (round !== 2 || step > 1) return;
        rig.expedition.device.shell.close();
      },
    });
    rig.phone.files.write(`/sdcard/${pool}`, 'my word');
    expect(await failureOf(explorer.run(rig.expedition))).toMatchObject({ code: 'connection-lost' });
    expect(advice(rig.phone).length).toBeGreaterThan(1);

    const device = await rig.openDevice();
    await explorer.run({ ...rig.expedition, device, options: { ...rig.expedition.options, rounds: 1 } });
    expect(advice(rig.phone)).toEqual([[`/sdcard/${pool}`, 'my word']]);
  });

  it("signs in with the user's account, and leaves it nowhere", async () => {
    const values = { email: 'kim@corp.example', password: 'S3cret&"co/' };
    const app = clubApp(signIn(values.password));
    const { expedition, rounds, phone, log } = await prepare({ app, minutes: 2, values });

    await explorer.run(expedition);

    expect(passedIn(rounds)).toEqual([false, true]);
    expect(rounds[1].files[pool]).toBe('');
    const left = filesOn(phone);
    expect(Object.values(left).join()).toContain('text="‹secret›"');
    expect(JSON.stringify([left, log, phone.logcat.entries, phone.shellHistory])).not.toMatch(/S3cret|kim@/);
  });

  it("stops giving the user's account once the app has refused it", async () => {
    const values = { email: 'kim@corp.example', password: 'out of date' };
    const { expedition, rounds } = await prepare({ app: clubApp(signIn('another')), values });
    await explorer.run(expedition);
    expect(rounds.map(({ files }) => JSON.stringify(files).includes('kim@'))).toEqual([false, true, false]);
    expect((await expedition.session.summary()).forms).toMatchObject([{ remedy: expect.stringContaining('account') }]);
  });

  it('carries on when the daemon dies', async () => {
    const rig = await prepare({ onStep: async ({ round, step }) => round + step === 2 && rig.daemon.close() });
    expect(await explorer.run(rig.expedition)).toBe(0);
    expect(passedIn(rig.rounds)).toEqual([false, false, true]);
    expect(rig.warnings[0]).toContain('does not answer');
  });

  it('stops after a round that could not start', async () => {
    const { expedition, phone, log } = await prepare();
    phone.uiAutomationHolder = 'another tool';
    expect(await explorer.run(expedition)).toBe(137);
    expect(log).toEqual([expect.stringContaining('already registered')]);
  });

  it('stops after a round that died of a newer Android, and names the version', async () => {
    const { expedition, phone, rounds } = await prepare();
    phone.properties.set('ro.build.version.sdk', '35').set('ro.build.version.release', '15');
    expect((await failureOf(explorer.run(expedition))).message).toMatch(/Android 15.*freezeRotation/);
    expect([rounds.length, advice(phone)]).toEqual([1, []]);
  });

  it('refuses a file that it cannot add to, and leaves it be', async () => {
    const { expedition, phone, rounds } = await prepare();
    phone.files.write(`/sdcard/${list}`, '[{"text": "hunter2",}]');
    const error = await failureOf(explorer.run(expedition));
    expect(error.message).toBe(
      `/sdcard/${list} on the device is not a list in plain JSON, so Fillip cannot add to it.`,
    );
    expect(advice(phone)).toEqual([[`/sdcard/${list}`, '[{"text": "hunter2",}]']]);
    expect(rounds).toEqual([]);
  });

  it("takes the explorer from the user's copy or from the device", async () => {
    const { expedition } = await prepare({ minutes: 1, stepsPerMinute: 1 });
    const { home } = expedition.options;
    const run = (options, env = {}) => explorer.run({ ...expedition, options, env });
    expect((await failureOf(run({}))).message).toMatch(/is not on the device: there is no \/.*\.jar/);
    expect((await failureOf(run({ home: scratchFolder() }))).message).toMatch(/has no .*\.jar/);
    expect(await run({}, { APE_HOME: home, FASTBOT_HOME: home })).toBe(0);
    expect(await run({})).toBe(0);
  });

  it.each([
    [['--running-minutes', '5'], {}, 'package name'],
    [['-p', club, '500'], {}, '--running-minutes'],
    [['-p', club, '--running-minutes', '5', '-s', 'emulator-5554'], {}, 'seed'],
    [['-p', club, '--running-minutes', '2'], { rounds: 3 }, 'do not fit'],
  ])('refuses %j %j', (args, options, cause) => {
    expect(() => explorer.plan(args, options)).toThrow(cause);
  });
});
