// Tells a misread clause by its task. To act on one may change what the goal never meant, or claim it for a part of it.
import { pattern } from '../../context/language/word-lists.js';
import type { Clause } from './clause.js';
import { goalWords } from './goal-words.js';
import { taskWords } from './task-words.js';
import type { Task } from './task.js';

/** In words. What a named item is said to be is not looked for, so more than this would be dropped. */
const longestSort = 3;

/** The task, or one of the kind `unread` in its place. */
export function doubted(task: Task, clause: Clause, earlier: readonly Task[]): Task {
  // After a search for no name, "rate it" would rate whatever comes first.
  const lacksItem =
    earlier.at(-1)?.kind === 'search' &&
    clause.refersBack &&
    !task.item &&
    taskWords.giving.has(task.verb) &&
    !taskWords.filterField.has(task.verb);
  // "Record that it rained" names nothing.
  const isReport =
    task.kind === 'add' &&
    pattern`^${goalWords.that} (?:${goalWords.articles}|${goalWords.subjects}) `.test(clause.rest);
  if (task.kind === 'steps' || task.kind === 'unread') return task;
  if (lacksItem) return { ...task, kind: 'unread' };
  const isMisread = isReport || dropsWords(task, clause) || (task.kind !== 'open' && isGarbled(task));
  const fillsForm = task.kind === 'add' || task.kind === 'set' || task.kind === 'act';
  return isMisread ? { ...task, kind: 'unread', ...(fillsForm && { mayBeRead: true }) } : task;
}

function dropsWords({ kind, verb, thing, where, item, values }: Task, { quotes = [], rest }: Clause): boolean {
  const name = item && 'text' in item ? item.text : undefined;
  const isNamed = item !== undefined && !('isLoose' in item);
  const kept = [verb, isNamed ? '' : thing, where, name, ...values.flatMap(({ label, text }) => [label, text])].join(
    '\n',
  );
  const fillsForm = kind === 'add' || kind === 'set';
  const names = (fillsForm && !goalWords.from.occursIn(rest) && rest.match(/(?<= )\p{Lu}\p{Ll}+/gu)) || [];
  return [...quotes, ...names].some(text => !kept.includes(text)) || (isNamed && thing.split(' ').length > longestSort);
}

function isGarbled({ kind, says, thing, where = '', item, values }: Task): boolean {
  const isQuoted = (text: string): boolean => says.includes(`"${text}"`);
  const labels = values.flatMap(({ label, turn }) => (label && !turn ? label : []));
  const names = [thing, where, ...labels, item && 'isLoose' in item ? item.text : ''];
  const isSentence = (name: string): boolean =>
    name.includes(' ') && !isQuoted(name) && name.split(' ').some(word => goalWords.notInNames.all.includes(word));
  const isPronoun = (text = ''): boolean => goalWords.objectPronouns.all.includes(text) && !isQuoted(text);
  const isSeveral = kind === 'add' && pattern`^${goalWords.sorts}s \S`.test(thing);
  const isCut = labels.some(label => pattern` ${goalWords.definite}$`.test(label));
  return isSeveral || isCut || names.some(isSentence) || values.some(({ text }) => isPronoun(text));
}
