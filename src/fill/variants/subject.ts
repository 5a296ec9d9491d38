import { kindOf, type FieldType } from '../../context/kinds.js';
import type { Random } from '../../support/random.js';
import { defaultFormat, isoDate, isoTime, isTemporal, parseMoment, type Calendar } from '../constraints/calendar.js';
import { boundsNumber, boundsPeriod, meets, numberIn } from '../constraints/check.js';
import { merge, type Constraints } from '../constraints/constraints.js';
import { solve } from '../constraints/solve.js';
import { isHarmless } from '../values/harmless.js';
import { isNumber, isWellFormed, limitsOf } from './kind-rules.js';

export type Rule = keyof Constraints;

/** A value that may become a variant. */
export interface Probe {
  value: string;
  probes: Rule;
  reason: string;
}

/** Any other digits in these might be somebody's. */
const assignedNumbers = ['phone', 'card-number', 'number/account', 'code/iban', 'code/tax-id', 'code/document'];

export function without(constraints: Constraints, ...rules: string[]): Constraints {
  return Object.fromEntries(Object.entries(constraints).filter(([rule]) => !rules.includes(rule)));
}

/** A field as something to vary: all that its values must meet, and the judge of what a value breaks. */
export class Subject {
  /** What is known of the field, over what its type implies. */
  readonly rules: Constraints;
  /** A made-up value that meets them, from which others are derived. */
  readonly natural: string;
  private readonly hasShape: boolean;

  constructor(
    readonly type: FieldType,
    known: Constraints,
    /** Made-up values of the type, the likeliest first. Dates and times are in ISO form. */
    readonly naturals: readonly string[],
    readonly calendar: Calendar,
    readonly random: Random,
  ) {
    const implied = merge(without(limitsOf(type), ...Object.keys(known)), known);
    const isCompatible = meets(this.fit(implied, naturals.slice(0, 8)), implied, calendar);
    const rules = isCompatible ? implied : known;
    this.natural = this.fit(rules, naturals.slice(0, 8));
    const format = rules.format ?? (isTemporal(type) || boundsPeriod(rules) ? this.formatInUse() : undefined);
    this.rules = format ? { ...rules, format } : rules;
    // A code that must start with "G-" is not all digits, whatever other codes are.
    this.hasShape = isWellFormed(this.natural, type);
  }

  /** The value nearest to the given ones that meets the constraints, if any does. */
  fit(constraints: Constraints, naturals: readonly string[] = [this.natural]): string {
    const { type, calendar, random } = this;
    const under = (constraints: Constraints): string =>
      solve({ type, naturals, constraints, isRuledOut: () => false, calendar, random });
    if (type !== 'username') return under(constraints);
    // Cut short, a name without its digits is likely to be somebody's.
    const digit = Math.min(4, (constraints.maxLength ?? Infinity) - 1, constraints.maxDigits ?? Infinity);
    const numbered = under({ ...constraints, needs: { digit, ...constraints.needs } });
    return meets(numbered, constraints, calendar) ? numbered : under(constraints);
  }

  /** What a value breaks. What is no number or date at all is not also out of range. */
  faultsOf(value: string): Rule[] {
    const { rules, calendar, type } = this;
    const { format } = rules;
    if (!value.trim()) return rules.required ? ['required'] : rules.minLength ? ['minLength'] : [];
    const isUnreadableDate = format !== undefined && !parseMoment(value, format);
    const isNoNumber = boundsNumber(rules) && Number.isNaN(numberIn(value));
    const broken = (Object.keys(rules) as Rule[]).filter(rule => {
      const alone: Constraints = { [rule]: rules[rule] };
      if (boundsPeriod(alone) && format)
        return isUnreadableDate ? rule === 'format' : !meets(value, { ...alone, format }, calendar);
      return !(isNoNumber && boundsNumber(alone)) && !meets(value, alone, calendar);
    });
    return isNoNumber || (this.hasShape && !isWellFormed(value, type)) ? [...broken, 'type'] : broken;
  }

  /** False if typing the value might reach somebody. */
  isSafe(value: string, mustWork: boolean): boolean {
    const { type, rules } = this;
    if (assignedNumbers.includes(type)) {
      const digits = digitsOf(value);
      // Zeros belong to nobody, except that 000 is an emergency number.
      const isVoid = /^0*$/.test(digits) ? digits !== '000' : type === 'card-number' && !isWellFormed(value, type);
      return (isVoid && !mustWork) || this.naturals.some(natural => digitsOf(natural) === digits);
    }
    if (isNumber(type) || rules.format || rules.choices?.includes(value)) return true;
    if (type === 'username' && value.length > 1 && !/\d/.test(value) && /\d/.test(this.natural)) return false;
    // Where an app insists on a real domain, the solver makes up a mailbox or a page that nobody has.
    // eslint-disable-next-line fillip/no-words -- Fillip itself writes these into the values that it makes unique.
    if (/\.test\d{6}@|\/example-\d{12}/.test(value)) return true;
    const isDialled = !['code', 'otp', 'pin', 'postal-code', 'password', 'email'].includes(kindOf(type));
    return isHarmless(isDialled ? value : value.replace(/\d{2,}/g, '0'));
  }

  private formatInUse(): string | undefined {
    const usual = defaultFormat(this.type, this.calendar);
    const formats = [usual, usual.replace(/[^a-z]/gi, ''), usual.replace('YYYY', 'YY'), usual.replace('YY', 'YYYY')];
    return [...formats, isoDate, isoTime].find(format => parseMoment(this.natural, format));
  }
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}
