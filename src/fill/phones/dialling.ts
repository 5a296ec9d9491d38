// What a screen says of the dialling code under which its app will read a phone number.
import { getCountries, getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js/max';
import type { Field } from '../../context/fields/field.js';
import type { Form } from '../../context/forms/form.js';
import { asciiDigits } from '../../context/language/words.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { onSameLine } from '../../screen/bounds.js';
import { memoize } from '../../support/once.js';
import { standsAlone } from '../../support/word-edges.js';
import type { Constraints } from '../constraints/constraints.js';
import { phoneData } from './ranges.js';
import { diallingCodes } from './reach.js';

export interface Dialling {
  /** Without its plus. Undefined where nothing tells. */
  code: string | undefined;
  /** The code stands outside the field, and is not to be typed into it. */
  isApart: boolean;
}

export interface Evidence {
  form: Form;
  context: ScreenContext;
  persona: { phones: readonly string[] };
  constraints: Constraints;
  /** What the app has said of the field. */
  messages: readonly string[];
  /** What is to be typed into another field, if that is decided. */
  valueOf: (field: Field) => string | undefined;
}

/** Turkish and Mexican apps write their numbers so too, so it counts only in English. */
const northAmericanShape = /^\([\d#]{3}\) ?[\d#]{3}-[\d#]{4}$/;

export function diallingOf(field: Field, evidence: Evidence): Dialling {
  const { form, context, persona, constraints, messages, valueOf } = evidence;
  const { language } = context.reader;
  const picker = form.fields.find(({ type }) => type === 'phone/country-code');
  if (picker) {
    // A list may not have what is chosen for it, so only what it shows counts.
    const typed = picker.widget.role === 'text-field' ? valueOf(picker) : undefined;
    return { code: shownCode(typed ?? picker.value, language), isApart: true };
  }
  const beside = context.layout
    .captionsAround(field.widget)
    .filter(({ widget, text }) => onSameLine(widget.bounds, field.widget.bounds) && !/\d{5}|\d \d/.test(text))
    .map(({ text }) => text);
  const apart = theOnly([field.prefix, ...beside].flatMap(text => codeIn(text) ?? flagIn(text) ?? []));
  if (apart ?? field.prefix.startsWith('+')) return { code: apart, isApart: true };

  const shapes = [...(constraints.prefixes ?? []), constraints.mask ?? '', constraints.example ?? ''];
  const countries = form.fields.filter(({ type }) => type === 'country').map(({ value }) => value);
  const code =
    shapes.map(codeIn).find(Boolean) ??
    // "Must start with 62" means the code only in Indonesia, and a single digit may be any number's first.
    constraints.prefixes?.find(prefix => prefix.length > 1 && prefix === homeCodeOf(persona)) ??
    theOnly([field.label, field.placeholder, field.helper, ...messages].flatMap(text => namedIn(text, language))) ??
    theOnly(countries.flatMap(text => namedIn(text, language))) ??
    (language === 'en' && shapes.some(shape => northAmericanShape.test(shape)) ? '1' : undefined);
  return { code, isApart: false };
}

export function homeCodeOf({ phones: [phone = ''] }: Evidence['persona']): string {
  return codeIn(phone) ?? '';
}

/** The code of a picker that shows "+44", "44", a flag or a country's name. */
export function shownCode(text: string, language: string): string | undefined {
  return codeIn(text.replace(/^(?:00)?(?=\d)/, '+')) ?? flagIn(text) ?? theOnly(namedIn(text, language));
}

function codeIn(text: string): string | undefined {
  const digits = /\+ ?(\d+)/.exec(asciiDigits(text))?.[1];
  // No code is the start of another.
  return digits === undefined ? undefined : diallingCodes().find(code => digits.startsWith(code));
}

function flagIn(text: string): string | undefined {
  const [flag = ''] = /\p{Regional_Indicator}{2}/u.exec(text) ?? [];
  // The low half of each of a flag's two characters counts through the alphabet.
  const region = String.fromCharCode(...[1, 3].map(at => flag.charCodeAt(at) - '🇦'.charCodeAt(1) + 65));
  return isSupportedCountry(region) ? getCountryCallingCode(region) : undefined;
}

function namedIn(text: string, language: string): string[] {
  const named = (text ? countryNames(language) : []).filter(({ name }) => {
    const at = text.indexOf(name);
    return at >= 0 && standsAlone(text, at, at + name.length);
  });
  return named.map(({ code }) => code);
}

const countryNames = memoize(language => {
  const names = new Intl.DisplayNames([language], { type: 'region' });
  return getCountries().flatMap(region =>
    [names.of(region) ?? region, ...(phoneData().countries[region] ?? [])].map(name => ({
      name,
      code: getCountryCallingCode(region),
    })),
  );
});

function theOnly(codes: readonly string[]): string | undefined {
  return new Set(codes).size === 1 ? codes[0] : undefined;
}
