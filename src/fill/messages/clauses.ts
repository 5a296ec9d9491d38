import type { Constraints } from '../constraints/constraints.js';
import { classTerms, verbs, type Term } from './terms.js';
import { isTerm, looksBack, type Token } from './token.js';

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
    /** The whole text, in which the tokens have their places. */
    readonly message: string,
  ) {}

  /** It says what should be, not what is. */
  get isDemand(): boolean {
    return this.has(...verbs);
  }

  get isNegated(): boolean {
    return this.has('not', 'must-not');
  }

  has(...terms: readonly Term[]): boolean {
    return this.indexOf(...terms) >= 0;
  }

  indexOf(...terms: readonly Term[]): number {
    return this.tokens.findIndex(token => isTerm(token, ...terms));
  }

  holds(...kinds: Token['is'][]): boolean {
    return this.tokens.some(({ is }) => kinds.includes(is));
  }

  /** True if a negation governs the token at this place. "Not" governs its clause, and "no" only its own list. */
  negates(at: number): boolean {
    return this.isNegated || this.tokens.some((token, place) => isTerm(token, 'no') && this.reaches(place, at));
  }

  /** What the token at this place asks for, or what its negation does. Only a plain statement may mean either. */
  rule(at: number, stated: Constraints, negated: Constraints): Rule {
    const [reading, opposite] = this.negates(at) ? [negated, stated] : [stated, negated];
    return this.isDemand ? { reading } : { reading, opposite };
  }

  private reaches(no: number, at: number): boolean {
    if (looksBack(this.tokens[no])) return at < no && no - at <= 3;
    const between = this.tokens.slice(no, at);
    return at > no && !between.some(token => isTerm(token, 'at-least', 'at-most', 'only', 'contain'));
  }
}

export function splitClauses(tokens: readonly Token[], message: string): Clause[] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const current = clauses.at(-1) ?? [];
    const isBreak = isJoint(token) && (endsVerdict(current, token) || opensClause(current, phraseAfter(tokens, at)));
    if (token.is === 'stop' || isBreak) clauses.push([]);
    else current.push(token);
  }
  return clauses.filter(clause => clause.length).map(clause => new Clause(clause, message));
}

function isJoint(token: Token): boolean {
  return token.is === 'comma' || token.is === 'aside' || isTerm(token, 'and');
}

/** The "not" of "not strong enough: add a digit" stops at the colon. */
function endsVerdict(before: readonly Token[], joint: Token): boolean {
  return joint.text === ':' && isTerm(before.at(-1), 'weak', 'too-short', 'valid');
}

function phraseAfter(tokens: readonly Token[], at: number): readonly Token[] {
  const next = tokens.findIndex((token, place) => place > at && (isJoint(token) || token.is === 'stop'));
  return tokens.slice(at + 1, next < 0 ? undefined : next);
}

/** A comma or an "and" starts a clause where both sides can stand alone, and else goes on with a list. */
function opensClause(before: readonly Token[], after: readonly Token[]): boolean {
  const has = (tokens: readonly Token[], ...terms: Term[]): boolean => tokens.some(token => isTerm(token, ...terms));
  if (after[0]?.is === 'number' || isTerm(before.at(-1), ...verbs, 'to')) return false;
  const hasVerb = has(before, ...verbs, 'not', 'invalid', 'start', 'end');
  const hasNumber = before.some(({ is }) => is === 'number');
  if (has(after, 'not', 'must-not') || (has(after, 'no') && after.length > 1))
    return hasVerb || hasNumber || has(before, 'only', 'contain');
  // "Spaces and letters only" is one list, but "no spaces, letters only" two.
  if (has(after, 'only')) return has(before, 'no', 'not', 'must-not', 'start', 'end') && !has(before, 'only');
  if (has(after, 'contain', 'at-least') && has(before, 'no', 'must-not', 'start', 'end')) return true;
  if (has(after, 'start', 'end'))
    return has(before, 'contain', 'only', 'characters', 'start', 'end') || (hasNumber && has(before, ...classTerms));
  return has(after, ...verbs) && hasVerb;
}
