import { describe, expect, it } from 'vitest';
import { ownLauncher, resumedActivity } from '../../src/device/commands/apps.js';
import { parseFocusedField } from '../../src/device/commands/keyboard.js';
import { parseNotifications } from '../../src/device/commands/notifications.js';
import { commandFailed } from '../../src/device/commands/shell.js';
import { topmostWindow } from '../../src/device/commands/windows.js';
import { parseDeviceList } from '../../src/device/transport/adb-server.js';
import { compare } from '../../src/device/typing/compare.js';

describe('what devices print', () => {
  it.each([
    '  mFocusedActivity: ActivityRecord{1a u0 com.shop/.Main$Inner t7}',
    '    mResumedActivity: ActivityRecord{1a u10 com.shop/.Main$Inner t7}',
    '    topResumedActivity=ActivityRecord{1a u0 com.shop/.Main$Inner} t7}',
    ' mResumedActivity: ActivityRecord{2b u0 com.cast/.Second t9}\n ResumedActivity:ActivityRecord{1a u0 com.shop/.Main$Inner t7}',
  ])('finds the activity in %j', dump => {
    expect(resumedActivity(dump)).toBe('com.shop/.Main$Inner');
  });

  it.each([
    ['com.shop.debug', ['com.tools.Inspector', 'com.shop.Main']],
    ['com.shop', ['leakcanary.internal.activity.LeakLauncherActivity', '.Main']],
    ['com.shop', ['com.squareup.leakcanary.internal.DisplayLeakActivity', 'io.kit.Main']],
  ])("tells %s's own launcher among %j", (app, activities) => {
    const entries = activities.map(
      (name, at) => `  Activity #${at}:\n    priority=0 match=0x108000\n    ${app}/${name}`,
    );
    expect(ownLauncher(`2 activities found:\n${entries.join('\n')}\n`, app)).toBe(`${app}/${activities[1]}`);
  });

  it("finds an app's topmost window, beneath the keyboard and on the main display", () => {
    const tree = name => `<hierarchy rotation="0"><node text="${name}" /></hierarchy>`;
    const window = (name, layer, type, child = '') =>
      `<window index="0" title="${name}" layer="${layer}" type="TYPE_${type}">${child}${tree(name)}</window>`;
    const app = window('form', 0, 'APPLICATION', window('list', 1, 'APPLICATION'));
    const main = `<display id="0">${window('keys', 2, 'INPUT_METHOD')}<window layer="3" />${app}</display>`;
    const cast = `<display id="2">${window('cast', 9, 'APPLICATION')}</display>`;
    expect(topmostWindow(`<displays>${main}${cast}</displays>`)).toBe(tree('list'));
    expect(topmostWindow(tree('form'))).toBeUndefined();
  });

  it('keeps devices in any state', () => {
    const listing = [
      'emulator-5554          device product:sdk model:Pixel_7 transport_id:1',
      'R58M123                no permissions (user in plugdev group); see [http://example.com] usb:1-2 transport_id:2',
      'adb-X1 (2)._adb-tls-connect._tcp authorizing transport_id:3',
    ];
    expect(parseDeviceList(listing.join('\n'))).toEqual([
      { serial: 'emulator-5554', state: 'device', model: 'Pixel 7' },
      { serial: 'R58M123', state: 'no permissions' },
      { serial: 'adb-X1 (2)._adb-tls-connect._tcp', state: 'authorizing' },
    ]);
  });

  it('reads the focused field, and not an earlier one', () => {
    const editor = (type: string, hint: string) =>
      `\n    inputType=${type} imeOptions=0x5\n    hintText=${hint} label=null\n`;
    const history = `  StartInput #3:${editor('0x81', 'Password')}`;
    expect(
      parseFocusedField(
        `mInputShown=true\nmIsInputViewShown=true\n${history}  mInputEditorInfo:${editor('0x21', 'Your e-mail')}`,
      ),
    ).toEqual({
      hint: 'Your e-mail',
      inputType: 0x21,
      keyboardShown: true,
    });
    expect(parseFocusedField(`  mInputEditorInfo: null\n${history}`)).toBeUndefined();
    expect(parseFocusedField(`  mInputEditorInfo:${editor('0x0', 'null')}${history}`)).toBeUndefined();
  });

  it('reads the long text of a notification, and leaves out snoozed ones', () => {
    const dump = `  Notification List:
    NotificationRecord(0x1: pkg=com.sms user=UserHandle{0} id=1)
          when=1000/1000
          extras={
              android.title=SpannableString (Bank (SMS))
              android.subText=null
              android.text=String (Your code is…)
              android.bigText=String (Your code is 1234 (once))
          }
      mUpdateTimeMs=2000
  Snoozed notifications:
    NotificationRecord(0x2: pkg=com.sms user=UserHandle{0} id=2)
              android.title=String (Old)`;
    expect(parseNotifications(dump)).toEqual([
      { packageName: 'com.sms', title: 'Bank (SMS)', text: 'Your code is 1234 (once)', postedAt: 2000 },
    ]);
  });

  it.each([
    ['Error type 3\nError: Activity class {a.b/a.b.C} does not exist.', 'Error: Activity class'],
    ["\nException occurred while executing 'start':\njava.lang.SecurityException: Permission Denial", 'Denial'],
  ])('quotes the reason why an activity did not start: %j', (rest, reason) => {
    expect(commandFailed(['am', 'start'], `Starting: Intent { cmp=a.b/.C }\n${rest}\n`).message).toContain(reason);
  });

  it('does not repeat typed text that a failed command echoes', () => {
    const printed = 'java.lang.IllegalArgumentException: Invalid arguments: hunter2';
    expect(commandFailed(['input', 'text', 'hunter2'], printed, 255).message).not.toContain('hunter2');
  });
});

describe('reading a field back', () => {
  it.each([
    ['415-555-0132', '(415) 555-0132', { is: 'formatted' }],
    ['1200', '$1,200.00', { is: 'formatted' }],
    ['12.50', '1,250', { is: 'gappy', selective: true }],
    ['12', '0.12', { is: 'garbled' }],
    ['ada@example.com', 'adaexamplecom', { is: 'gappy', selective: true }],
    ['007', '7', { is: 'gappy', selective: true }],
    ['123456789', '12346789', { is: 'gappy', selective: false }],
    ['41112222', '4111 2', { is: 'cut', length: 5 }],
    ['41115678', '4111 6785', { is: 'garbled' }],
    ['new', 'oldnew', { is: 'garbled' }],
    ['new', '-- new', { is: 'formatted' }],
  ])('%j shown as %j', (text, shown, expected) => {
    expect(compare(text, shown, { password: false })).toEqual(expected);
  });
});
