import type { Dayjs } from 'dayjs';
import { z } from 'zod';
import { checksums } from './checksums.js';
import { compareWithBound, parseDate } from './dates.js';
import { count, flag, number, text } from './scalars.js';

// These checks judge what src/fill produces, so they share no code with it.

const expression = z.string().refine(isExpression, 'not a regular expression in Unicode mode');
const dateBound = text.pipe(
  z.string().regex(/^(?:[+-]?\d+|\d{4}-\d\d-\d\d|\d\d:\d\d)$/, 'expected YYYY-MM-DD, HH:mm or a number of days'),
);

export const ruleSchema = z
  .strictObject({
    required: flag,
    empty: flag,
    pattern: expression,
    notPattern: expression,
    min: number,
    max: number,
    step: number.pipe(z.number().positive()),
    oneOf: z.array(text),
    date: z.strictObject({ format: z.string(), from: dateBound.optional(), to: dateBound.optional() }),
    equals: z.string(),
    differsFrom: z.string(),
    greaterThan: z.string(),
    taken: z.union([count, z.array(text)]),
    checksum: z.enum(['luhn', 'iban', 'isbn']),
  })
  .partial()
  .extend({ message: text.default('') })
  .refine(rule => Object.keys(rule).length > 1, 'a rule needs a check');

export type Rule = z.infer<typeof ruleSchema>;

export interface RuleContext {
  today: Dayjs;
  /** The field being judged. */
  fieldId: string;
  valueOf(fieldId: string): string;
  dateFormatOf(fieldId: string): string | undefined;
  /** Whether the value is among the first so many that this field was offered. */
  isTaken(value: string, refusals: number): boolean;
}

/** An empty value passes everything but `required` and `equals`, as an optional field does. */
export function passes(rule: Rule, value: string, context: RuleContext): boolean {
  if (rule.required && !value.trim()) return false;
  if (rule.equals !== undefined && value !== context.valueOf(rule.equals)) return false;
  if (!value) return true;
  return (
    !rule.empty &&
    passesAsText(rule, value) &&
    passesAsNumber(rule, parseNumber(value)) &&
    (!rule.date || passesAsDate(rule.date, value, context.today)) &&
    (rule.differsFrom === undefined || value !== context.valueOf(rule.differsFrom)) &&
    (rule.greaterThan === undefined || exceeds(value, rule.greaterThan, context)) &&
    !(typeof rule.taken === 'number' ? context.isTaken(value, rule.taken) : rule.taken?.includes(value))
  );
}

function passesAsText({ pattern, notPattern, oneOf, checksum }: Rule, value: string): boolean {
  return (
    (pattern === undefined || new RegExp(`^(?:${pattern})$`, 'u').test(value)) &&
    (notPattern === undefined || !new RegExp(notPattern, 'u').test(value)) &&
    (oneOf === undefined || oneOf.includes(value)) &&
    (checksum === undefined || checksums[checksum](value.replace(/[ -]/g, '')))
  );
}

function passesAsNumber({ min, max, step }: Rule, amount: number): boolean {
  const steps = step === undefined ? 0 : amount / step;
  return (
    (min === undefined || amount >= min) &&
    (max === undefined || amount <= max) &&
    Math.abs(steps - Math.round(steps)) < 1e-6
  );
}

function passesAsDate({ format, from, to }: NonNullable<Rule['date']>, value: string, today: Dayjs): boolean {
  const date = parseDate(value, format);
  return (
    date !== undefined &&
    (from === undefined || compareWithBound(date, format, from, today) >= 0) &&
    (to === undefined || compareWithBound(date, format, to, today) <= 0)
  );
}

function exceeds(value: string, otherId: string, context: RuleContext): boolean {
  const format = context.dateFormatOf(context.fieldId);
  const magnitude = (written: string, dateFormat: string | undefined): number =>
    dateFormat ? Number(parseDate(written, dateFormat)) : parseNumber(written);
  const other = magnitude(context.valueOf(otherId), format && (context.dateFormatOf(otherId) ?? format));
  // What is wrong with the other field is for its own rules to say.
  return Number.isNaN(other) || magnitude(value, format) > other;
}

/** A point or a comma is the decimal mark. NaN for anything else, which then fails every comparison. */
function parseNumber(value: string): number {
  return /^[+-]?(?:\d*[.,])?\d+$/.test(value) ? Number(value.replace(',', '.')) : Number.NaN;
}

function isExpression(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
}
