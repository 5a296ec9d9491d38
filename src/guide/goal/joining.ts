// Makes one task of the clauses that go through one form.
import { pattern } from '../../context/language/word-lists.js';
import { type Clause } from './clauses.js';
import { goalWords } from './goal-words.js';
import { withoutArticles } from './parts.js';
import { asRefused } from './refusals.js';
import { taskWords as words } from './task-words.js';
import type { Task } from './task.js';
import { hasIntent } from './verbs.js';

/** Clauses that go through one form make one task: "add a note, enter the title Tea and save it". */
export function join(last: Task, task: Task | 'refusal', clause: Clause): Task | undefined {
  const fillsForm = !['open', 'expect', 'steps', 'unread', 'remove', 'sign-out'].includes(last.kind);
  const isCollecting =
    last.kind === 'act' && words.collections.has(last.where) && task !== 'refusal' && hasIntent(clause, 'type');
  if (isCollecting) return undefined;
  if (task === 'refusal') return fillsForm ? asRefused(last) : undefined;
  const values = [...last.values, ...task.values];
  const wasTyping = last.isDictated && last.kind === 'set' && !words.sending.has(last.verb);
  const isObjectless = !clause.rest || clause.refersBack || words.sendable.has(clause.object);
  if (last.kind === 'sign-up' && words.answering.has(clause.verb) && words.prompts.occursIn(clause.object))
    return {
      ...last,
      values: [...last.values, { label: clause.object, turn: words.turnsOn.has(clause.verb) ? 'on' : 'off' }],
    };
  // Fillip answers the app's question anyway.
  if (
    words.confirming.has(clause.verb) &&
    isObjectless &&
    ['remove', 'act', 'sign-out'].includes(last.kind) &&
    !last.isDictated
  )
    return last;
  if (words.sparing.has(clause.verb) && words.untouched.occursIn(clause.rest)) return last;
  // "Save it with the summary X" and "use X as the summary" give the same form one more value.
  const isNamed = task.values.length > 0 && task.values.every(({ label, mayBePlace }) => label && !mayBePlace);
  const goesOn = (words.sending.has(clause.verb) && clause.refersBack) || hasIntent(clause, 'use');
  if ((last.kind === 'add' || last.kind === 'set') && isNamed && goesOn && !hasIntent(clause, 'add', 'change'))
    return { ...last, values };
  if (fillsForm && words.sending.has(clause.verb) && isObjectless && !clause.values.length && !clause.place)
    return last.isDictated ? { ...last, verb: clause.verb } : last;
  // A text with no field, after a name, is mostly typed into what was made.
  const isLater = last.values.some(({ isName }) => isName) && task.values.some(({ label }) => label === undefined);
  const isTick =
    words.ticking.has(clause.verb) &&
    last.kind !== 'set' &&
    last.values.length > 1 &&
    !task.item &&
    !last.says.includes(clause.object);
  if (fillsForm && task.kind === 'set' && !isLater && (hasIntent(clause, 'type', 'choose') || isBlank(task) || isTick))
    return { ...last, values: values.filter(({ text, turn }) => text !== undefined || turn) };
  // "Edit the note Tea and change its title" is one change.
  if (last.kind === 'set' && task.kind === 'set' && last.values.every(({ text, turn }) => text === undefined && !turn))
    return { ...task, thing: last.thing, item: last.item ?? task.item, where: task.where ?? last.where };
  if (wasTyping && hasIntent(clause, 'tap') && clause.nth === undefined) {
    const caption = clause.name ?? withoutArticles(clause.rest).replace(pattern` ${goalWords.widgets}$`, '');
    const isKey = goalWords.enterKey.has(caption);
    return { ...last, kind: 'act', verb: isKey ? '' : caption };
  }
  if (wasTyping && ['act', 'add', 'search', 'sign-in', 'sign-up'].includes(task.kind)) return { ...task, values };
  return last.kind === 'steps' && task.kind === 'steps' ? last : undefined;
}

function isBlank({ values }: Task): boolean {
  return values.length === 1 && values[0]?.text === '';
}
