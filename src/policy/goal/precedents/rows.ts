// A test went by its own row of a list. These tell which row, if any, is the task's.
import { holdsWords } from '../../../context/language/words.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { separator } from '../item.js';
import { enough, type Look } from '../look.js';
import { literalsIn } from '../reading/literals.js';
import { Sentence, textOf } from '../reading/sentence.js';

/** The captions of the rows by which the search has come here. An item's menu is no further row. */
export function rowsOpenedOn({ state: { trail } }: Look): string[] {
  return trail.flatMap(({ opener, isByRow }) => (isByRow && opener) || []);
}

/** The task's names and quotations, each of which may be an item's. */
export function namesIn({ task, state }: Look): string[] {
  const own = literalsIn(new Sentence(task.says), []).flatMap(({ shape, span }) =>
    shape === 'text' ? textOf(span) : [],
  );
  return task.item && 'isEarlier' in task.item && state.it ? [state.it, ...own] : own;
}

/** From 0 to 1. "Fjord Cabin" does not name "Pine Cabin", and "Ella" does name "Ella Hart". */
export function namingOfRows(look: Look): (caption: string) => number {
  const { says } = look.task;
  const names = namesIn(look);
  return caption => {
    const isNamed =
      names.some(name => holdsWords(caption, name)) || coverageOf(caption.split(separator)[0] ?? '', says) >= enough;
    return isNamed ? Math.max(Number.EPSILON, coverageOf(caption, says) * coverageOf(says, caption)) : 0;
  };
}
