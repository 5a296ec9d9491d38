import { screenWords } from '../../context/language/screen-words.js';
import { pattern } from '../../context/language/word-lists.js';
import type { Locale } from './locale.js';
import type { Generators, Occasion } from './occasion.js';

type Place = Locale['places'][number];

/** Home, except at the far end of a route. */
function places({ persona, field, form }: Occasion): Place[] {
  const isRoute = field.type.startsWith('place') || form.fields.some(({ end }) => end === 'start');
  return field.end === 'finish' && isRoute
    ? [...persona.places.slice(1), ...persona.places.slice(0, 1)]
    : persona.places;
}

export const geographyValues: Generators = {
  street: ({ persona: { locale, houseNumber }, form }) => {
    const hasOwnNumber = form.fields.some(({ type }) => type === 'street/house-number');
    return [
      hasOwnNumber
        ? locale.street.replace(pattern`,? ?(?:${screenWords.houseNumberWords} )?\{number\} ?`, '')
        : locale.street.replace('{number}', houseNumber),
      `${houseNumber} Example Street`,
    ];
  },
  'street/line-2': ({ persona }) => [persona.locale.flat.replace('{number}', '4'), '4'],
  'street/house-number': ({ persona }) => [persona.houseNumber],
  city: occasion => places(occasion).map(({ city }) => city),
  region: occasion => places(occasion).flatMap(({ region, regionCode }) => [region, regionCode ?? region]),
  'postal-code': occasion => places(occasion).flatMap(({ postcode }) => [postcode, postcode.replace(/[ -]/, '')]),
  country: ({ persona: { locale } }) => [locale.country, locale.region],
  place: occasion => places(occasion).map(({ city }) => city),
  'place/airport': occasion => places(occasion).flatMap(({ airport, city }) => [airport, city]),
  coordinate: occasion => places(occasion).map(({ at }) => at),
  'coordinate/latitude': occasion => places(occasion).map(({ at }) => at.replace(/,.*/, '')),
  'coordinate/longitude': occasion => places(occasion).map(({ at }) => at.replace(/.*, /, '')),
};
