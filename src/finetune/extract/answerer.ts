import { isSecret, kindOf, type Kind } from '../../context/kinds.js';
import type { Decision } from '../../fill/decision.js';
import { fieldsToAsk } from '../../fill/model-values.js';

/** For these the rules have values that pass, but that fit no field in particular: "Reading list", "12". */
const generic = new Set<Kind>(['title', 'message', 'search', 'number', 'other']);

/** Who has an answer worth learning for an empty field, if anybody. */
export function answererOf(decision: Decision): 'rules' | 'model' | undefined {
  const { field, value, isUnsure } = decision;
  if (isSecret(field.type) || field.widget.password || field.confirms || field.box || !value) return undefined;
  if (!isUnsure && !generic.has(kindOf(field.type))) return 'rules';
  return fieldsToAsk([decision], 'always').length ? 'model' : undefined;
}
