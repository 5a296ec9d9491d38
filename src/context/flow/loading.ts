import type { ScreenContext } from '../screen-context.js';

/** The screen is blank, or has little but a spinner. */
export function isBusy({ layout }: ScreenContext): boolean {
  const spins = layout.shown.some(({ role, className }) => role === 'progress' && !/Seek|Rating/.test(className));
  return (spins && layout.captions.length <= 3) || (!layout.captions.length && !layout.inputs.length);
}
