import { isTemporal } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import type { Clause, Rule } from './clauses.js';
import type { Quantity } from './quantities.js';
import { holdsNumber, type Subject } from './subject.js';
import { inequalities, type Term } from './terms.js';
import { isTerm } from './token.js';

/** The rules that one word states, each with what it means when negated. */
type Table = Partial<Record<Term, [stated: Constraints, negated?: Constraints]>>;

/** Old enough in every country. */
const adultAge = 21;

const numberRules: Table = {
  integer: [{ maxDecimals: 0 }],
  positive: [{ above: 0 }],
  negative: [{ below: 0 }, { min: 0 }],
  even: [{ step: 2 }],
  odd: [{ odd: true }],
};

const dateRules: Table = {
  future: [{ minDaysAhead: 1 }, { maxDaysAhead: 0 }],
  past: [{ maxDaysAhead: -1 }, { minDaysAhead: 1 }],
  weekday: [{ weekdaysOnly: true }],
  adult: [{ maxDaysAhead: -Math.ceil(adultAge * 365.25) }],
};

/** The rules that need no number: "whole", "positive", "in the future", "no repeats". */
export function readNamedRules(clause: Clause, quantities: readonly Quantity[], { type, refused }: Subject): Rule[] {
  if (refused === undefined && !clause.isDemand && !clause.has('only', 'no') && clause.holds('word')) return [];
  if (isTemporal(type)) return type === 'time' || quantities.length ? [] : readDateRules(clause, refused !== undefined);
  const rules: Rule[] = [];
  if (clause.has('no-runs')) rules.push({ reading: { noRuns: true } });
  if (clause.has('full-name') && refused && !refused.includes(' ')) rules.push({ reading: { minWords: 2 } });
  if (clause.has('adult') && type === 'age' && !quantities.length) rules.push({ reading: { min: adultAge } });
  const namesHouse = clause.tokens.some(token => token.is === 'name' && token.type === 'street/house-number');
  if (type === 'street' && namesHouse && refused && !/\d/.test(refused))
    rules.push({ reading: { needs: { digit: 1 } } });
  const countryCode = clause.tokens.findIndex(token => token.is === 'name' && token.type === 'phone/country-code');
  if (type === 'phone' && countryCode >= 0)
    rules.push(clause.rule(countryCode, { prefixes: ['+'] }, { notPrefixes: ['+'] }));
  if (!holdsNumber(type) && type !== 'other') return rules;
  if (clause.has('decimals') && clause.has('not', 'must-not', 'no') && !quantities.length)
    rules.push({ reading: { maxDecimals: 0 } });
  const zero = quantities.find(({ token, comparison }) => token.is === 'number' && !token.value && !comparison);
  if (zero && clause.negates(zero.at)) return [...rules, { reading: { above: 0 } }];
  return [...rules, ...lookUp(clause, clause.has('positive') ? { ...numberRules, negative: [{}] } : numberRules)];
}

function lookUp(clause: Clause, table: Table): Rule[] {
  return clause.tokens.flatMap((token, at): Rule[] => {
    const [stated, negated] = (token.is === 'term' && table[token.term]) || [];
    if (!stated) return [];
    return [negated ? clause.rule(at, stated, negated) : { reading: stated }];
  });
}

function readDateRules(clause: Clause, isComplaint: boolean): Rule[] {
  // "That date has passed" names the fault. Today breaks both readings, so the refused value cannot tell.
  const namesFault = isComplaint && !clause.isNegated && !clause.has('only', 'no');
  const named = lookUp(clause, dateRules).map(({ reading, opposite }) =>
    namesFault && opposite ? { reading: opposite, opposite: reading } : { reading, opposite },
  );
  // "A week's notice".
  const period = clause.has('weeks') ? 7 : clause.has('months') ? 31 : 0;
  if (isComplaint && period && clause.has('future') && !clause.has('at-most', 'more-than'))
    return [{ reading: { minDaysAhead: period } }];
  const day = clause.has('tomorrow') ? 1 : clause.has('today') ? 0 : undefined;
  const at = clause.indexOf(...inequalities, 'between');
  if (named.length || day === undefined || at < 0) return named;
  // A day clear of the limit suits "after today" and "today or later" alike.
  const [later, earlier]: [Constraints, Constraints] = [{ minDaysAhead: day + 1 }, { maxDaysAhead: day - 1 }];
  const isLater = isTerm(clause.tokens[at], 'at-least', 'more-than', 'between');
  return [isLater ? clause.rule(at, later, earlier) : clause.rule(at, earlier, later)];
}
