import { categoryOf, kindOf } from '../../context/kinds.js';
import { isTemporal } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import { isTerm, type Clause, type Rule, type Subject } from './clauses.js';
import type { Term } from './lexicon.js';

/** The rules that one word states, each with what it means when negated. */
const wholeRules: Partial<Record<Term, [stated: Constraints, negated?: Constraints]>> = {
  integer: [{ maxDecimals: 0 }],
  positive: [{ above: 0 }],
  negative: [{ below: 0 }, { min: 0 }],
  even: [{ step: 2 }],
  odd: [{ choices: ['3', '5', '7', '1', '9', '11'] }],
  'no-runs': [{ noRuns: true }],
};

const dateRules: typeof wholeRules = {
  future: [{ minDaysAhead: 1 }, { maxDaysAhead: 0 }],
  past: [{ maxDaysAhead: -1 }, { minDaysAhead: 1 }],
  weekday: [{ weekdaysOnly: true }],
  adult: [{ maxDaysAhead: -7671 }],
};

export function readNamedRules(clause: Clause, hasNumbers: boolean, { type, refused }: Subject): Rule[] {
  const isDate = isTemporal(type) && type !== 'time';
  const table = isDate && !hasNumbers ? dateRules : isDate ? {} : wholeRules;
  const rules = clause.tokens.flatMap((token, at): Rule[] => {
    const [stated, negated] = (token.is === 'term' && table[token.term]) || [];
    if (!stated) return [];
    return [
      negated && clause.negates(at) ? { reading: negated, opposite: stated } : { reading: stated, opposite: negated },
    ];
  });
  if (isDate && !rules.length) rules.push(...relativeToToday(clause));
  if (clause.has('adult') && type === 'age') rules.push({ reading: { min: 21 } });
  if (clause.has('full-name') && refused && !refused.includes(' ')) rules.push({ reading: { minWords: 2 } });
  if (clause.has('decimals') && clause.has('not', 'no') && !hasNumbers) rules.push({ reading: { maxDecimals: 0 } });
  const isCountable = categoryOf(type) === 'numeric' || kindOf(type) === 'other' || refused !== undefined;
  return isCountable ? rules : rules.filter(({ reading }) => reading.noRuns);
}

/** "Must be after today", "today or later". */
function relativeToToday(clause: Clause): Rule[] {
  const day = clause.has('tomorrow') ? 1 : clause.has('today') ? 0 : undefined;
  const at = clause.tokens.findIndex(token => isTerm(token, 'at-least', 'at-most', 'more-than', 'less-than'));
  if (day === undefined || at < 0) return [];
  const token = clause.tokens[at];
  const isStrict = isTerm(token, 'more-than', 'less-than');
  const [later, earlier]: [Constraints, Constraints] = [{ minDaysAhead: day + 1 }, { maxDaysAhead: day - 1 }];
  const isLater = isTerm(token, 'at-least', 'more-than') !== (isStrict && clause.negates(at));
  return [isLater ? { reading: later, opposite: earlier } : { reading: earlier, opposite: later }];
}
