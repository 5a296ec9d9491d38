import { wordLists } from './word-lists.js';

// prettier-ignore
export const effectWords = wordLists('effects', [
  'collections', 'collecting', 'into', 'adding', 'enrolling', 'goingOn', 'totals', 'vague', 'splashes', 'homes', 'upwards',
  'paging', 'nextLinks', 'pages', 'asides', 'alternatives', 'failureOpenings', 'done', 'pastEndings', 'hedges', 'unfilled',
]);
