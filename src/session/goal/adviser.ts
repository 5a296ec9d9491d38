import { redactor } from '../../fill/model-prompt.js';
import type { AdviserOptions } from '../../guide/consult/adviser.js';
import type { LanguageModel } from '../../model/language-model.js';
import { FillipError } from '../../support/errors.js';
import type { Turn } from '../turn.js';

/** How a model may be asked about this turn's screen. */
export function adviserFor(turn: Turn, model: LanguageModel | undefined): AdviserOptions | undefined {
  if (!model) return undefined;
  const { setting, signal, report } = turn;
  const hide = redactor(setting);
  const screenshot = async (): Promise<Buffer | undefined> => {
    // A picture cannot be redacted, so there is none of a screen that shows a secret.
    const { widgets } = setting.context.screen;
    if (widgets.some(({ text, description }) => [text, description].some(said => hide(said) !== said)))
      return undefined;
    try {
      return await turn.screenshot?.();
    } catch (error) {
      if (error instanceof FillipError) return undefined;
      throw error;
    }
  };
  return { model, hide, screenshot, signal, cost: report };
}
