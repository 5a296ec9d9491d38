import { wordLists } from '../../context/language/word-lists.js';

// prettier-ignore
export const goalWords = wordLists('goals', [
  'sequence', 'preambles', 'notVerbs', 'holding', 'separable', 'particles', 'articles', 'indefinite', 'definite',
  'unspecific', 'every', 'pronouns', 'demonstratives', 'possessives', 'objectPronouns', 'subjectPronouns', 'again',
  'placeholders', 'sorts', 'widgets', 'labels', 'website', 'ordinals', 'ordinalEndings', 'top', 'last', 'meridiems',
  'up', 'down', 'left', 'right', 'enterKey', 'about', 'and', 'as', 'by', 'for', 'from', 'in', 'on', 'to', 'with',
  'using', 'beforeValue', 'beforeName', 'afterName', 'beforeLiteral', 'beforeAmount', 'beforeUrl', 'beforeField',
  'beforeScope', 'beforePlace', 'beforeSubject', 'afterSubject', 'absence', 'plus', 'minus', 'times', 'dividedBy',
]);
