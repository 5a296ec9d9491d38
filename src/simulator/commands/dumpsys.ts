import { digest } from '../../support/hash.js';
import { longComponent, packageOf } from '../android/packages.js';
import { launcherActivity } from '../android/system-windows.js';
import type { Windows } from '../android/windows.js';
import { droidBotService } from '../android/droidbot-helper.js';
import { focusedField, type View } from '../view.js';
import { CommandError, type Command } from '../shell/command.js';

const activities: Command = ({ android: { windows, sdk }, print }) => {
  const record = activityRecord(windows.activity);
  print('ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)', 'Display #0 (activities from top to bottom):');
  for (const task of tasksOf(windows)) {
    print(`    Task id #${taskOf(task[0])}`);
    for (const [depth, component] of task.entries())
      print(`      * Hist ${sdk >= 33 ? ' ' : ''}#${task.length - depth - 1}: ${activityRecord(component)}`);
  }
  if (sdk <= 25) print(`  mFocusedActivity: ${record}`);
  else if (sdk <= 31) print(`    mResumedActivity: ${record}`);
  else print(`    topResumedActivity=${record}`);
  if (sdk >= 29) print(`  ResumedActivity: ${record}`);
};

const runningServices: Command = ({ android, print }) => {
  print('ACTIVITY MANAGER SERVICES (dumpsys activity services)');
  print(android.droidBot.isBound ? `  * ServiceRecord{2c7e41a u0 ${droidBotService}}` : '  (nothing)');
};

const activity: Command = call => (call.args[0] === 'services' ? runningServices : activities)(call);

const displays: Command = ({ android, print }) => {
  const { width, height } = android.display;
  print(
    'DISPLAY MANAGER (dumpsys display)',
    `  mViewports=[DisplayViewport{valid=true, displayId=0, orientation=0, logicalFrame=Rect(0, 0 - ${width}, ${height}), deviceWidth=${width}, deviceHeight=${height}}]`,
  );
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

/**
 * `mInputShown` only says that a keyboard was asked for, and `mIsInputViewShown` stays true once the keys are put away.
 * appium-adb's `hideKeyboard` wants both before it presses Back.
 */
const inputMethod: Command = async ({ android: { windows, input, keyboards }, print }) => {
  const field = focusedField(await windows.view());
  const isAskedFor = String(input.hasKeysOnScreen ? windows.keyboardShown : field !== undefined);
  print(
    'Current Input Method Manager state:',
    `  mCurMethodId=${keyboards.active}`,
    `  mShowRequested=${isAskedFor} mShowForced=false mInputShown=${isAskedFor}`,
    'Input method client state for android.view.inputmethod.InputMethodManager@4c1e9b7:',
    `  mServedView=${field ? describeView(field) : 'null'}`,
    'Input method service state:',
    `  mIsInputViewShown=${String(input.hasKeysOnScreen)} mStatusIcon=0`,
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

/** As `View.toString` describes a focused field. Only a view's own id has a name there, and no tag of Compose's. */
function describeView({ className, key, bounds, id }: View): string {
  const name = /:id\/(.+)/.exec(id ?? '')?.[1];
  const [left, top, right, bottom] = bounds;
  const place = `${left},${top}-${right},${bottom}${name ? ` #7f0a00c1 app:id/${name}` : ''}`;
  return `${className}{${digest(key).slice(0, 7)} VFED..CL. .F...... ${place} aid=1073741824}`;
}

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
    display: displays,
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

/** Each from the top down. A permission dialog is another package's activity in the task of the app that asked. */
function tasksOf({ activity, app }: Windows): [string, ...string[]][] {
  if (activity === launcherActivity) return [[launcherActivity]];
  const covered = app && packageOf(activity) !== app.packageName ? [app.launchActivity] : [];
  return [[activity, ...covered], [launcherActivity]];
}

function activityRecord(component: string): string {
  return `ActivityRecord{6f1b9a3 u0 ${component} t${taskOf(component)}}`;
}

function taskOf(component: string): number {
  return component === launcherActivity ? 1 : 7;
}
