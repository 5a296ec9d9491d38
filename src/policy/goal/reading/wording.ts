// Which tasks may be read by a screen, and in what words.
import { holdsReference } from '../../../support/references.js';
import type { Task } from '../../../guide/goal/task.js';
import { verbWords } from '../../../guide/goal/verbs.js';
import { readingWords } from './reading-words.js';
import { pattern } from '../../../context/language/word-lists.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Look } from '../look.js';

/** What an earlier task was about, if this one is about it too: "rename it", "play its trailer". */
export function earlierItemOf({ task: { item, says }, state: { it } }: Look): string | undefined {
  const isSame = item !== undefined && ('isEarlier' in item || ('text' in item && item.text === it));
  return isSame || pattern`^\S+ ${goalWords.possessives} `.test(says) ? it : undefined;
}

/** Undefined for a task that only its grammar can tell: one with a secret, a value that is made up, or exact steps. */
export function wordingOf(task: Task): string | undefined {
  const { kind, says, attempt, values, isRefused, isDictated, verb } = task;
  const wording = isRefused ? attempt : says;
  const isOpen =
    (kind === 'open' && readingWords.arranging.has(verb)) ||
    kind === 'add' ||
    kind === 'set' ||
    kind === 'act' ||
    (kind === 'unread' && task.mayBeRead === true);
  const isExact =
    task.isRestated === true ||
    (isDictated === true && kind !== 'set') ||
    (isDictated === true && verb === verbWords.type.first) ||
    values.some(
      ({ isMadeUp, turn, text, label }) => isMadeUp ?? (turn === 'over' || (text === '' && label !== undefined)),
    );
  return isOpen && !isExact && wording && !wording.includes('***') && !holdsReference(wording) ? wording : undefined;
}
