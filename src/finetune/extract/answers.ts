// QTypist's three places in which a recorded screen shows what goes into a field.
import { shapeOf } from '../../context/fields/value-shapes.js';
import { tidy, wordsOf } from '../../context/language/words.js';
import { documentOf, isOnScreen, type Layout } from '../../context/layout.js';
import { horizontalOverlap, widthOf } from '../../screen/bounds.js';
import { ancestorOf, descendantsOf, type Widget } from '../../screen/screen.js';
import type { Case } from '../pair.js';
import { readsAs } from './words.js';

export interface Answer {
  case: Case;
  /** The field or the drop-down. */
  widget: Widget;
  text: string;
  isByModel?: boolean;
  /** What a repair mended. */
  after?: Refusal;
}

/** The values that an app refused in a field, and what it said of them. */
export interface Refusal {
  refused: string[];
  messages: string[];
}

/** The app took it in a session, so it needs no judging. */
export function isFromSession({ case: from }: Answer): boolean {
  return from === 'accepted' || from === 'repair';
}

const [mostItems, mostWords] = [5, 4];

/** The list that starts right under a field, as suggestions do. */
export function listUnder(field: Widget, { shown, inputs, line }: Layout): Widget | undefined {
  // Suggestions are for the field that has the focus. In a web page, where any menu is a list, it must be seen to have it.
  const isInPage = documentOf(field).role === 'web-view';
  if (!field.focused && (isInPage || inputs.some(({ focused }) => focused))) return undefined;
  const isRightUnder = ({ bounds }: Widget): boolean =>
    Math.abs(bounds[1] - field.bounds[3]) < line * 1.5 &&
    horizontalOverlap(bounds, field.bounds) > widthOf(field.bounds) / 2;
  const holdsInput = (list: Widget): boolean =>
    inputs.some(({ index }) => index > list.index && index <= list.lastIndex);
  return shown.find(widget => widget.role === 'list' && isRightUnder(widget) && !holdsInput(widget));
}

/** Of an item with several texts, the topmost. Tabs and tiles are no suggestions, and nor are long results. */
export function suggestionsIn(list: Widget, typed: string | undefined, layout: Layout): string[] {
  const rows = list.children.filter(({ bounds }) => widthOf(bounds) > widthOf(list.bounds) * 0.6);
  // Among rows that take a tap, one that takes none heads a section, in any language.
  const tapped = rows.filter(row => [row, ...descendantsOf(layout.screen, row)].some(({ clickable }) => clickable));
  const firsts = (tapped.length > rows.length / 2 ? tapped : rows).flatMap(row => textsIn(row, layout).slice(0, 1));
  // So does a first row whose text has an id that no other has.
  const ids = firsts.map(({ resourceId }) => resourceId);
  const texts = firsts
    .slice(ids.length > 2 && ids.lastIndexOf(ids[0] ?? '') === 0 ? 1 : 0)
    .map(({ text }) => tidy(text))
    .filter(item => item.split(' ').length <= mostWords && !shapeOf(item) && !readsAs('listFurniture', item));
  // Among items in ordinary case, words in capitals head a section.
  const isHeading = (text: string): boolean => /^\p{Lu}{3,}(?: \p{Lu}{2,})+$/u.test(text);
  const items = texts.some(text => /\p{Ll}/u.test(text)) ? texts.filter(text => !isHeading(text)) : texts;
  // Suggestions go on from what was typed. Other items are headings, advertisements or results.
  const [start = ''] = wordsOf(typed ?? '');
  return items.filter(item => wordsOf(item).join(' ').includes(start)).slice(0, mostItems);
}

/** A drop-down shows its choice, and at times its own name under that. */
export function textsOfMenu(menu: Widget, layout: Layout): { choice: string; name: string } {
  const [choice = '', name = ''] = textsIn(menu, layout).map(({ text }) => tidy(text));
  return { choice, name };
}

/** A drop-down in a toolbar switches between pages, and one in a text field is that field's own arrow. */
export function isMenuForInput(widget: Widget): boolean {
  return widget.enabled && !ancestorOf(widget, ({ role }) => role === 'toolbar' || role === 'text-field', 3);
}

function textsIn(widget: Widget, { screen }: Layout): Widget[] {
  return [widget, ...descendantsOf(screen, widget)]
    .filter(inner => isOnScreen(inner) && inner.role !== 'button' && tidy(inner.text))
    .sort((a, b) => a.bounds[1] - b.bounds[1] || a.bounds[0] - b.bounds[0]);
}
