import {
  getCountries,
  getCountryCallingCode,
  getExampleNumber,
  parsePhoneNumberWithError,
} from 'libphonenumber-js/max';
import examples from 'libphonenumber-js/mobile/examples';
import { Random } from '../../support/random.js';
import { homeCodeOf, shownCode } from '../phones/dialling.js';
import { phoneData } from '../phones/ranges.js';
import { reachesNobody } from '../phones/reach.js';
import { allLocales } from './locale.js';
import type { Generators, Occasion } from './occasion.js';
import { drawPhone } from './persona.js';

const areaCodeLength = 3;

export const phoneValues: Generators = {
  phone: occasion => {
    const numbers = phoneNumbers(occasion);
    const hasAreaCode = occasion.form.fields.some(({ type }) => type === 'phone/area-code');
    return hasAreaCode ? numbers.slice(0, 1).map(number => number.slice(areaCodeLength)) : numbers;
  },
  'phone/area-code': occasion =>
    phoneNumbers(occasion)
      .slice(0, 1)
      .map(number => number.slice(0, areaCodeLength)),
  'phone/country-code': ({ field, context, persona }) => {
    const code = shownCode(field.value, context.reader.language) ?? homeCodeOf(persona);
    return [`+${code}`, code];
  },
};

/** Bare national digits suit masks and keypads best. The other ways of writing it are for apps that refuse those. */
function phoneNumbers({ persona, field, form, dialling }: Occasion): string[] {
  const { code, isApart } = dialling();
  // The same on every form, since an app may know its user by it.
  const random = new Random(persona.username, 'phone');
  const isSplit = form.fields.some(({ type }) => type === 'phone/area-code');
  const wantsCode = !isApart && !isSplit && /(?:^|\s)\+\d/.test(field.placeholder);
  const anywhere = phoneData().anywhere.map(pattern => drawPhone(pattern, random));
  const isFull = (number: string): boolean => number.startsWith('+');
  if (code === undefined) {
    const full = isApart ? [] : anywhere.filter(isFull);
    const spaced = full.map(number => parsePhoneNumberWithError(number).formatInternational());
    const usable = anywhere.filter(number => !isApart || !isFull(number));
    return [...new Set([...(wantsCode ? full : []), ...usable, ...spaced])];
  }

  const ranges = allLocales().flatMap(({ phones }) => phones.map(pattern => drawPhone(pattern, random)));
  const own = [...persona.phones, ...ranges].filter(number => number.startsWith(`+${code}`));
  const written = (own.length ? own : outsidePlan(code, random)).map(international => {
    const phone = parsePhoneNumberWithError(international);
    const national = isApart || isSplit ? phone.nationalNumber : phone.formatNational().replace(/\D/g, '');
    const forms = wantsCode ? [international, national] : [national, international];
    return [
      ...forms,
      phone.nationalNumber,
      phone.formatNational(),
      phone.formatInternational(),
      international.slice(1),
    ];
  });
  return [...new Set([...written.flatMap(forms => forms.slice(0, 2)), ...written.flat(), ...anywhere])];
}

/** As long as a mobile number of the country, and with the same first digit if its plan has a gap there. */
function outsidePlan(code: string, random: Random): string[] {
  const region = getCountries().find(region => getCountryCallingCode(region) === code);
  const example = (region && getExampleNumber(region, examples)?.nationalNumber) ?? '';
  const end = random.digits(2);
  for (const first of example.charAt(0) + '123456789')
    for (const second of '0123456789') {
      const national = `${first}${second}`.padEnd(example.length - end.length, '0') + end;
      if (reachesNobody(national, code) && reachesNobody(`+${code}${national}`, code)) return [`+${code}${national}`];
    }
  return [];
}
