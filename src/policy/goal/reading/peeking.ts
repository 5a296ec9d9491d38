// The candidates that open a drop-down only to read its options, which may account for a task's words.
import { tapOn } from '../../action.js';
import { entriesOn } from '../entries.js';
import { enough, type Look } from '../look.js';
import { reaching } from '../moves.js';
import type { GoalChoice } from '../state.js';
import { formReadingsOf } from './forms.js';
import { wordingToRead } from './reading.js';
import { says, type Word } from './sentence.js';

/** For one task. */
const mostLists = 12;

export function peekingChoices(look: Look): GoalChoice[] {
  const isDue = look.choosers().length > 0 && Object.keys(look.work.lists ?? {}).length < mostLists;
  const wording = isDue ? wordingToRead(look) : undefined;
  const readings = wording === undefined ? [] : formReadingsOf(wording, look);
  const [list] = readings.flatMap(({ unread, given }) => (unread.length && !arePlaced(given, look) ? unread : []));
  if (!list) return [];
  const {
    widget,
    key,
    names: [name = ''],
  } = list;
  const target = { widget, description: { kind: 'control', text: name } as const, caption: name, key };
  if (look.snapshot.forbiddenBy(target)) return [];
  const tap: GoalChoice = {
    action: tapOn({ widget, text: name }),
    reason: `looks at the choices for "${name}"`,
    features: {},
    target,
    did: [{ type: 'opened-list', value: undefined, key, label: name }],
  };
  return (reaching(target, look) ?? [tap]).map(choice => ({ ...choice, features: { peeks: 1 }, isSure: true }));
}

/** Whether the task's grammar has found a field by name for each of these words. */
function arePlaced(words: readonly Word[], look: Look): boolean {
  const [entry] = entriesOn(look);
  const sure =
    entry && !entry.open.length
      ? entry.placements.filter(
          ({ fit, value }) => fit >= enough || (value.isName && look.task.says.includes(`"${value.text ?? ''}"`)),
        )
      : [];
  const placed = sure.map(({ value: { label = '', text = '' } }) => `${label} ${text}`).join(' | ');
  return sure.length === look.task.values.length && words.every(({ text }) => says(placed, text));
}
