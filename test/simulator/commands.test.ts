import { inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { back, field, now, openForm, type User } from './helpers.js';

const adbKeyboard = 'com.android.adbkeyboard/.AdbIME';
const broadcast = (text: string) => `am broadcast -a ADB_INPUT_B64 --es msg ${Buffer.from(text).toString('base64')}`;

async function focusedField(value = ''): Promise<User> {
  const note = field('note', { label: 'Note', inputType: 'email', value });
  const user = await openForm([note, field('other')], {}, { packages: ['com.android.adbkeyboard'] });
  await user.tap('note');
  return user;
}

describe('uiautomator dump', () => {
  it('writes a file, or the terminal, and misspells its success', async () => {
    const user = await focusedField();
    expect(await user.run('uiautomator dump')).toBe('UI hierchary dumped to: /sdcard/window_dump.xml\n');
    expect(await user.run('cat /sdcard/window_dump.xml')).toBe(await user.phone.dump());
    expect(await user.run('uiautomator dump /dev/tty')).toMatch(/<\/hierarchy>UI hierchary dumped to: \/dev\/tty\n$/);
  });

  it('exits 0 and leaves the old file when the screen is never idle', async () => {
    const user = await focusedField();
    await user.run('echo old > /sdcard/window_dump.xml');
    user.phone.faults.neverIdle = true;
    const failure = { stdout: '', stderr: 'ERROR: could not get idle state.\n', exitCode: 0 };
    expect(await user.phone.shell('uiautomator dump')).toEqual(failure);
    expect(await user.run('cat /sdcard/window_dump.xml')).toBe('old\n');
  });

  it('recovers after so many null roots', async () => {
    const user = await focusedField();
    user.phone.faults.nullRoots = 2;
    const output = await user.run('uiautomator dump 2>&1;'.repeat(3));
    expect(output.match(/null root|dumped/g)).toEqual(['null root', 'null root', 'dumped']);
  });

  it('is killed while another client holds UiAutomation', async () => {
    const user = await focusedField();
    user.phone.uiAutomationHolder = 'ape';
    expect(await user.phone.shell('uiautomator dump')).toMatchObject({ stderr: 'Killed\n', exitCode: 137 });
    expect(await user.run('dumpsys accessibility')).toContain('Ui Automation[eventTypes=');
  });
});

describe('typing', () => {
  it('takes one word, and turns %s into a space', async () => {
    const user = await focusedField();
    await user.run("input text 'a%sb 5%' ignored; input text s");
    expect(user.app.values.note).toBe('a b 5%s');
  });

  it('types nothing of a text that is not all ASCII', async () => {
    const user = await focusedField();
    const failure = { stderr: expect.stringContaining('NullPointerException'), exitCode: 255 };
    expect(await user.phone.shell('input text Zoë')).toMatchObject(failure);
    expect(user.app.values.note).toBe('');
  });

  it('clears by select-all, and moves on by TAB', async () => {
    const user = await focusedField('old');
    await user.run('input keycombination 113 29; input keyevent KEYCODE_DEL TAB A');
    expect(user.app.values).toEqual({ note: '', other: 'a' });
  });

  it('hears broadcasts only through the helper keyboard', async () => {
    const user = await focusedField('old');
    expect(await user.run(broadcast('lost'))).toContain('Broadcast completed');
    expect((await user.phone.shell(`ime set ${adbKeyboard}`)).exitCode).toBe(255);
    expect(user.app.values.note).toBe('old');
    await user.run(`ime enable ${adbKeyboard}; ime set ${adbKeyboard}; am broadcast -a ADB_CLEAR_TEXT`);
    await user.run(broadcast('李雷 😀'));
    expect((await user.find('note')).text).toBe('李雷 😀');
    expect(await user.run(`ime disable ${adbKeyboard}; settings get secure default_input_method`)).toContain('Latin');
  });

  it('shows a keyboard that takes the taps meant for what it covers, and the first BACK', async () => {
    const user = await focusedField();
    expect(await user.run('dumpsys input_method')).toMatch(/mInputShown=true.*inputType=0x21.*hintText=Note /s);
    await user.run('input touchscreen swipe 50 2000 50 2000 200');
    expect(user.app.values.note).toBe('q');
    await user.phone.pressKey(back);
    expect(await user.run('dumpsys input_method')).toContain('mInputShown=false');
    expect(user.app.screen).toBe('form');
  });
});

describe('faults', () => {
  it('keep the focus where it is', async () => {
    const user = await focusedField();
    user.phone.faults.focusStuck = true;
    await user.fill({ other: 'x' });
    expect(user.app.values).toEqual({ note: 'x', other: '' });
  });

  it('lose all typing, until they are reset', async () => {
    const user = await focusedField();
    user.phone.faults.typingLost = true;
    expect(await user.phone.setText('lost')).toBe(true);
    await user.run('input text lost');
    user.phone.faults.reset();
    await user.run('input text kept');
    expect(user.app.values.note).toBe('kept');
  });

  it('leave the helper keyboard inactive', async () => {
    const user = await focusedField();
    user.phone.faults.keyboardStuck = true;
    expect(await user.run(`ime enable ${adbKeyboard}; ime set ${adbKeyboard}; ${broadcast('x')}`)).toContain(
      'selected',
    );
    expect(user.app.values.note).toBe('');
  });

  it('drop characters of long calls only', async () => {
    const user = await focusedField();
    user.phone.faults.dropEvery = 5;
    await user.run('input text 1234567890; input text abcd; input text efgh');
    expect(user.app.values.note).toBe('12346789abcdefgh');
  });

  it('ignore a key combination and exit 0', async () => {
    const user = await focusedField('old');
    user.phone.faults.noKeyCombination = true;
    await user.run('input keycombination 113 29 && input keyevent 67');
    expect(user.app.values.note).toBe('ol');
  });

  it('put the caret in the middle', async () => {
    const user = await focusedField('abcdef');
    user.phone.faults.caretInMiddle = true;
    await user.tap('note');
    await user.run('input keyevent 67 67 67 67 67 67');
    expect(user.app.values.note).toBe('def');
  });

  it('hang a command until its caller leaves', async () => {
    const user = await focusedField();
    user.phone.faults.delays = { 'input text': Infinity, echo: 1 };
    const caller = new AbortController();
    const hanging = user.phone.shell('input text x', caller.signal);
    expect(await user.run('echo alive')).toBe('alive\n');
    caller.abort();
    expect((await hanging).exitCode).not.toBe(0);
    expect(user.app.values.note).toBe('');
  });
});

describe('the system', () => {
  it.each([
    [24, 'mFocusedActivity: '],
    [30, 'mResumedActivity: '],
    [34, 'topResumedActivity='],
  ])('names the foreground activity as API %i does', async (sdk, prefix) => {
    const user = await openForm([], {}, { sdk });
    const record = 'ActivityRecord{6f1b9a3 u0 com.example.form/.FormActivity t7}';
    expect(await user.run('dumpsys activity activities')).toContain(prefix + record);
    expect(await user.run('getprop ro.build.version.sdk')).toBe(`${sdk}\n`);
  });

  it.each([
    'am start -W -n $(cmd package resolve-activity --brief com.example.form | grep /)',
    'monkey -p com.example.form -c android.intent.category.LAUNCHER 1',
    'input tap 100 300',
  ])('launches by %s', async line => {
    const user = await openForm([]);
    await user.run('am force-stop com.example.form');
    expect(await user.run('dumpsys window')).toContain('u0 com.android.launcher3/com.android.launcher3.Launcher}');
    await user.run(line);
    expect(user.phone.activity).toBe('com.example.form/.FormActivity');
  });

  it('logs a crash among the noise of other packages', async () => {
    const user = await openForm([{ type: 'button', text: 'Break', crash: 'java.lang.Error: broken' }]);
    await user.run('sleep 5');
    await user.tap('Break');
    expect(user.phone.activity).toContain('launcher');
    expect(await user.run('logcat -d -b crash')).toContain('Process: com.vendor.weather');
    const recent = await user.run(`logcat -v threadtime -d -b crash -T "$(date '+%m-%d %H:%M:%S.000')"`);
    expect(recent).toContain('03-10 12:00:05.000  4017  4017 E AndroidRuntime: Process: com.example.form, PID: 4017');
    expect(recent).not.toContain('weather');
    expect(await user.run('logcat -c; logcat -d; date +%s')).toBe(`${now / 1000 + 5}\n`);
  });

  it('logs an ANR and asks whether to wait', async () => {
    const user = await openForm([{ type: 'button', text: 'Sync', anr: 'Input dispatching timed out' }]);
    await user.tap('Sync');
    expect(await user.run('logcat -d -s ActivityManager:E')).toContain('ANR in com.example.form (com.example.form/');
    await user.tap('Wait', 'Sync', 'Close app');
    expect(user.app.screen).toBeUndefined();
  });

  it('takes a screenshot of the whole display', async () => {
    const user = await focusedField();
    await user.run('screencap -p /sdcard/shot.png');
    const png = user.phone.files.read('/sdcard/shot.png')!;
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1080, 2400]);
    expect(inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)))).toHaveLength(1081 * 2400);
  });
});
