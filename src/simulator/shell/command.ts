import type { Android } from '../android/android.js';
import type { Streams } from '../streams.js';

export interface Call extends Streams {
  /** Without the command's own name. */
  args: readonly string[];
  android: Android;
  /** Writes whole lines to stdout. */
  print: (...lines: string[]) => void;
}

/** May be asynchronous. A number that it returns is its exit code; anything else is success. */
export type Command = (call: Call) => unknown;

/** Ends a command with a message on stderr. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

/** A command whose first argument picks one of several. */
export function subcommands(table: Record<string, Command>): Command {
  return call => {
    const [name = '', ...args] = call.args;
    const command = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!command) throw new CommandError(`Unknown command: ${name}`, 255);
    return command({ ...call, args });
  };
}

export function valueAfter(args: readonly string[], flag: string): string | undefined {
  return args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined;
}

/** The arguments that are neither flags nor the values of the flags named. */
export function operands(args: readonly string[], ...flagsWithValues: string[]): string[] {
  return args.filter((arg, index) => !/^-./.test(arg) && !flagsWithValues.includes(args[index - 1] ?? ''));
}

/** True for `-f` in `-rf` too. */
export function hasFlag(args: readonly string[], letter: string): boolean {
  return args.some(arg => /^-[a-zA-Z]+$/.test(arg) && arg.includes(letter));
}
