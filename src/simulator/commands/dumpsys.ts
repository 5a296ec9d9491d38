import { longComponent, packageOf } from '../android/packages.js';
import { launcherActivity } from '../android/system-windows.js';
import { focusedField } from '../view.js';
import { CommandError, type Command } from './command.js';

const activity: Command = ({ android: { windows, sdk }, print }) => {
  const record = activityRecord(windows.activity);
  print('ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)', 'Display #0 (activities from top to bottom):');
  for (const component of new Set([windows.activity, launcherActivity]))
    print(`    Task id #${taskOf(component)}`, `      * Hist ${sdk >= 33 ? ' ' : ''}#0: ${activityRecord(component)}`);
  if (sdk <= 25) print(`  mFocusedActivity: ${record}`);
  else if (sdk <= 31) print(`    mResumedActivity: ${record}`);
  else print(`    topResumedActivity=${record}`);
  if (sdk >= 29) print(`  ResumedActivity: ${record}`);
};

const window: Command = ({ android: { windows }, print }) => {
  const frozen = windows.notResponding;
  const title = frozen ? `Application Not Responding: ${frozen.packageName}` : longComponent(windows.activity);
  print(
    'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
    `  mCurrentFocus=Window{8d21c4e u0 ${title}}`,
    `  mFocusedApp=${activityRecord(windows.activity)}`,
  );
};

const inputMethod: Command = async ({ android: { windows, keyboards }, print }) => {
  const field = focusedField(await windows.view());
  print(
    'Current Input Method Manager state:',
    `  mCurMethodId=${keyboards.active}`,
    `  mShowRequested=${String(windows.keyboardShown)} mShowForced=false mInputShown=${String(windows.keyboardShown)}`,
    'Input method service state:',
  );
  if (!field) print('  mInputEditorInfo: null');
  else
    print(
      '  mInputEditorInfo:',
      `    inputType=0x${(field.inputType ?? 1).toString(16)} imeOptions=0x5 privateImeOptions=null`,
      `    hintText=${field.hint ?? 'null'} label=null`,
      `    packageName=${packageOf(windows.activity)} autofillId=1073741824 fieldId=2131230901 fieldName=null`,
    );
};

const accessibility: Command = ({ android, print }) => {
  print('ACCESSIBILITY MANAGER (dumpsys accessibility)', 'User state[attributes:{id=0}', '     Bound services:{}]');
  if (android.uiAutomationHolder) print('Ui Automation[eventTypes=TYPES_ALL_MASK, notificationTimeout=0]');
};

const notification: Command = ({ args, android, print }) => {
  const extra = (text: string): string =>
    args.includes('--noredact') ? `String (${text})` : `String [length=${text.length}]`;
  print('Current Notification Manager state:', '  Notification List:');
  for (const [id, { packageName, title, text, time }] of android.notices.notifications.entries())
    print(
      `    NotificationRecord(0x0a41f2c7: pkg=${packageName} user=UserHandle{0} id=${id} tag=null importance=4 key=0|${packageName}|${id}|null|10150: Notification(channel=default))`,
      `      opPkg=${packageName}`,
      '      notification=',
      `          when=${time}`,
      '          extras={',
      `              android.title=${extra(title)}`,
      `              android.text=${extra(text)}`,
      '          }',
      `      mCreationTimeMs=${time}`,
      `      mUpdateTimeMs=${time}`,
    );
};

const installedPackage: Command = ({ args: [name = ''], android, print }) => {
  const found = android.packages.get(name);
  if (!found) print(`Unable to find package: ${name}`);
  else
    print(
      'Packages:',
      `  Package [${name}] (3be09d1):`,
      `    versionCode=${found.versionCode ?? 1} targetSdk=${android.sdk}`,
      `    versionName=${found.versionName ?? '1.0'}`,
    );
};

const services = new Map(
  Object.entries({
    accessibility,
    activity,
    input_method: inputMethod,
    notification,
    package: installedPackage,
    window,
  }),
);

export const dumpsys: Command = call => {
  const [name = '', ...args] = call.args;
  const service = services.get(name);
  if (!service) throw new CommandError(`Can't find service: ${name}`, 0);
  return service({ ...call, args });
};

function activityRecord(component: string): string {
  return `ActivityRecord{6f1b9a3 u0 ${component} t${taskOf(component)}}`;
}

function taskOf(component: string): number {
  return component === launcherActivity ? 1 : 7;
}
