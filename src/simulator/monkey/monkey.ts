import { Random } from '../../support/random.js';
import { keyCodes } from '../android/key-codes.js';
import type { LogEntry } from '../android/logcat.js';
import type { VirtualApp } from '../app.js';
import { CommandError, type Call, type Command } from '../shell/command.js';
import { randomGesture, type Gesture } from './gestures.js';
import { parseOptions, type MonkeyOptions } from './options.js';

/** From this API level touches go through a virtual input device, and are not printed. */
const silentTouches = 36;

/** Monkey's random mode. It holds no UiAutomation, and has no way to type but stray keys. */
export const monkey: Command = async call => {
  const { android, print, signal } = call;
  const options = parseOptions(call.args);
  const apps = options.packages.length
    ? options.packages.flatMap(name => android.packages.get(name)?.app ?? [])
    : android.packages.apps;
  if (!apps.length) {
    print('** No activities found to run, monkey aborted.');
    return 252;
  }
  // As `validateKeyCategory` in Android's MonkeySourceRandom.java.
  if (android.faults.noSystemKeys && options.weights.syskeys >= 0.1)
    throw new CommandError(
      `** SYS_KEYS has no physical keys but with factor ${options.weights.syskeys.toFixed(1)}%.`,
      251,
    );
  const seed = options.seed || android.clock.now();
  if (options.verbosity) print(`:Monkey: seed=${seed} count=${options.count}`);

  const random = new Random('monkey', seed);
  const logged: LogEntry[] = [];
  const follow = (entry: LogEntry): void => {
    if (entry.level === 'E') logged.push(entry);
  };
  android.logcat.followers.add(follow);
  let injected = 0;
  try {
    let gesture: Gesture = { type: 'switch', events: 1 };
    for (
      ;
      injected < options.count && !signal.aborted;
      gesture = randomGesture(random, options.weights, android.display)
    ) {
      injected += gesture.events;
      // The count may run out before the finger lifts.
      if (injected > options.count) break;
      await inject(gesture, random.pick(apps), options, call);
      if (!(await isFatal(logged.splice(0), options, call))) continue;
      print('** Monkey aborted due to error.', `Events injected: ${injected}`);
      await call.stderr.write(
        `** System appears to have crashed at event ${injected} of ${options.count} using seed ${seed}\n`,
      );
      return injected % 256 || 1;
    }
  } finally {
    android.logcat.followers.delete(follow);
    android.settings.set('system/user_rotation', '0').set('system/accelerometer_rotation', '1');
  }
  print(`Events injected: ${Math.min(injected, options.count)}`);
  if (options.verbosity) print('// Monkey finished');
  return 0;
};

async function inject(gesture: Gesture, app: VirtualApp, options: MonkeyOptions, call: Call): Promise<void> {
  const { android, print } = call;
  const { verbosity } = options;
  if (gesture.type === 'switch') {
    const intent = 'action=android.intent.action.MAIN;category=android.intent.category.LAUNCHER';
    if (verbosity) print(`:Switch: #Intent;${intent};launchFlags=0x10200000;component=${app.launchActivity};end`);
    await android.windows.launch(app.packageName);
  } else if (gesture.type === 'touch') {
    const at = ([x, y]: readonly [number, number]): string => `0:(${x.toFixed(1)},${y.toFixed(1)})`;
    if (verbosity && android.sdk < silentTouches)
      print(`:Sending Touch (ACTION_DOWN): ${at(gesture.from)}`, `:Sending Touch (ACTION_UP): ${at(gesture.to)}`);
    await android.input.swipe(...gesture.from, ...gesture.to, 50);
  } else if (gesture.type === 'key') {
    const name = Object.entries(keyCodes).find(([, code]) => code === gesture.code)?.[0];
    const key = `${gesture.code}    // ${name ? `KEYCODE_${name}` : gesture.code}`;
    if (verbosity > 1) print(`:Sending Key (ACTION_DOWN): ${key}`, `:Sending Key (ACTION_UP): ${key}`);
    await android.input.pressKey(gesture.code);
  }
  // As the activity controller, it lets no other app start.
  const front = android.windows.app?.packageName;
  if (front && options.packages.length && !options.packages.includes(front)) await android.windows.stop(front);
  android.clock.skip(options.throttleMs);
}

/** Prints the crash or ANR that an event caused, if it did, and says whether Monkey stops for it. */
async function isFatal(logged: LogEntry[], { switches }: MonkeyOptions, { android, stderr }: Call): Promise<boolean> {
  const [heading = '', ...details] = logged.map(({ message }) => message);
  const frozen = /^ANR in (\S+)/.exec(heading)?.[1];
  const [, crashed, pid] = /^Process: (\S+), PID: (\d+)/.exec(details[0] ?? '') ?? [];
  if (frozen) {
    await stderr.write(
      [`// NOT RESPONDING: ${frozen} (pid ${details[0]?.slice(5) ?? ''})`, heading, ...details, ''].join('\n'),
    );
    if (switches.has('--kill-process-after-error')) await android.windows.stop(frozen);
    return !switches.has('--ignore-timeouts');
  }
  if (!crashed) return false;
  const [, exception = '', ...stack] = details;
  const report = [
    `CRASH: ${crashed} (pid ${pid ?? ''})`,
    `Short Msg: ${exception.replace(/:.*/, '')}`,
    `Long Msg: ${exception}`,
    exception,
    ...stack,
  ];
  await stderr.write(report.map(line => `// ${line}\n`).join(''));
  return !switches.has('--ignore-crashes');
}
