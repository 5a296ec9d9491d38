import { wordLists } from '../../context/language/word-lists.js';

// prettier-ignore
export const taskWords = wordLists('tasks', [
  'conditions', 'collections', 'fillers', 'qualities', 'genres', 'on', 'off', 'done', 'turnsOn', 'turnsOff', 'opposing', 'anyAct',
  'settingOff', 'afterCommand', 'giving', 'renaming', 'sharing', 'writing', 'posting', 'sending', 'ticking',
  'confirming', 'sendable', 'accounts', 'ledger', 'recovering', 'password', 'nameField', 'unnamed', 'headings',
  'activeField', 'mainSwitches', 'more', 'drawers', 'shelves', 'tabIds', 'trashing', 'owners', 'closing', 'previews', 'asides', 'credits', 'selected', 'number',
  'itemFields', 'own', 'ownPlaces', 'sortField', 'orders', 'leave', 'publishing', 'drafting', 'logging', 'making',
  'sparing', 'untouched', 'modes', 'switching', 'switched', 'lacking', 'filterField', 'nobody', 'anyone', 'mustFail',
  'make', 'check', 'all', 'cannot', 'refusals', 'wrong', 'invalid', 'blank', 'short', 'negative', 'mismatched',
  'savable', 'complaints', 'when', 'differ', 'younger', 'yearsAgo', 'birthField', 'confirmField', 'saved',
  'inVerbGroup', 'holding', 'towards', 'both', 'theOther', 'staying', 'remaining', 'states', 'ongoing', 'unchanged', 'ownValues',
  'notices', 'comparing', 'shown', 'results', 'anywhere', 'mailed', 'nothing', 'none', 'emptiness', 'failures',
  'unavailable', 'saving', 'proceeding', 'inviting', 'reviewing', 'doubting', 'agreeing', 'updating', 'usualPlaces',
  'copying', 'marks', 'placeEndings', 'records', 'answering', 'prompts', 'buying', 'committing', 'yearsOld',
  'editing', 'undoing', 'redoing', 'putAway', 'takingBack', 'clearing', 'computing', 'recipients', 'bodies', 'rating', 'stars',
  'outOf', 'changing',
]);
