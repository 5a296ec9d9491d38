import { setTimeout as sleep } from 'node:timers/promises';
import type { Bystander, Device, FieldTarget } from '../device/device.js';
import { centreOf, heightOf, widthOf, type Bounds, type Point } from '../screen/bounds.js';
import type { Screen } from '../screen/screen.js';
import { FillipError } from '../support/errors.js';
import type { Action, Direction } from './action.js';
import type { SessionEvent } from './events.js';

const waitMs = 500;

/** Carries an action out on a device. Returns what the session should know if the text did not arrive as sent. */
export async function perform(
  action: Action,
  device: Device,
  { bounds, packageName }: Pick<Screen, 'bounds' | 'packageName'>,
  signal: AbortSignal,
): Promise<SessionEvent | undefined> {
  if (action.type === 'type') return type({ ...action.target, packageName }, action.text, device, signal);
  await performTouch(action, device, bounds, signal);
  return undefined;
}

/** All but typing, which alone needs to read the screen. */
export async function performTouch(
  action: Action,
  device: Omit<Bystander, 'shell'>,
  screen: Bounds,
  signal: AbortSignal,
): Promise<void> {
  if (['tap', 'long-tap', 'swipe', 'back'].includes(action.type))
    await device.uncover('target' in action ? action.target.bounds : undefined, signal);
  switch (action.type) {
    case 'tap':
      await device.tap(centreOf(action.target.bounds), signal);
      break;
    case 'long-tap':
      await device.longTap(centreOf(action.target.bounds), signal);
      break;
    case 'swipe':
      await device.swipe(...stroke(action.target?.bounds ?? screen, action.direction), signal);
      break;
    case 'back':
      // With a keyboard up, Back would only close that.
      await device.hideKeyboard(signal);
      await device.press('back', signal);
      break;
    case 'enter':
      await device.press('enter', signal);
      break;
    case 'wait':
      await sleep(waitMs);
      break;
    default:
  }
}

async function type(
  target: FieldTarget,
  text: string,
  device: Device,
  signal: AbortSignal,
): Promise<SessionEvent | undefined> {
  try {
    const typed = await device.type(target, text, signal);
    await device.hideKeyboard(signal);
    return typed.outcome === 'truncated'
      ? { type: 'failed', cause: 'truncated', maxLength: typed.maxLength, text: 'The field cut the text short.' }
      : undefined;
  } catch (error) {
    if (!(error instanceof FillipError) || !['cannot-type', 'typing-failed', 'field-not-found'].includes(error.code))
      throw error;
    return {
      type: 'failed',
      text: `${error.message} ${error.remedy}`,
      cause: error.code === 'cannot-type' ? error.code : undefined,
    };
  }
}

/** Across the middle half, so that the screens before and after overlap, and no edge gesture is set off. */
function stroke(bounds: Bounds, direction: Direction): [from: Point, to: Point] {
  const [x, y] = centreOf(bounds);
  const [dx, dy] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[direction] as [number, number];
  const [reachX, reachY] = [Math.round((dx * widthOf(bounds)) / 4), Math.round((dy * heightOf(bounds)) / 4)];
  return [
    [x - reachX, y - reachY],
    [x + reachX, y + reachY],
  ];
}
