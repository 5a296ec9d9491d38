import { wordLists } from '../../context/language/word-lists.js';

// prettier-ignore
export const goalWords = wordLists('goals', [
  'sequence', 'preambles', 'requests', 'notVerbs', 'undoing', 'holding', 'separable', 'particles', 'afterParticle',
  'afterVerb', 'weakVerbs', 'modals', 'abbreviations', 'checking', 'articles', 'apps', 'wholes', 'speaker',
  'bestowing', 'replacing', 'only', 'lightVerbs', 'of', 'travellers', 'forbidding', 'subjects', 'notInNames',
  'indefinite', 'definite', 'unspecific', 'every', 'pronouns', 'demonstratives', 'possessives', 'objectPronouns',
  'subjectPronouns', 'earlierPlaces', 'again', 'placeholders', 'sorts', 'persons', 'containers', 'namedHolders',
  'widgets', 'places', 'labels', 'sentences', 'compounds', 'message', 'amount', 'quantity', 'numbers', 'units',
  'currencies', 'dates', 'nextMonth', 'website', 'address', 'ordinals', 'ordinalEndings', 'top', 'last', 'up', 'down',
  'left', 'right', 'enterKey', 'about', 'and', 'but', 'as', 'at', 'be', 'by', 'for', 'from', 'in', 'is', 'on', 'to',
  'under', 'with', 'that', 'using', 'links', 'relatives', 'pastEnding', 'gerundEnding', 'participles', 'nounEndings',
  'afterParticiple', 'bareParticiples', 'joints', 'silentLinks', 'beforeValue', 'beforeNewValue', 'beforeSetNumber',
  'beforeName', 'withinName', 'beforeMessage', 'beforeField', 'beforeScope', 'beforePlace', 'beforeSubject',
  'afterSubject', 'absence', 'plus', 'minus', 'times', 'dividedBy',
]);
