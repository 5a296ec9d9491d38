import { isoDate, isoTime, parseMoment } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import type { Clause } from './clauses.js';
import type { Quantity } from './quantities.js';
import type { Subject } from './subject.js';
import type { Comparison, Term } from './terms.js';

/** What a number asks of a value under each comparison. */
export type Bound = (comparison: Comparison) => Constraints;

const daysIn: Partial<Record<Term, number>> = { years: 365.25, months: 30.44, weeks: 7, days: 1, hours: 1 / 24 };
const longestSpan = 50_000;

/** The bound that a date, a time, a year or a span of time sets on a date or a time. */
export function periodBound({ token, unit }: Quantity, clause: Clause, { type, calendar }: Subject): Bound | undefined {
  if (token.is === 'moment') return momentBound(token.iso);
  const { value } = token;
  if (!Number.isInteger(value) || value < 0) return undefined;
  if (type === 'time') return value < 24 && !unit ? momentBound(`${String(value).padStart(2, '0')}:00`) : undefined;
  if (value >= 1800 && value <= 2200)
    return sided(
      beyond => ({ earliest: `${value + beyond}-01-01` }),
      beyond => ({ latest: `${value - beyond}-12-31` }),
    );
  if (type === 'birth-date/year') {
    const year = calendar.today.year() - value;
    return sided(
      beyond => ({ max: year - 1 - beyond }),
      beyond => ({ min: year + beyond }),
    );
  }
  const perUnit = daysIn[unit ?? (type === 'birth-date' ? 'years' : 'other-unit')];
  if (!perUnit || value * perUnit > longestSpan) return undefined;
  const fewest = (beyond: number): number => Math.ceil((value + beyond) * perUnit);
  const most = (beyond: number): number => Math.floor(value * perUnit) - beyond;
  return type === 'birth-date' || clause.has('past')
    ? sided(
        beyond => ({ maxDaysAhead: -fewest(beyond) }),
        beyond => ({ minDaysAhead: -most(beyond) }),
      )
    : sided(
        beyond => ({ minDaysAhead: fewest(beyond) }),
        beyond => ({ maxDaysAhead: most(beyond) }),
      );
}

function momentBound(iso: string): Bound {
  const [format, unit] = iso.includes(':') ? ([isoTime, 'minute'] as const) : ([isoDate, 'day'] as const);
  const shifted = (by: number): string => parseMoment(iso, format)?.add(by, unit).format(format) ?? iso;
  return sided(
    beyond => ({ earliest: shifted(beyond) }),
    beyond => ({ latest: shifted(-beyond) }),
  );
}

/** `beyond` is 1 where the comparison leaves the limit itself out, and else 0. */
function sided(lower: (beyond: number) => Constraints, upper: (beyond: number) => Constraints): Bound {
  return comparison => {
    if (comparison === 'at-least' || comparison === 'more-than') return lower(Number(comparison === 'more-than'));
    return comparison === 'at-most' || comparison === 'less-than' ? upper(Number(comparison === 'less-than')) : {};
  };
}
