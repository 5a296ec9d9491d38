// Most recorded fields are empty. Their screens are real all the same, and the rules or a model can answer them.
import { isSecret, kindOf, type Kind } from '../context/kinds.js';
import type { Decision } from '../fill/decision.js';
import { fieldsToAsk } from '../fill/model-values.js';
import { isHarmless } from '../fill/values/harmless.js';
import type { PromptForm } from '../prompts/fill-prompt.js';
import type { Pair } from './pair.js';
import { meetsConstraints } from './score.js';

/** A model's value for the one field that a form asks about. */
export type AskModel = (form: PromptForm) => Promise<string | undefined>;

/** For these the rules have values that pass, but that fit no field in particular: "Reading list", "12". */
const generic = new Set<Kind>(['title', 'message', 'search', 'number', 'other']);

/** Who has an answer worth learning for an empty field, if anybody. */
export function answererOf(decision: Decision): 'rules' | 'model' | undefined {
  const { field, value, isUnsure } = decision;
  if (isSecret(field.type) || field.widget.password || field.confirms || field.box || !value) return undefined;
  if (!isUnsure && !generic.has(kindOf(field.type))) return 'rules';
  return fieldsToAsk([decision], 'always').length ? 'model' : undefined;
}

/** The pair with a model's answer, if that meets the field's constraints and reaches nobody. */
export async function answeredBy(ask: AskModel | undefined, pair: Pair): Promise<Pair | undefined> {
  const answer = await ask?.(pair.form);
  return answer && isHarmless(answer) && meetsConstraints(answer, pair) ? { ...pair, answer } : undefined;
}
