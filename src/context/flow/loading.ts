import type { ScreenContext } from '../screen-context.js';

/** The screen is blank, or has little but a spinner. */
export function isBusy(context: ScreenContext): boolean {
  const { captions, inputs } = context.layout;
  return (isSpinning(context) && captions.length <= 3) || (!captions.length && !inputs.length);
}

export function isSpinning({ layout }: ScreenContext): boolean {
  return layout.shown.some(({ role, className }) => role === 'progress' && !/Seek|Rating/.test(className));
}
