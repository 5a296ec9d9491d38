// Whether a phone number can be somebody's, going by libphonenumber's numbering plans.
import { getCountries, getCountryCallingCode, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { LRUCache } from 'lru-cache';
import { asciiDigits } from '../../context/language/words.js';
import { once } from '../../support/once.js';
import { isReserved } from './ranges.js';

export const diallingCodes = once(() => [...new Set(getCountries().map(region => getCountryCallingCode(region)))]);

// A check against every plan takes milliseconds, and a form's numbers are checked on each of its screens.
const takenAnywhere = new LRUCache<string, boolean>({
  max: 5000,
  memoMethod: digits => diallingCodes().some(code => isTakenUnder(code, digits)),
});

export function digitsOf(text: string): string {
  return asciiDigits(text).replace(/\D/g, '');
}

/**
 * An app may read a number as international, or drop its plus and its leading zeros and put a dialling code before it.
 * With no `code`, that may be any country's.
 */
export function reachesNobody(text: string, code: string | undefined): boolean {
  const digits = digitsOf(text);
  // Emergency and service numbers are in no plan.
  if (digits.length >= 3 && digits.length <= 6 && !/^00\d\d/.test(digits)) return false;
  if (code === undefined) return !takenAnywhere.memo(digits) && !isTaken(`+${digits.replace(/^00/, '')}`);
  const isInternational =
    /^\D*\+/.test(text) || digits.startsWith('00') || (code.length > 1 && digits.startsWith(code));
  return !isTakenUnder(code, digits) && !(isInternational && isTaken(`+${digits.replace(/^00/, '')}`));
}

/** Whether a number is set aside for fiction in some country, as it is written there. */
export function isReservedSomewhere(text: string): boolean {
  const digits = digitsOf(text).replace(/^0/, '');
  return ['', ...diallingCodes()].some(code => isReserved(`+${code}${digits}`));
}

function isTakenUnder(code: string, digits: string): boolean {
  return [...new Set([digits, digits.replace(/^0+/, '')])].some(national => isTaken(`+${code}${national}`));
}

function isTaken(international: string): boolean {
  const phone = parsePhoneNumberFromString(international);
  return phone !== undefined && phone.isValid() && !isReserved(phone.number);
}
