import { comparisons, classTerms, units, type Term } from './lexicon.js';
import { isTerm, type Clause } from './clauses.js';
import type { Token } from './tokens.js';

export type Comparison = (typeof comparisons)[number];

/** A number or a date in a message, with the words that go with it. */
export interface Quantity {
  at: number;
  token: Extract<Token, { is: 'number' | 'moment' }>;
  comparison: Comparison | undefined;
  /** It is one end of "between 3 and 20". */
  inRange: boolean;
  /** What it counts, and where that word stands. */
  unit: Term | undefined;
  unitAt: number;
}

const countable = [...units, ...classTerms];

export function findQuantities(clause: Clause): Quantity[] {
  const { tokens } = clause;
  const quantities = tokens.flatMap((token, at): Quantity[] => {
    if (token.is !== 'number' && token.is !== 'moment') return [];
    const unitAt = token.is === 'number' ? unitPlace(tokens, at) : -1;
    const unit = tokens[unitAt];
    return [
      { at, token, comparison: undefined, inRange: false, unit: unit?.is === 'term' ? unit.term : undefined, unitAt },
    ];
  });
  for (const [at, token] of tokens.entries()) {
    if (token.is !== 'term' || !isTerm(token, ...comparisons)) continue;
    const free = quantities.filter(({ comparison }) => !comparison || comparison === 'exactly');
    const before = quantities.findLast(quantity => quantity.at < at);
    const after = quantities.find(quantity => quantity.at > at);
    const [first, second] = token.followsNumber ? [before, after] : [after, before];
    // "At least 8 characters, 20 max": a comma between a word and its number speaks against the pair.
    const isApart = (quantity?: Quantity): boolean =>
      !quantity || tokens.slice(Math.min(at, quantity.at), Math.max(at, quantity.at)).some(({ text }) => text === ',');
    const owner = (isApart(first) && !isApart(second) ? [second, first] : [first, second]).find(
      quantity => quantity && free.includes(quantity),
    );
    if (owner && Math.abs(owner.at - at) <= 12) owner.comparison = token.term as Comparison;
  }
  pairRanges(quantities, tokens);
  return quantities;
}

/** The noun right after a number, or a few words on: "2 or more capital letters", "1 caractère spécial". */
function unitPlace(tokens: readonly Token[], at: number): number {
  let found = -1;
  for (let next = at + 1; next <= at + 4; next++) {
    const token = tokens[next];
    if (!token || token.is === 'number' || token.is === 'comma' || isTerm(token, 'to', 'must')) break;
    const isGeneral =
      found < 0 || (isTerm(tokens[found], 'characters', 'letter') && next - found <= 2 && isTerm(token, ...classTerms));
    if (isTerm(token, ...countable) && isGeneral) found = next;
  }
  return found;
}

function pairRanges(quantities: Quantity[], tokens: readonly Token[]): void {
  for (const [position, low] of quantities.entries()) {
    const high = quantities[position + 1];
    if (!high || low.inRange || high.token.is !== low.token.is) continue;
    const between = tokens.slice(low.at + 1, high.at);
    const isOpened = tokens.slice(Math.max(0, low.at - 4), high.at).some(token => isTerm(token, 'between'));
    const isLinked =
      between.some(token => isTerm(token, 'to')) ||
      (isOpened && (high.comparison === 'at-most' || between.length <= 1));
    const isUnitShared = !low.unit || !high.unit || low.unit === high.unit;
    const ascends = low.token.is === 'moment' || (high.token.is === 'number' && low.token.value < high.token.value);
    const areBothBounded = low.comparison && high.comparison && low.comparison !== 'exactly';
    if (between.length > 5 || !isUnitShared || !ascends || !(isLinked || areBothBounded)) continue;
    low.unit ??= high.unit;
    high.unit ??= low.unit;
    low.inRange = high.inRange = true;
    if (low.comparison !== 'more-than') low.comparison = 'at-least';
    if (high.comparison !== 'less-than' || (isOpened && !areBothBounded)) high.comparison = 'at-most';
    if (areBothBounded) low.inRange = high.inRange = false;
  }
}
