// Finds the item that a task is about, and tells its controls from those of other items.
import { stemmer } from 'stemmer';
import { pattern } from '../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import { isOnScreen, type Caption } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { isMessage } from '../../guide/concretize/items.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { leadingVerb } from '../../guide/goal/verbs.js';
import { heightOf } from '../../screen/bounds.js';
import { ancestorOf, commonAncestor, isWithin, type Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';
import { escapePattern } from '../../support/text.js';
import type { Control, Look } from './look.js';
import type { Work } from './state.js';
import { isSort } from '../../guide/goal/items.js';

export const separator = /[,:|/•·×()[\]#\n"“”]| [-–—] /;
const fits = { whole: 1, segment: 0.9, firstLine: 0.85, withoutSort: 0.8, inRow: 0.7, part: 0.5 };
const [mostExtraWords, mostInRow, tallestRow] = [3, 60, 6];

/** Undefined for a task with no item, and for the nth of a list that has not been seen. */
export function nameOfItem({ task: { item }, work, state }: Look): string | undefined {
  return work.item ?? (item && ('text' in item ? item.text : 'isEarlier' in item ? state.it : undefined));
}

/** It is asked for with each control of a screen, and reads all its texts. */
const items = new WeakMap<Look, Caption | undefined>();

export function itemOn(look: Look): Caption | undefined {
  if (!items.has(look)) items.set(look, findItem(look));
  return items.get(look);
}

function findItem(look: Look): Caption | undefined {
  const { item, kind, where } = look.task;
  const name = nameOfItem(look);
  // What is to be taken out of the cart is listed in the shop too.
  if (kind !== 'act' && taskWords.collections.has(where) && !look.isCalled(where ?? '')) return undefined;
  if (name !== undefined) return textNaming(name, look, !look.work.item && item !== undefined && 'isLoose' in item);
  return item && 'nth' in item ? rowsOn(look).at(item.nth) : undefined;
}

/** The text that is the item of this name. "Green tea" is not "Tea", unless the goal only describes the item. */
export function textNaming(name: string, look: Look, isLoose = false): Caption | undefined {
  if (!name) return undefined;
  const { texts } = look;
  const wanted = stemsOf(name);
  const [sort, ...rest] = name.split(' ');
  const article = pattern`^(?:${goalWords.definite.first}|${goalWords.indefinite}) `;
  const isChosen = (widget: Widget): boolean =>
    !look.isPage() && look.choosers().some(chooser => isWithin(widget, chooser.widget));
  const fitOf = ({ text, widget }: Caption): number => {
    if (
      text.length > 200 ||
      isChosen(widget) ||
      widget.role === 'toast' ||
      widget.role === 'radio' ||
      isMessage(widget, name)
    )
      return 0;
    const own = stemsOf(text);
    if (own === wanted)
      return text.toLowerCase() === name.toLowerCase()
        ? fits.whole
        : isLoose && wanted
          ? fits.segment
          : Number(wordsOf(text).join() === wordsOf(name).join() && !/[+#]/.test(name)) * fits.segment;
    if (!own.includes(wanted.split(' ').at(-1) ?? '')) return 0;
    // The reading of a goal has taken "The" for no part of the name.
    if (stemsOf(text.replace(article, '')) === wanted) return fits.segment;
    // A row may add a count, a date or an owner to the name. "Tea (copy)" is another item.
    const parts = text.split(separator).filter(part => part.trim());
    const isBare = parts.every(part => stemsOf(part) === wanted || /\d/.test(part)) || text.includes('/');
    if (isBare && parts.some(part => stemsOf(part) === wanted)) return fits.segment;
    // An app may add its own domain to the name that it was given.
    if (text.toLowerCase().startsWith(`${name.toLowerCase()}@`)) return fits.firstLine;
    // One text may be a whole row, with the name on its first line.
    const [first = ''] = widget.text.replace(/^\d+(?:[.)]| ?×) /, '').split(/[\n|•·]| [–—] /);
    if (rowOf(widget) && stemsOf(first) === wanted) return fits.firstLine;
    // A row may have its sender first, or say more of what this goal has made.
    const isOwn = name === look.state.it && stemsOf(parts[0] ?? '') === wanted;
    if (
      rowOf(widget) &&
      (isOwn || (wanted.includes(' ') && text.split(/ [–—] /).some(part => stemsOf(part) === wanted)))
    )
      return fits.inRow;
    // A number before it, or a measure after it: "4012 Market Square", "Aspirin 20 mg".
    const core = text.replace(/^\d+ /, '').replace(/ \d[\d.,/]* ?\p{Ll}{1,3}$/u, '');
    if (rowOf(widget) && stemsOf(core) === wanted) return fits.withoutSort;
    if (goalWords.sorts.has(sort) && own === stemsOf(rest.join(' '))) return fits.withoutSort;
    const extra = own.split(' ').length - wanted.split(' ').length;
    const hasAll = wanted.split(' ').every(stem => own.split(' ').includes(stem));
    return isLoose && hasAll && extra <= mostExtraWords ? fits.part / (1 + extra) : 0;
  };
  const found = texts.map(caption => ({ caption, fit: fitOf(caption) })).filter(({ fit }) => fit > 0);
  // Of equals, the one in a list: a bar or a trail of links may name it too.
  const rank = ({ caption, fit }: (typeof found)[number]): number =>
    fit + Number(isInList(caption.widget, texts)) / 100 + valuesIn(caption.text, look) / 50;
  const best = found.sort((a, b) => rank(b) - rank(a))[0]?.caption;
  if (best) return best;
  // A list seldom repeats the sort of "the sales alias".
  const bare = name.replace(isLoose ? pattern` ${goalWords.sorts}$` : /(?<=\p{Lu}\S*(?: \d+)?) \p{Ll}+$/u, '');
  const isQuoted = look.state.tasks.some(({ says }) => says.includes(`"${name}"`));
  const last = name.slice(bare.length + 1);
  const mayEndInSort =
    isLoose ||
    (pattern`\b${goalWords.definite} ${escapePattern(name)}`.test(look.task.says) && (isSort(last) || look.says(last)));
  return bare !== name && mayEndInSort && !isQuoted ? textNaming(bare, look, isLoose) : undefined;
}

/** Of two items of one name, the goal means that which has its other words: "Emma by Jane Austen". */
function valuesIn(text: string, { task }: Look): number {
  return task.values.filter(value => value.text && holdsWords(text, value.text)).length;
}

/** Whether the whole screen is the item's: its page, its form, or its menu. */
export function isOnItem(look: Look): boolean {
  const name = nameOfItem(look);
  // With no list, "View last photo" leads to the item itself.
  if (name === undefined) return look.task.item !== undefined && goalWords.last.occursIn(look.about());
  // A site has many ways off an item's pages, each of which names it somewhere.
  if (look.isPage() && !isMentioned(name, look)) return false;
  const shown = itemOn(look);
  // "Edit note Tea" is about it, and "Green tea" is not.
  const isCommon = (word: string): boolean =>
    goalWords.sorts.has(word) || taskWords.editing.has(word) || leadingVerb(word) !== undefined;
  const namesIt = (part: string): boolean =>
    holdsWords(part, name) &&
    wordsOf(` ${part}`).every(word => holdsWords(name, word) || isCommon(word) || /\d/.test(word));
  const isHeading = shown && !controlHolding(shown.widget, look) && !rowOf(shown.widget) && !hasTwinRow(shown.widget);
  return (
    isHeading ||
    look
      .about()
      .split(!separator.test(name) ? separator : name.includes('·') ? / [-–—|] / : / [-–—|·] /)
      .some(namesIt) ||
    look.isInField(name)
  );
}

/** Whether a widget acts on the task's item, and on no other. With no item, it must be in no item's row. */
export function isForItem(widget: Widget, look: Look): boolean {
  const item = itemOn(look);
  if (item && isBeside(widget, item.widget, look)) return true;
  return !isInList(widget, look.texts) && (look.task.item === undefined || isOnItem(look));
}

export function isBeside(widget: Widget, item: Widget, { context }: Look): boolean {
  const row = rowOf(item) ?? commonAncestor(widget, item);
  if (!row || !isWithin(widget, row) || row.lastIndex - row.index > mostInRow) return false;
  if (rowOf(item)) return true;
  // A plain column of rows has no list around it, and only their likeness tells one from the next.
  const [own, items] = [widget, item].map(one => row.children.find(child => isWithin(one, child)));
  const areRows =
    own && items && own !== items && own.children.length > 1 && own.children.length === items.children.length;
  const isAbove = widget.bounds[3] <= item.bounds[1] && isOnScreen(widget) && isOnScreen(item);
  return !areRows && !isAbove && heightOf(row.bounds) <= context.layout.line * tallestRow;
}

/** Two names for the list that a screen shows, since its place may change as it becomes empty. Another tab has others. */
export function listOf({ snapshot, controls, context, title }: Look): string[] {
  const tabs = controls.filter(({ widget }) => widget.selected && !rowOf(widget)).map(({ caption }) => caption);
  return [digest(snapshot.place, tabs), digest(context.app.activity, title(), context.fields.length, tabs)];
}

export function isOnList({ ids }: NonNullable<Work['listed']>, look: Look): boolean {
  return listOf(look).some(id => ids.includes(id));
}

/** Whether it is in a row that has more in it, as an item's has and a menu's has not. */
export function isInList(widget: Widget, texts: readonly Caption[]): boolean {
  const row = rowOf(widget);
  const own = ancestorOf(widget, ({ clickable }) => clickable, 2) ?? widget;
  const isOther = (other: Widget): boolean =>
    !isWithin(other, widget) &&
    !isWithin(widget, other) &&
    (widget.clickable || widget.checkable || !isWithin(other, own));
  return (
    row !== undefined &&
    row.lastIndex - row.index <= mostInRow &&
    texts.some(one => isWithin(one.widget, row) && /[\p{L}\d]/u.test(one.text) && isOther(one.widget))
  );
}

export function controlHolding(widget: Widget, { controls }: Look): Control | undefined {
  const outer = controls.findLast(
    control => isWithin(widget, control.widget) && widget.depth - control.widget.depth <= 6,
  );
  // A table's cell repeats the text of the link in it.
  return outer ?? controls.find(control => isWithin(control.widget, widget) && control.caption === widget.text.trim());
}

/** The names of a list's items. A web page's menus are lists too, but their rows hold nothing but a link. */
function rowsOn({ controls }: Look): Caption[] {
  const rows = new Map<Widget, Caption>();
  for (const { widget, caption } of controls) {
    const row = rowOf(widget);
    const isMenu = row && row !== widget && row.lastIndex - row.index < 4;
    if (row && caption && !isMenu && !widget.checkable && !rows.has(row)) rows.set(row, { widget, text: caption });
  }
  return [...rows.values()];
}

function isMentioned(name: string, { title, texts, context }: Look): boolean {
  const all = [title(), ...texts.map(({ text }) => text), ...context.fields.map(({ value }) => value)];
  return all.some(text => holdsWords(text, name));
}

function hasTwinRow(widget: Widget): boolean {
  const isTwin = (one: Widget) => (other: Widget) =>
    other !== one && other.className === one.className && other.children.length === one.children.length;
  return Boolean(ancestorOf(widget, at => at.children.length > 1 && Boolean(at.parent?.children.some(isTwin(at))), 1));
}

function stemsOf(text: string): string {
  return wordsOf(` ${text}`).map(stemmer).join(' ');
}
