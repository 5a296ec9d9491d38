import { categoryOf, kindOf, type FieldType } from '../../context/kinds.js';
import { codeValues } from './codes.js';
import { geographyValues } from './geography.js';
import { identityValues } from './identity.js';
import { numberValues } from './numbers.js';
import type { Generators, Occasion } from './occasion.js';
import { isHarmless } from './harmless.js';
import { phoneValues } from './phones.js';
import { searchQueries } from './search.js';
import { textValues } from './texts.js';

const generators: Generators = {
  ...identityValues,
  ...phoneValues,
  ...geographyValues,
  ...numberValues,
  ...codeValues,
  ...textValues,
};

export interface Naturals {
  values: string[];
  /** Completes "The value is …", where that says more than the field's kind does. */
  origin?: string | undefined;
  /** Only knowledge of the world would give a fitting value. */
  isBlindGuess: boolean;
}

/** What a person would type into a field of this type, before any constraint is applied. */
export function naturalValues(type: FieldType, occasion: Occasion): Naturals {
  const { example } = occasion.constraints;
  const usual =
    type === 'search' ? search(occasion) : { values: generate(type, occasion), isBlindGuess: type === 'other' };
  const samples = example ? fromExample(type, example, occasion) : [];
  return samples.length
    ? { values: [...samples, ...usual.values], origin: "after the screen's example", isBlindGuess: false }
    : usual;
}

function generate(type: FieldType, occasion: Occasion): string[] {
  const generator = generators[type] ?? generators[kindOf(type)];
  if (!generator) throw new Error(`There is no generator for ${type}.`);
  return generator(occasion);
}

function search(occasion: Occasion): Naturals {
  const { alternatives, label } = occasion.field;
  const [subject] = alternatives.filter(type => categoryOf(type) === 'geography' || type === 'code/isbn');
  const listsTopics = occasion.context.reader
    .read(label)
    .all('topics')
    .some(({ meaning }) => meaning.key !== 'places');
  if (subject && !listsTopics && subject !== 'street')
    return { values: generate(subject, occasion), isBlindGuess: false };
  const { values, origin } = searchQueries(occasion);
  return { values, origin, isBlindGuess: !origin };
}

/** An example is typed as it stands only where it can be nobody's. Elsewhere it lends its shape to our own value. */
function fromExample(type: FieldType, example: string, occasion: Occasion): string[] {
  const kind = kindOf(type);
  if (kind === 'phone') {
    const slots = example.replace(/\D/g, '').length;
    const own = generate(type, occasion).find(phone => phone.replace(/\D/g, '').length === slots);
    const digits = Array.from(own?.replace(/\D/g, '') ?? '');
    return own ? [example.replace(/\d/g, () => digits.shift() ?? '')] : [];
  }
  const isOwn =
    categoryOf(type) === 'identity'
      ? kind !== 'code' && kind !== 'job-title'
      : ['street', 'city', 'region', 'country'].includes(kind);
  if (isOwn || !isHarmless(example) || type === 'code/iban' || type === 'number/account') return [];
  // Two ends of a range may well show the same example.
  if (
    occasion.field.end &&
    occasion.form.fields.some(other => other !== occasion.field && other.placeholder === occasion.field.placeholder)
  )
    return [];
  if (categoryOf(type) === 'numeric')
    return /\d+(?:[.,]\d+)?/.exec(example.replace(/,(?=\d{3})/g, ''))?.filter(number => Number(number) !== 0) ?? [];
  const sameShape = (text: string): string => text.replace(/\d/g, '0').replace(/\p{L}/gu, 'A');
  if (kind === 'postal-code' && generate(type, occasion).some(own => sameShape(own) === sameShape(example))) return [];
  return [example, example.replace(/\d(?=\D*$)/, digit => String((Number(digit) + 1) % 10))];
}
