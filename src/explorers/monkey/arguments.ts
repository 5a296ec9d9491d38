import { InputError } from '../../support/errors.js';

export interface MonkeyArguments {
  app: string;
  seed: number | undefined;
  count: number;
  ignoresCrashes: boolean;
  ignoresTimeouts: boolean;
  /** What every burst is given as it stands. */
  passed: string[];
}

const takesValue = /^(?:-[pcsf]|--throttle|--pct-\w+|--pkg-\w+-file|--match-description|--port|--setup)$/;

export function parseArguments(args: readonly string[]): MonkeyArguments {
  const pairs: [flag: string, value?: string][] = [];
  const rest = [...args];
  while (rest[0]?.startsWith('-')) {
    const flag = rest.shift() ?? '';
    pairs.push(takesValue.test(flag) ? [flag, rest.shift() ?? ''] : [flag]);
  }
  const has = (flag: string): boolean => pairs.some(([name]) => name === flag);
  const valueOf = (flag: string): string | undefined => pairs.find(([name]) => name === flag)?.[1];

  const [app, seed, count = ''] = [valueOf('-p'), valueOf('-s'), rest[0]];
  if (has('-f') || has('--port')) throw badArguments('Fillip runs beside random Monkey only, not with -f or --port.');
  if (!app) throw badArguments("Monkey's arguments name no app.");
  if (rest.length !== 1 || !/^[1-9]\d{0,8}$/.test(count))
    throw badArguments("Monkey's arguments must end with the number of events.");
  if (seed !== undefined && !/^-?\d{1,15}$/.test(seed)) throw badArguments("Monkey's -s needs a whole number.");
  const ours = ['-s', '-v', '--ignore-crashes', '--ignore-timeouts', '--kill-process-after-error'];
  return {
    app,
    seed: seed === undefined ? undefined : Number(seed),
    count: Number(count),
    ignoresCrashes: has('--ignore-crashes'),
    ignoresTimeouts: has('--ignore-timeouts'),
    passed: pairs.filter(([flag]) => !ours.includes(flag)).flatMap(pair => pair.filter(word => word !== undefined)),
  };
}

function badArguments(message: string): InputError {
  return new InputError(message, {
    code: 'bad-usage',
    remedy: 'For example: fillip explore monkey -- -p com.example.shop --throttle 100 5000',
  });
}
