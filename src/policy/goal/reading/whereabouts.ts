// Reads an expectation about an earlier item by the screen: "it appears on Today", "the entry is in today's log".
import { holdsWords } from '../../../context/language/words.js';
import type { Caption } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { isSort } from '../../../guide/goal/items.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { leadingVerb } from '../../../guide/goal/verbs.js';
import { controlHolding, isBeside, textNaming } from '../item.js';
import type { Look } from '../look.js';
import { says, Sentence, type Word } from './sentence.js';
import { denies } from '../evidence/evidence.js';

/** The item's text, if its row, its heading and the title have every word that the expectation has of it. */
export function placedItemOn(look: Look): Caption | undefined {
  const { task, state, texts } = look;
  if (task.expects !== 'shown' || !task.item || !('isEarlier' in task.item) || look.isPage()) return undefined;
  const item = textNaming(state.it ?? '', look);
  if (!item || !rowOf(item.widget)) return undefined;
  const heading = texts.findLast(
    ({ widget }) => widget.index < item.widget.index && !rowOf(widget) && !controlHolding(widget, look),
  );
  const own = texts.filter(
    ({ widget }) => isBeside(widget, item.widget, look) && !controlHolding(widget, look)?.widget.text,
  );
  const around = [look.title(), heading?.text ?? '', item.text, ...own.map(({ text }) => text)];
  const words = new Sentence(`| ${leadingVerb(task.says)?.rest ?? task.says}`).left().filter(word => !isGrammar(word));
  const isSaid = ({ text, sort }: Word): boolean =>
    around.some(one => (sort === 'plain' ? says(one, text) : holdsWords(one, text)) && !denies(one, text));
  return words.length && words.every(isSaid) ? item : undefined;
}

function isGrammar({ text, sort }: Word): boolean {
  const lists = [taskWords.shown, taskWords.holding, goalWords.widgets, goalWords.pronouns];
  return sort === 'plain' && (isSort(text) || lists.some(list => list.has(text)));
}
