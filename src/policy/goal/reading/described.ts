// Finds the item that a task describes and does not name: "the trip from the airport", "the Sunday one".
import { holdsWords } from '../../../context/language/words.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Task } from '../../../guide/goal/task.js';
import { leadingVerb } from '../../../guide/goal/verbs.js';
import type { Widget } from '../../../screen/screen.js';
import { withTask } from '../events.js';
import { isOnItem, itemOn, separator } from '../item.js';
import type { Look } from '../look.js';
import type { GoalState } from '../state.js';
import { contentOf, isLight, says, Sentence, type Word } from './sentence.js';
import { pattern } from '../../../context/language/word-lists.js';
import { escapePattern } from '../../../support/text.js';

/** A row's texts, its name first. */
type Row = string[];

export function withDescribedItem(look: Look): GoalState {
  const { state, task, work } = look;
  const isOpen = !work.act && !work.given && !work.steps && work.item === undefined && !look.dialog() && !look.isPage();
  const description = isOpen && !itemOn(look) && !isOnItem(look) ? descriptionOf(task) : undefined;
  if (!description) return state;
  const rows = rowsOn(look);
  const row = onlyRowFor(new Sentence(description), rows, look);
  if (!row) return state;
  const item = { text: nameAmong(row, rows) };
  const own = { ...task, item, thing: '', ...(task.kind === 'open' && { where: undefined, values: [] }) };
  // A later "it" has been given the same description.
  const isSame = ({ item: other }: Task, at: number): boolean =>
    at > state.met.length && other !== undefined && 'isLoose' in other && other.text === task.thing;
  const tasks = state.tasks.map((one, at): Task =>
    isSame(one, at) ? { ...one, item: { isEarlier: true }, thing: '' } : one,
  );
  return withTask({ ...state, tasks }, own);
}

/** A quotation is the very name. */
function descriptionOf({ kind, says: wording, item, thing }: Task): string | undefined {
  const name = item && 'text' in item ? item.text : undefined;
  if (kind === 'open') return wording.includes('"') || (item && !name) ? undefined : leadingVerb(wording)?.rest;
  if (name === undefined || wording.includes(`"${name}"`) || kind === 'expect') return undefined;
  const phrase = holdsWords(name, thing)
    ? name
    : wording.includes(`${thing} ${name}`)
      ? `${thing} ${name}`
      : `${name} ${thing}`;
  return `${goalWords.definite.first} ${phrase}`.trim();
}

function onlyRowFor(sentence: Sentence, rows: readonly Row[], look: Look): Row | undefined {
  const words = sentence.words.filter(word => !isLight(word));
  const head = headOf(sentence);
  if (!head) return undefined;
  const others = words.filter(word => word !== head);
  // "Morning run" is not the row "Morning walk". What a search has found is of the sort that was sought.
  const isAnySort =
    goalWords.placeholders.has(head.text) ||
    says(look.about(), head.text) ||
    look.state.tasks[look.state.met.length - 1]?.kind === 'search';
  // "From the airport" is not "to the airport".
  const [link, object] = sentence.words.filter(({ at, text }) => at > head.at && !goalWords.articles.has(text));
  const isOtherWay = (text: string): boolean => {
    const [, own] =
      pattern`\b(${goalWords.links}) (?:${goalWords.articles} )?${escapePattern(object?.text ?? '')}\b`.exec(text) ??
      [];
    return object !== undefined && own !== undefined && own.toLowerCase() !== link?.text;
  };
  const fits = (row: Row): boolean => {
    const [text, parts] = [row.join(' | '), partsOf(row)];
    const isWhole = (part: string): boolean => contentOf(part).every(word => says(sentence.text, word));
    // "The note Tea" is not "Tea party".
    const isSaid = (word: Word): boolean =>
      word.sort === 'name' && !sentence.words.slice(head.at, word.at).some(isLight)
        ? parts.some(part => holdsWords(part, word.text) && isWhole(part))
        : says(text, word.text);
    return others.length > 0 && others.every(isSaid) && (isAnySort || says(text, head.text)) && !isOtherWay(text);
  };
  const [row, other] = rows.filter(fits);
  return other ? undefined : row;
}

/** The noun that says what sort of thing it is: the last plain word before any preposition. */
function headOf({ words }: Sentence): Word | undefined {
  const end = words.findIndex(word => word.at > 0 && isLight(word) && !goalWords.articles.has(word.text));
  return words.slice(0, end < 0 ? undefined : end).findLast(word => word.sort === 'plain' && !isLight(word));
}

function rowsOn({ texts }: Look): Row[] {
  const rows = new Map<Widget, Row>();
  for (const { widget, text } of texts) {
    const row = rowOf(widget);
    if (row && widget.text) rows.set(row, [...(rows.get(row) ?? []), text]);
  }
  return [...rows.values()];
}

function partsOf(row: Row): string[] {
  return row.flatMap(text => text.split(separator).map(part => part.trim())).filter(Boolean);
}

/** Without the details after it, which may change, unless only they tell it from another row. */
function nameAmong(row: Row, rows: readonly Row[]): string {
  const shortOf = ([text = '']: Row): string => text.split(' · ')[0] ?? '';
  return rows.some(other => other !== row && shortOf(other) === shortOf(row)) ? (row[0] ?? '') : shortOf(row);
}
