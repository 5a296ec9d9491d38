import { kindOf } from '../../context/kinds.js';
import type { CharacterClass } from '../constraints/characters.js';
import type { Constraints } from '../constraints/constraints.js';
import { countsWholeValue } from './bounds.js';
import { isTerm, type Clause, type Rule, type Subject } from './clauses.js';
import { namedSymbols, type Term } from './lexicon.js';
import type { Quantity } from './quantities.js';
import type { Token } from './tokens.js';

const classesOf: Partial<Record<Term, CharacterClass[]>> = {
  digit: ['digit'],
  letter: ['letter'],
  upper: ['upper'],
  lower: ['lower'],
  'mixed-case': ['upper', 'lower'],
  alphanumeric: ['letter', 'digit'],
  symbol: ['symbol'],
  space: ['space'],
  'non-ascii': ['non-ascii'],
};

interface Mention {
  at: number;
  name: CharacterClass;
  count: number;
}

/** Which characters a clause asks for, allows or rules out. */
export function readClasses(clause: Clause, quantities: readonly Quantity[], subject: Subject): Rule[] {
  const mentions = findMentions(clause, quantities, subject);
  const symbols = listedSymbols(clause);
  const plain: Rule[] = clause.has('ascii') ? [{ reading: { forbids: ['non-ascii'] } }] : [];
  if (clause.has('start', 'end') && mentions.length) return [...plain, ...readEnds(clause, mentions)];
  if (!mentions.length && !symbols) return plain;

  const isPassword = kindOf(subject.type) === 'password';
  const wanted = mentions.filter(({ at }) => !clause.negates(at));
  // "Must be numeric" and "must be lower case" speak of the whole value, where "must have a digit" speaks of a part.
  const isWhole =
    !isPassword &&
    !clause.has('contain', 'at-least') &&
    wanted.length > 0 &&
    wanted.every(({ at }) => !quantities.some(({ unitAt }) => unitAt === at));
  if (clause.has('only') || isWhole) {
    const allowed = onlyThese(clause.has('not') ? mentions : wanted, symbols, clause.has('only'));
    // "Cannot be entirely numeric" asks for something else too; "cannot contain anything other than digits" does not.
    const other: Constraints = { needs: { [mentions.some(({ name }) => name === 'digit') ? 'letter' : 'digit']: 1 } };
    const parts: Constraints = { needs: Object.fromEntries(wanted.map(({ name }) => [name, 1])) };
    return [
      ...plain,
      clause.has('not')
        ? { reading: other, opposite: allowed }
        : { reading: allowed, opposite: clause.has('only') ? other : parts },
    ];
  }

  const rules = mentions.map(({ at, name, count }): Rule => {
    const needs: Constraints = {
      needs: { [name]: count },
      ...(name === 'symbol' && symbols.length > 1 && { symbols }),
    };
    const forbids: Constraints = name === 'symbol' && symbols ? { excludes: Array.from(symbols) } : { forbids: [name] };
    return clause.negates(at) && !clause.has('at-least')
      ? { reading: forbids, opposite: needs }
      : { reading: needs, opposite: forbids };
  });
  if (symbols && !mentions.some(({ name }) => name === 'symbol') && clause.has('contain', 'not', 'no')) {
    const excludes: Constraints = { excludes: Array.from(symbols) };
    const includes: Constraints = symbols.length > 1 ? { needs: { symbol: 1 }, symbols } : { contains: [symbols] };
    rules.push(
      clause.has('not', 'no') ? { reading: excludes, opposite: includes } : { reading: includes, opposite: excludes },
    );
  }
  return [...plain, ...rules];
}

function findMentions(clause: Clause, quantities: readonly Quantity[], subject: Subject): Mention[] {
  const { tokens } = clause;
  return tokens.flatMap((token, at) => {
    if (token.is !== 'term') return [];
    const quantity = quantities.find(({ unitAt }) => unitAt === at);
    if (quantity && token.term === 'digit' && countsWholeValue(quantity, clause, subject) && !clause.has('only'))
      return [];
    // In "lettre majuscule" and "lowercase letters" the noun adds nothing.
    const isCased = [tokens[at - 1], tokens[at + 1]].some(neighbour => isTerm(neighbour, 'upper', 'lower'));
    if (token.term === 'letter' && isCased) return [];
    const counted =
      quantity?.token.is === 'number' && quantity.comparison !== 'at-most' && !quantity.inRange
        ? quantity.token.value
        : 1;
    const count =
      token.term === 'alphanumeric' ? 1 : Math.max(1, counted + Number(quantity?.comparison === 'more-than'));
    return (classesOf[token.term] ?? []).map(name => ({ at, name, count }));
  });
}

/** The symbols that a clause names or shows: "hyphens", "@/./+/-/_", "(!@#$)". */
function listedSymbols({ tokens }: Clause): string {
  const shown = (token: Token): string => {
    if (token.is === 'term')
      return token.term in namedSymbols ? namedSymbols[token.term as keyof typeof namedSymbols] : '';
    if (token.is === 'quote') return /^[^\p{L}\d]+$/u.test(token.text) ? token.text.replaceAll(' ', '') : '';
    if (token.is !== 'symbols') return '';
    return /^.(?:\/.)+$/.test(token.text)
      ? token.text.replace(/(.)\//g, '$1')
      : token.text.replace(/^[([:]+|[)\]]+\.?$|['"]/g, '');
  };
  return [...new Set(tokens.map(shown).join(''))].join('');
}

function onlyThese(mentions: readonly Mention[], symbols: string, isExplicit: boolean): Constraints {
  const allowed = new Set(mentions.map(({ name }) => name));
  const isOnlyCase = !isExplicit && !symbols && [...allowed].every(name => name === 'upper' || name === 'lower');
  const forbids: CharacterClass[] = isOnlyCase
    ? []
    : (['digit', 'space', 'symbol'] as const).filter(name => !allowed.has(name));
  if (allowed.has('upper') !== allowed.has('lower')) forbids.push(allowed.has('upper') ? 'lower' : 'upper');
  else if (!allowed.has('letter') && !allowed.has('upper')) forbids.push('letter');
  return symbols ? { forbids: forbids.filter(name => name !== 'symbol'), symbols } : { forbids };
}

/** "Must start with a letter and contain only …": the first class goes with the end, and the rest are read apart. */
function readEnds(clause: Clause, mentions: readonly Mention[]): Rule[] {
  const rules: Rule[] = [];
  const used = new Set<Mention>();
  for (const [at, token] of clause.tokens.entries()) {
    if (!isTerm(token, 'start', 'end')) continue;
    const mention =
      (clause.verbs === 'before' ? mentions.find(other => other.at > at) : mentions.findLast(other => other.at < at)) ??
      mentions[0];
    if (!mention) continue;
    used.add(mention);
    const key = isTerm(token, 'start') ? 'firstCharacter' : 'lastCharacter';
    const [it, other]: Constraints[] = [
      { [key]: mention.name },
      { [key]: mention.name === 'letter' ? 'digit' : 'letter' },
    ];
    rules.push(clause.has('not') ? { reading: other ?? {}, opposite: it } : { reading: it ?? {}, opposite: other });
  }
  const only = clause.indexOf('only');
  const rest = mentions.filter(mention => !used.has(mention));
  if (only >= 0 && rest.length) rules.push({ reading: onlyThese(mentions, listedSymbols(clause), true) });
  return rules;
}
