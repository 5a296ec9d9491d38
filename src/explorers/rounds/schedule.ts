import { InputError } from '../../support/errors.js';

const usualRounds = 6;

/** The user's arguments for a descendant of Monkey, and how their time is shared out. */
export interface Schedule {
  /** The first package that they name. */
  app: string;
  args: readonly string[];
  /** Of each round. The early ones are the shorter, as they find the forms that the later ones pass. */
  minutes: number[];
}

export function readSchedule(name: string, args: readonly string[], rounds: number | undefined): Schedule {
  const refuse = (message: string, remedy: string): InputError =>
    new InputError(message, { code: 'bad-explorer-arguments', remedy });
  const example = `For example: fillip explore ${name.toLowerCase()} -- -p com.example.app --running-minutes 30`;
  const app = valueOf(args, '-p');
  if (!app || !/^\w+(?:\.\w+)*$/.test(app)) throw refuse(`${name} needs a package name after -p.`, example);
  const time = valueOf(args, '--running-minutes') ?? '';
  if (!/^[1-9]\d{0,5}$/.test(time)) throw refuse(`${name} needs a whole number after --running-minutes.`, example);
  if (args.includes('-s') && !/^-?\d{1,18}$/.test(valueOf(args, '-s') ?? ''))
    throw refuse(
      `${name}'s -s is its seed, which must be a whole number.`,
      'To name a device, put --device before "--".',
    );
  const total = Number(time);
  const count = rounds ?? Math.min(usualRounds, total);
  if (!Number.isInteger(count) || count < 1 || count > total)
    throw refuse(
      `${count} rounds do not fit into --running-minutes ${total}, since a round takes at least a minute.`,
      `Give --rounds a number from 1 to ${total}.`,
    );
  return { app, args, minutes: Array.from({ length: count }, (_, round) => Math.floor((total + round) / count)) };
}

/** With the same seed, every round would start down the same path. */
export function argumentsFor({ args, minutes }: Schedule, round: number, seed: number): string[] {
  const first = BigInt(valueOf(args, '-s') ?? seed);
  const timed = withValue(args, '--running-minutes', String(minutes[round]));
  return withValue(timed, '-s', String(first + BigInt(round)));
}

export function valueOf(args: readonly string[], flag: string): string | undefined {
  return args.includes(flag) ? args[args.lastIndexOf(flag) + 1] : undefined;
}

/** Monkey reads no option after its first operand, so ours go in front. */
export function withDefault(args: readonly string[], flag: string, ...values: string[]): string[] {
  return args.includes(flag) ? [...args] : [flag, ...values, ...args];
}

export function withValue(args: readonly string[], flag: string, value: string): string[] {
  return withDefault(args, flag, value).map((arg, at, all) => (all[at - 1] === flag ? value : arg));
}
