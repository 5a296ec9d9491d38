import type { Bystander } from '../../device/device.js';
import { centreOf, type Bounds } from '../../screen/bounds.js';
import type { Action } from '../../policy/action.js';
import { performTouch } from '../../session/perform.js';

/** Carries out on the device what none of DroidBot's events can. */
export async function actBeside(action: Action, device: Bystander, screen: Bounds, signal: AbortSignal): Promise<void> {
  if (action.type === 'type') {
    await device.tap(centreOf(action.target.bounds), signal);
    await device.shell.actAll(broadcastsFor(action.text), signal);
  } else if (action.type !== 'wait') {
    await performTouch(action, device, screen, signal);
  }
}

/** DroidBot's keyboard is the active one, and reads `--` as a space. So the text is cut there, and the rest appended. */
function broadcastsFor(text: string): string[][] {
  const broadcast = ['am', 'broadcast', '-a', 'DROIDBOT_INPUT_TEXT', '--es', 'text'];
  return text.split(/(?<=-)(?=-)/).map((part, index) => [...broadcast, part, '--ei', 'mode', index ? '1' : '0']);
}
