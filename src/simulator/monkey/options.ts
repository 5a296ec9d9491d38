import { CommandError } from '../shell/command.js';
import { defaultWeights, type Weights } from './gestures.js';

export interface MonkeyOptions {
  packages: string[];
  seed: number;
  count: number;
  verbosity: number;
  throttleMs: number;
  weights: Weights;
  /** Those that take no value, such as `--ignore-crashes`. */
  switches: Set<string>;
}

const switches =
  /^--(?:ignore-(?:crashes|timeouts|security-exceptions|native-crashes)|monitor-native-crashes|kill-process-after-error|randomize-throttle)$/;

export function parseOptions(args: readonly string[]): MonkeyOptions {
  const options = { packages: [] as string[], seed: 0, verbosity: 0, throttleMs: 0, switches: new Set<string>() };
  const given: Partial<Weights> = {};
  const rest = [...args];
  const number = (what: string): number => {
    const word = rest.shift() ?? '';
    if (!/^-?\d+$/.test(word)) throw new CommandError(`** Error: ${what} is not a number`, 255);
    return Number(word);
  };
  while (rest[0]?.startsWith('-')) {
    const flag = rest.shift() ?? '';
    const kind = flag.replace(/^--pct-/, '');
    if (flag === '-p') options.packages.push(rest.shift() ?? '');
    else if (flag === '-c') rest.shift();
    else if (flag === '-s') options.seed = number('Seed');
    else if (flag === '--throttle') options.throttleMs = number('delay (in milliseconds) to wait between events');
    else if (flag === '-v') options.verbosity++;
    else if (switches.test(flag)) options.switches.add(flag);
    else if (Object.hasOwn(defaultWeights, kind)) given[kind as keyof Weights] = number(`${kind} events percentage`);
    else throw new CommandError(`** Error: Unknown option: ${flag}`, 255);
  }
  if (!rest.length) throw new CommandError('** Error: Count not specified', 255);
  return { ...options, count: number('Count'), weights: balance(given) };
}

/** What the user leaves is shared among the other kinds as their defaults are. */
function balance(given: Partial<Weights>): Weights {
  const sum = (weights: number[]): number => weights.reduce((total, weight) => total + weight, 0);
  const taken = sum(Object.values(given));
  if (taken > 100) throw new CommandError('** Event weights > 100%', 251);
  const others = Object.entries(defaultWeights).filter(([kind]) => !(kind in given));
  const scale = (100 - taken) / (sum(others.map(([, weight]) => weight)) || 1);
  return { ...Object.fromEntries(others.map(([kind, weight]) => [kind, weight * scale])), ...given } as Weights;
}
