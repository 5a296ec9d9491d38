import type { ScreenContext } from '../screen-context.js';

/** The screen is blank, or has little but a spinner. */
export function isBusy(context: ScreenContext): boolean {
  const { inputs } = context.layout;
  // A page has its title before it has any content.
  const captions = context.layout.captions.filter(({ widget }) => widget.role !== 'web-view');
  return (isSpinning(context) && captions.length <= 3) || (!captions.length && !inputs.length);
}

export function isSpinning({ layout }: ScreenContext): boolean {
  return layout.shown.some(({ role, className }) => role === 'progress' && !/Seek|Rating/.test(className));
}
