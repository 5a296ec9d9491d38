import { centreOf } from '../../src/screen/bounds.js';
import type { Phone } from '../../src/simulator/phone.js';
import { flatten, type View } from '../../src/simulator/view.js';

/** `tap NAME`, `hold NAME`, `type NAME=TEXT`, `back` or `wait`. A name is a widget's id, text, hint or description. */
export type Move = string;

const [backKey, waitMs] = [4, 4000];

/** Works an app without Fillip. */
export async function makeMove(phone: Phone, move: Move): Promise<void> {
  const [, verb, name = '', text = ''] = /^(\w+) ?([^=]*)=?(.*)$/s.exec(move) ?? [];
  if (verb === 'back') return phone.pressKey(backKey);
  if (verb === 'wait') {
    phone.clock.skip(waitMs);
    return;
  }
  const point = centreOf((await find(phone, name)).bounds);
  await (verb === 'hold' ? phone.longTap(...point) : phone.tap(...point));
  if (verb === 'type' && !(await phone.setText(text))) throw new Error(`"${name}" takes no text.`);
}

export async function find(phone: Phone, name: string): Promise<View> {
  // A splash screen may have to end first.
  for (const ms of [0, waitMs]) {
    phone.clock.skip(ms);
    const found = flatten(await phone.windows.view()).findLast(({ id, text, hint, description }) =>
      [id?.replace(/.*\//, ''), text, hint, description].some(
        word => word?.trim().toLowerCase() === name.toLowerCase(),
      ),
    );
    if (found) return found;
  }
  throw new Error(`Nothing on the screen is called "${name}".`);
}
