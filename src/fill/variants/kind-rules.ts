import { categoryOf, kindOf, type FieldType } from '../../context/kinds.js';
import { isTemporal } from '../constraints/calendar.js';
import { numberIn } from '../constraints/check.js';
import type { Constraints } from '../constraints/constraints.js';

export type ByType<T> = Partial<Record<FieldType, T>>;

const whole = (min: number, max: number): Constraints => ({ min, max, maxDecimals: 0 });

/** By exact type: a birth year is no birth date. */
const limits: ByType<Constraints> = {
  email: { maxLength: 254 },
  age: whole(0, 120),
  'birth-date': { maxDaysAhead: 0 },
  'birth-date/day': whole(1, 31),
  'birth-date/month': whole(1, 12),
  'date/day': whole(1, 31),
  'date/month': whole(1, 12),
  'card-expiry/month': whole(1, 12),
  'card-cvc': { minLength: 3, maxLength: 4 },
  'time/hour': whole(0, 23),
  'time/minute': whole(0, 59),
  'coordinate/latitude': { min: -90, max: 90 },
  'coordinate/longitude': { min: -180, max: 180 },
  port: whole(1, 65_535),
  percent: { min: 0, max: 100 },
  amount: { min: 0 },
  quantity: { min: 0 },
  weight: { above: 0 },
  height: { above: 0 },
  'number/duration': { min: 0 },
  'number/distance': { min: 0 },
};

/** What holds of a type unless the app says otherwise. */
export function limitsOf(type: FieldType): Constraints {
  return limits[type] ?? {};
}

export function isNumber(type: FieldType): boolean {
  if (isTemporal(type) || type === 'number/account') return false;
  return categoryOf(type) === 'numeric' || /^(?:birth-date|card-expiry|coordinate)\//.test(type);
}

const name = /^\p{L}[\p{L}\p{M} '’.-]*$/u;
const octet = String.raw`(?:25[0-5]|2[0-4]\d|1?\d?\d)`;
const domain = String.raw`(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z]{2,}`;
const address = String.raw`${octet}(?:\.${octet}){3}`;
const wholly = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'i');

const shapes: ByType<{ test(value: string): boolean }> = {
  email: wholly(String.raw`[\w+'-]+(?:\.[\w+'-]+)*@${domain}`),
  url: wholly(String.raw`(?:[a-z]+://)?(?:${domain}|${address})(?::\d{1,5})?(?:[/?#]\S*)?`),
  host: wholly(`${domain}|${address}`),
  'host/domain': wholly(domain),
  'host/ip': wholly(address),
  'full-name': name,
  'first-name': name,
  'last-name': name,
  city: /\p{L}/u,
  region: /\p{L}/u,
  country: /\p{L}/u,
  'postal-code': /^(?=.*\d)[A-Z\d][A-Z\d -]+$/i,
  phone: /^\+?(?:[ ().-]*\d){4,15}$/,
  'phone/country-code': /^\+?\d{1,3}$/,
  'phone/area-code': /^\d{2,5}$/,
  otp: /^\d+$/,
  pin: /^\d+$/,
  'card-cvc': /^\d+$/,
  'card-number': { test: value => /^(?: ?\d){12,19}$/.test(value) && passesLuhn(value.replaceAll(' ', '')) },
  'number/account': /^\d+$/,
  'code/iban': /^[A-Z]{2}\d\d[A-Z\d ]{11,38}$/,
  'code/mac': /^[\da-f]{2}(?:[:-][\da-f]{2}){5}$/i,
  'code/uuid': /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
};

export function isWellFormed(value: string, type: FieldType): boolean {
  if (isNumber(type)) return !Number.isNaN(numberIn(value));
  return (shapes[type] ?? shapes[kindOf(type)])?.test(value) ?? true;
}

function passesLuhn(digits: string): boolean {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const terms = Array.from(digits, (digit, at) => ((digits.length - at) % 2 ? Number(digit) : doubled[Number(digit)]));
  return terms.reduce((sum: number, term = 0) => sum + term, 0) % 10 === 0;
}
