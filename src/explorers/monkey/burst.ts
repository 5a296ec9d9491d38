import type { OwnAction } from '../../client/types.js';

/** What one run of `monkey -v -v` said of itself. */
export interface Burst {
  /** Absent if it never got going. */
  injected: number | undefined;
  actions: OwnAction[];
  failure?: { kind: 'crash' | 'anr'; text: string } | undefined;
}

/** A finger that moves less than this many pixels taps. */
const touchSlop = 21;
const namedKeys: Record<string, string> = { 4: 'back', 66: 'enter' };

export function readBurst(stdout: string, stderr: string, app: string): Burst {
  const actions: OwnAction[] = [];
  let down: [x: number, y: number] | undefined;
  for (const line of stdout.split('\n')) {
    const [, phase, x, y] = /^:Sending Touch \(ACTION_(DOWN|UP)\): 0:\(([\d.]+),([\d.]+)\)/.exec(line) ?? [];
    const [, code, name] = /^:Sending Key \(ACTION_UP\): (\d+)\s+\/\/ (\S+)/.exec(line) ?? [];
    if (phase === 'DOWN') down = [Number(x), Number(y)];
    else if (phase && down) actions.push(gestureOf(down, [Number(x), Number(y)]));
    // A pinch is no gesture that a test could repeat.
    else if (line.startsWith(':Sending Touch (ACTION_POINTER_DOWN')) down = undefined;
    else if (code)
      actions.push(namedKeys[code] ? { type: namedKeys[code] } : { type: 'key', target: { label: name ?? code } });
    else if (line.startsWith(':Switch:')) actions.push({ type: 'launch' });
  }
  const injected = /^Events injected: (\d+)/m.exec(stdout)?.[1];
  return {
    injected: injected ? Number(injected) : undefined,
    actions,
    failure: failureIn(`${stdout}\n${stderr}`, app),
  };
}

function gestureOf([x, y]: [number, number], [toX, toY]: [number, number]): OwnAction {
  const [dx, dy] = [toX - x, toY - y];
  const target = { bounds: [x, y, x + 1, y + 1].map(Math.round) };
  if (Math.hypot(dx, dy) < touchSlop) return { type: 'tap', target };
  const direction = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'left' : 'right') : dy < 0 ? 'up' : 'down';
  return { type: 'swipe', direction, target };
}

/** Monkey reports the failures of every process on the device. */
function failureIn(output: string, app: string): Burst['failure'] {
  const report = output
    .split(/^(?=\/\/ (?:CRASH|NOT RESPONDING): )/m)
    .find(part => /^\/\/ (?:CRASH|NOT RESPONDING): ([\w.]+)/.exec(part)?.[1] === app);
  if (report === undefined) return undefined;
  return report.startsWith('// CRASH')
    ? { kind: 'crash', text: /^\/\/ Long Msg: (.*)/m.exec(report)?.[1]?.trim() ?? 'The app crashed.' }
    : { kind: 'anr', text: /^Reason: (.*)/m.exec(report)?.[1]?.trim() ?? 'The app is not responding.' };
}
