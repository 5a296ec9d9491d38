import { wordLists } from '../../../context/language/word-lists.js';

// prettier-ignore
export const readingWords = wordLists('reading', [
  'small', 'light', 'vague', 'denying', 'afterDenial', 'affirming', 'turning', 'arranging', 'inexact', 'beforeOther',
  'withinName', 'halfDay', 'withinDay', 'doneEndings', 'irregular', 'self', 'dating', 'calling', 'endings', 'without', 'periods',
]);
