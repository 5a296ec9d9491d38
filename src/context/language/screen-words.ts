import { wordLists } from './word-lists.js';

// prettier-ignore
export const screenWords = wordLists('screens', [
  'negations', 'negativePrefixes', 'negativeParts', 'switchStates', 'saving', 'languagePrefixes', 'timeUnits',
  'timePhrases', 'calendarNames', 'shortMonths', 'dateMarks', 'beforeUnit', 'pounds', 'grams', 'ounces', 'stones', 'feet', 'inches', 'metres', 'buried',
  'iconPrefixes', 'fieldNoise', 'screenEndings', 'participles', 'controlNoise', 'nameNoise', 'classNoise', 'packageNoise', 'hosts', 'introductions', 'browsers',
  'addressBars', 'navigation', 'notNavigation', 'searchClasses', 'appBarIds', 'sheetIds', 'confirmerIds', 'buttonPrefixes',
  'floatingIds', 'generatedIds', 'fieldNouns', 'fieldPairs', 'buriedEndings', 'houseNumberWords', 'toggleIds',
  'iconIds', 'menuOpeners', 'tips', 'advertActivities', 'advertMarks', 'bannerMarks', 'cookieBanners',
  'cookieRefusals', 'cookieAcceptances',
  'picking', 'stars', 'raising', 'lowering', 'adding', 'pressEnter', 'leaving',
  'calculating', 'summing', 'hours', 'months', 'years', 'partsOfSum', 'hourPart', 'minutePart', 'ratings',
]);
