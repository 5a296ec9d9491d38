import { setTimeout as sleep } from 'node:timers/promises';
import type { Bystander } from '../../device/device.js';
import { centreOf, heightOf, widthOf, type Bounds } from '../../screen/bounds.js';
import type { Action } from '../../session/action.js';

/** DroidBot captures the screen as soon as we let it go on. */
const settleMs = 500;
const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** Carries out on the device what none of DroidBot's events can. */
export async function actBeside(action: Action, device: Bystander, screen: Bounds, signal: AbortSignal): Promise<void> {
  if (action.type === 'tap' || action.type === 'type') await device.tap(centreOf(action.target.bounds), signal);
  if (action.type === 'type') await device.shell.actAll(broadcastsFor(action.text), signal);
  if (action.type === 'long-tap') await device.longTap(centreOf(action.target.bounds), signal);
  if (action.type === 'enter' || action.type === 'back') await device.press(action.type, signal);
  if (action.type === 'swipe') {
    const bounds = action.target?.bounds ?? screen;
    const [[x, y], [dx, dy]] = [centreOf(bounds), steps[action.direction]];
    const [reachX, reachY] = [Math.round((dx * widthOf(bounds)) / 4), Math.round((dy * heightOf(bounds)) / 4)];
    await device.swipe([x - reachX, y - reachY], [x + reachX, y + reachY], signal);
  }
  await sleep(settleMs);
}

/** DroidBot's keyboard is the active one, and reads `--` as a space. So the text is cut there, and the rest appended. */
function broadcastsFor(text: string): string[][] {
  const broadcast = ['am', 'broadcast', '-a', 'DROIDBOT_INPUT_TEXT', '--es', 'text'];
  return text.split(/(?<=-)(?=-)/).map((part, index) => [...broadcast, part, '--ei', 'mode', index ? '1' : '0']);
}
