import { waitFor } from '../streams.js';
import { display } from '../view.js';
import { operands, subcommands, type Command } from '../shell/command.js';

export const getprop: Command = ({ args: [name, fallback = ''], android: { properties }, print }) => {
  if (name) print(properties.get(name) ?? fallback);
  else print(...Array.from(properties, ([key, value]) => `[${key}]: [${value}]`));
};

export const wm = subcommands({
  size: ({ android, print }) => print(`Physical size: ${android.display.width}x${android.display.height}`),
  density: ({ print }) => print(`Physical density: ${display.density}`),
});

export const settings = subcommands({
  get: ({ args, android, print }) => print(android.settings.get(settingName(args)) ?? 'null'),
  put: ({ args, android }) => android.settings.set(settingName(args), args.at(-1) ?? ''),
  delete: ({ args, android, print }) => print(`Deleted ${Number(android.settings.delete(settingName(args)))} rows`),
});

export const sleep: Command = ({ args, android }) => android.clock.skip((Number(args[0]) || 0) * 1000);

export const pidof: Command = ({ args, android, print }) => {
  const process = android.windows.processes.get(args.at(-1) ?? '');
  if (process) print(String(process.pid));
  return process ? 0 : 1;
};

export const ps: Command = ({ android, print }) => {
  print('USER           PID  PPID        VSZ    RSS WCHAN            ADDR S NAME');
  const row = (user: string, pid: number, parent: number, name: string): void =>
    print(
      `${user.padEnd(12)} ${String(pid).padStart(5)} ${String(parent).padStart(5)}   14210512  98304 0 0 S ${name}`,
    );
  row('root', 1, 0, 'init');
  for (const [name, { pid }] of android.windows.processes) row('u0_a150', pid, 1, name);
};

/** No finger ever touches this screen, so it stays silent until it is cut off. */
export const getevent: Command = ({ signal }) => waitFor(signal);

export const date: Command = ({ args, android, print }) => {
  const now = new Date(android.clock.now());
  const [Y, m, d, H, M, S, milliseconds = ''] = now.toISOString().split(/\D/);
  const [a, , b] = now.toUTCString().split(/,? /);
  const fields: Record<string, string | undefined> = {
    ...{ Y, m, d, H, M, S, a, b, Z: 'GMT', z: '+0000', '%': '%' },
    F: [Y, m, d].join('-'),
    T: [H, M, S].join(':'),
    s: String(Math.floor(now.getTime() / 1000)),
    N: milliseconds.padEnd(9, '0'),
    '3N': milliseconds,
  };
  const format = args.find(arg => arg.startsWith('+'))?.slice(1) ?? '%a %b %d %T %Z %Y';
  print(format.replace(/%(3N|.)/g, (found, letter: string) => fields[letter] ?? found));
};

function settingName(args: readonly string[]): string {
  return operands(args, '--user').slice(0, 2).join('/');
}
