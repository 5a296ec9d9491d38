import type { FieldType } from '../../context/kinds.js';
import type { Calendar } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import type { Lexicon, Term } from './lexicon.js';
import type { Token } from './tokens.js';

/** The field that a message speaks of. */
export interface Subject {
  type: FieldType;
  /** The value that the app refused. Absent when the text is advice, not a complaint. */
  refused?: string | undefined;
  /** What the screen calls the field. "Start date" in a message names it, and is no rule about a start. */
  labels?: readonly string[] | undefined;
  calendar: Calendar;
}

/**
 * One rule found in a message. "Is longer than 8" may state the rule or the fault, so a rule comes with its opposite
 * reading, and the refused value decides between them.
 */
export interface Rule {
  reading: Constraints;
  opposite?: Constraints | undefined;
}

/** The tokens under one verb: "must contain a digit" and "cannot contain spaces" are two clauses. */
export class Clause {
  constructor(
    readonly tokens: readonly Token[],
    readonly verbs: Lexicon['verbs'],
  ) {}

  has(...terms: Term[]): boolean {
    return this.indexOf(...terms) >= 0;
  }

  indexOf(...terms: Term[]): number {
    return this.tokens.findIndex(token => isTerm(token, ...terms));
  }

  /** True if a negation governs the token at this place. */
  negates(at: number): boolean {
    const from = this.verbs === 'before' ? this.tokens.slice(0, at).findLastIndex(token => isTerm(token, 'no')) : -1;
    if (from >= 0 && !this.tokens.slice(from, at).some(token => isTerm(token, 'at-least', 'at-most', 'only')))
      return true;
    return (
      this.has('not') || (this.verbs === 'after' && this.tokens.slice(at, at + 4).some(token => isTerm(token, 'no')))
    );
  }
}

export function isTerm(token: Token | undefined, ...terms: readonly Term[]): boolean {
  return token?.is === 'term' && terms.includes(token.term);
}

export function splitClauses(tokens: readonly Token[], verbs: Lexicon['verbs']): Clause[] {
  const clauses: Token[][] = [[]];
  const isVerb = (token: Token | undefined): boolean => isTerm(token, 'must', 'not');
  for (const [at, token] of tokens.entries()) {
    const current = clauses.at(-1) ?? [];
    const previous = tokens[at - 1];
    // A second verb opens a clause only after "and" or a comma: German puts its "nicht" far from its "darf".
    const isJoined = tokens
      .slice(Math.max(0, at - 2), at)
      .some(before => before.is === 'comma' || isTerm(before, 'to'));
    const opens =
      verbs === 'before'
        ? isVerb(token) &&
          !isVerb(previous) &&
          isJoined &&
          current.some(
            other => other.is !== 'word' && other.is !== 'comma' && !isVerb(other) && !isTerm(other, 'to'),
          ) &&
          current.some(other => isVerb(other) || other.is === 'number' || isTerm(other, 'only'))
        : previous?.is === 'comma' &&
          tokens
            .slice(Math.max(0, at - 5), at)
            .some(before => isVerb(before) || isTerm(before, 'contain', 'start', 'end'));
    if (token.is === 'stop') clauses.push([]);
    else if (opens) clauses.push([token]);
    else current.push(token);
  }
  return clauses.filter(clause => clause.length).map(clause => new Clause(clause, verbs));
}
