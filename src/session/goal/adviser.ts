import { redactor } from '../../fill/model-prompt.js';
import { doubtfulOf, hiderOf } from '../../guide/abstraction/secrets.js';
import type { AdviserOptions } from '../../guide/consult/adviser.js';
import type { LanguageModel } from '../../model/language-model.js';
import { FillipError } from '../../support/errors.js';
import { showsSecret } from '../storable.js';
import type { Turn } from '../turn.js';

/** How a model may be asked about this turn's screen. */
export function adviserFor(turn: Turn, model: LanguageModel | undefined): AdviserOptions | undefined {
  if (!model) return undefined;
  const { setting, signal, report } = turn;
  const screenshot = async (): Promise<Buffer | undefined> => {
    if (showsSecret(setting)) return undefined;
    try {
      return await turn.screenshot?.();
    } catch (error) {
      if (error instanceof FillipError) return undefined;
      throw error;
    }
  };
  const [redact, withhold] = [redactor(setting), hiderOf(doubtfulOf(turn.state.goal?.pursuit.logic.steps ?? []))];
  return { model, hide: text => withhold(redact(text)), screenshot, signal, cost: report };
}
