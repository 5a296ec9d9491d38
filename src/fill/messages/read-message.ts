import { Reader } from '../../context/language/reading.js';
import type { Constraints, Relation } from '../constraints/constraints.js';
import { Clause, type Subject } from './clauses.js';
import { lexiconOf } from './lexicon.js';
import { readRules } from './read-rules.js';
import { normalizeMessage, tokenize } from './tokens.js';

export type { Subject };
export type Tone = 'complaint' | 'success' | 'busy' | 'neutral';
export type Complaint = 'required' | 'blank' | 'taken' | 'weak' | 'unknown-account' | 'invalid';

/** What an app means by a complaint. */
export interface Message {
  constraints: Constraints;
  complaints: Set<Complaint>;
  /** It sets this field against another, which the caller finds by label. */
  relation: Relation['is'] | undefined;
}

/** Whether a text that newly appeared after a submit is a complaint. */
export function toneOf(text: string, language: string): Tone {
  const all = termsOf(text, language);
  if (all.has('must', 'not', 'error', 'valid', 'required', 'taken', 'weak', 'unknown-account')) return 'complaint';
  return all.has('busy') ? 'busy' : all.has('success') ? 'success' : 'neutral';
}

export function readMessage(text: string, language: string, subject: Subject): Message {
  const all = termsOf(text, language);
  const complaints = new Set<Complaint>(
    (['required', 'blank', 'taken', 'weak', 'unknown-account'] as const).filter(term => all.has(term)),
  );
  if (!complaints.size) complaints.add('invalid');
  const constraints = { ...readRules(text, language, subject), ...(complaints.has('required') && { required: true }) };
  return {
    constraints,
    complaints,
    relation: all.has('different') ? 'different' : all.has('same') ? 'same' : undefined,
  };
}

function termsOf(text: string, language: string): Clause {
  const lexicon = lexiconOf(new Reader([text], language).language);
  return new Clause(tokenize(normalizeMessage(text), lexicon, 'MM/DD/YYYY'), lexicon.verbs);
}
