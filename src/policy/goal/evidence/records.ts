// What a native app keeps of an act on an item: a booking, an order, a line in a journal, or a new word in its row.
import { stemmer } from 'stemmer';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import type { Caption } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { textKeyOf } from '../../../support/hash.js';
import { controlHolding, isOnList, itemOn } from '../item.js';
import { enough, type Look } from '../look.js';
import { sameVerb } from '../captions.js';
import { isDoneForm } from '../reading/verbs.js';
import { isSort } from '../../../guide/goal/items.js';
import { verbWords } from '../../../guide/goal/verbs.js';

export function recordOn(look: Look): Caption | undefined {
  const { task, work, state } = look;
  const { act, listed } = work;
  if (!act || look.dialog() || look.isPage()) return undefined;
  const collected = collectedOn(look);
  if (collected ?? taskWords.clearing.has(task.verb)) return collected;
  // What is put into a cart is listed in the shop too.
  if (taskWords.collections.has(task.where)) return undefined;
  const told = look.news().filter(({ text }) => tellsOfAct(text, look) && !taskWords.unavailable.occursIn(text));
  const verbs = [task.verb, act.caption].flatMap(text => wordsOf(text).slice(0, 1));
  const wordsBeside = ({ text }: Caption): string[] => wordsOf(text.replace(work.item ?? '', ''));
  const hasVerb = (one: Caption): boolean => wordsBeside(one).some(word => verbs.map(stemmer).includes(stemmer(word)));
  const isAnswer = state.search.moves === 0;
  const done = told.find(one => isAnswer && wordsBeside(one).some(word => verbs.some(verb => isDoneForm(word, verb))));
  const [row, other] = told.filter(({ widget }) => rowOf(widget));
  if (done !== undefined || !row || other) return done;
  if (listed && isOnList(listed, look)) return undefined;
  // The rows that a single press has brought up are only choices.
  const isSent = act.saves === true || act.presses > 1;
  if (isAnswer) return isSent ? row : undefined;
  const isItsList = [task.verb, task.thing].some(own => own && coverageOf(own, look.title()) >= enough);
  // A single press may have been refused in a toast, and the list may have an older row.
  return hasVerb(row) || (isSent && (isItsList || !controlHolding(row.widget, look))) ? row : undefined;
}

/** The item itself, in a list whose heading says the act: "Following". */
function collectedOn(look: Look): Caption | undefined {
  const { task, work, texts } = look;
  const listed = work.listed && isOnList(work.listed, look) ? undefined : itemOn(look);
  const item = listed && look.hasComeSince(work.act?.began, listed.text) ? listed : undefined;
  // "Report spam" fills the list "Spam", and "Book class" the list "Bookings".
  const stems = wordsOf(`${task.verb} ${work.act?.caption ?? ''}`).map(stemmer);
  const namesAct = (word: string): boolean =>
    !isSort(word) && (coverageOf(task.verb, word) >= sameVerb || stems.includes(stemmer(word)));
  const saysAct = ({ text, widget }: Caption): boolean => {
    const [first = '', ...others] = wordsOf(text);
    // "Saved places" has what is saved, and "Reserve seats" what may be reserved.
    const isList =
      !others.length || (others.length === 1 && (isDoneForm(first, task.verb) || verbWords.favorite.has(first)));
    const isNamed = task.isRead && task.where ? coverageOf(task.where, text) >= sameVerb : isList && namesAct(first);
    return isNamed && !controlHolding(widget, look);
  };
  return texts.find(({ text, widget: row }) => {
    const heading =
      text === item?.text && rowOf(row) && texts.findLast(({ widget }) => widget.index < row.index && !rowOf(widget));
    return heading && [heading, ...texts.filter(one => one.text === look.title())].some(saysAct);
  });
}

/** Whether a text names the item otherwise than its list did, or, with no item, has two of the task's values. */
function tellsOfAct(text: string, { task, work: { item, listed, options } }: Look): boolean {
  if (item !== undefined)
    return holdsWords(text, item) && text !== listed?.text && !listed?.texts.includes(textKeyOf(text));
  return task.values.filter((value, at) => value.text && holdsWords(text, options?.[at] ?? value.text)).length > 1;
}
