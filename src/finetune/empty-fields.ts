// Most recorded fields are empty. Their screens are real all the same, and the rules or a model can answer them.
import { isHarmless } from '../fill/values/harmless.js';
import type { PromptForm } from '../prompts/fill-prompt.js';
import type { Pair } from './pair.js';
import { meetsConstraints } from './score.js';

/** A model's value for the one field that a form asks about. */
export type AskModel = (form: PromptForm) => Promise<string | undefined>;

/** The pair with a model's answer, if that meets the field's constraints and reaches nobody. */
export async function answeredBy(ask: AskModel | undefined, pair: Pair): Promise<Pair | undefined> {
  const answer = await ask?.(pair.form);
  return answer && isHarmless(answer) && meetsConstraints(answer, pair) ? { ...pair, answer } : undefined;
}
