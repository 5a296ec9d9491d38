import { z } from 'zod';
import type { Android } from '../android/android.js';

const action = z.object({
  type: z.enum(['pointerMove', 'pointerDown', 'pointerUp', 'pause']),
  x: z.number().default(0),
  y: z.number().default(0),
  duration: z.number().default(0),
  origin: z.literal('viewport').optional(),
});

const request = z.object({
  actions: z.tuple([z.object({ type: z.literal('pointer'), actions: z.array(action) })]),
});

/** WebDriver's actions, for one finger in the display's own coordinates. */
export async function performActions({ input }: Android, body: unknown): Promise<void> {
  const [finger] = request.parse(body).actions;
  let at = { x: 0, y: 0 };
  let down: { x: number; y: number; milliseconds: number } | undefined;
  for (const { type, x, y, duration } of finger.actions) {
    if (type === 'pointerMove') at = { x, y };
    if (type === 'pointerDown') down = { ...at, milliseconds: 0 };
    if (!down) continue;
    down.milliseconds += duration;
    if (type !== 'pointerUp') continue;
    await input.swipe(down.x, down.y, at.x, at.y, down.milliseconds);
    down = undefined;
  }
}
