import { keyCodeOf, keyCodes } from '../android/key-codes.js';
import { CommandError, operands, subcommands, type Command } from '../shell/command.js';

const sources = ['touchscreen', 'keyboard', 'mouse', 'dpad'];

const text: Command = async ({ args: [typed], android }) => {
  if (typed === undefined) throw exception('text', 'IllegalArgumentException: Argument expected after "text"');
  // The key map has no events for other characters, and Android does not check for that.
  if (/[^ -~\t\n]/.test(typed)) throw exception('text', 'NullPointerException: Attempt to get length of null array');
  for (const run of typed.replaceAll('%s', ' ').split(/([\t\n])/)) {
    if (run === '\n' || run === '\t') await android.input.press(run === '\n' ? 'enter' : 'tab');
    else await android.input.type(run);
  }
};

const keycombination: Command = async ({ args, android, print }) => {
  if (android.faults.noKeyCombination || android.sdk < 31) {
    print('Error: Unknown command: keycombination');
    return;
  }
  const [modifier, key] = operands(args, '-t').map(keyCodeOf);
  if (key === undefined)
    throw exception('keycombination', 'IllegalArgumentException: keycombination requires at least 2 keycodes');
  const control = modifier === keyCodes.CTRL_LEFT || modifier === keyCodes.CTRL_RIGHT;
  if (control && key === keyCodes.A) await android.input.press('select-all');
};

const events = subcommands({
  text,
  keycombination,
  tap: ({ args, android }) => {
    const [x = 0, y = 0] = numbers('tap', args, 2);
    return android.input.tap(x, y);
  },
  swipe: ({ args, android }) => {
    const [fromX = 0, fromY = 0, toX = 0, toY = 0, milliseconds] = numbers('swipe', args, 4);
    return android.input.swipe(fromX, fromY, toX, toY, milliseconds);
  },
  keyevent: async ({ args, android }) => {
    for (const key of operands(args)) await android.input.pressKey(keyCodeOf(key));
  },
});

export const input: Command = call =>
  events({ ...call, args: call.args.slice(sources.includes(call.args[0] ?? '') ? 1 : 0) });

function numbers(event: string, args: readonly string[], needed: number): number[] {
  if (args.length < needed)
    throw exception(event, `IllegalArgumentException: Argument expected after "${args.at(-1) ?? event}"`);
  const wrong = args.find(arg => Number.isNaN(Number(arg)));
  if (wrong !== undefined) throw exception(event, `NumberFormatException: For input string: "${wrong}"`);
  return args.map(Number);
}

function exception(event: string, description: string): CommandError {
  return new CommandError(`\nException occurred while executing '${event}':\njava.lang.${description}`, 255);
}
