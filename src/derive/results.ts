import { writtenOn } from '../context/written.js';
import { holdsWords } from '../context/language/words.js';
import { isInPage } from '../context/layout.js';
import { titleOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { rowOf } from '../context/selectors/generate.js';
import { taskWords } from '../guide/goal/task-words.js';
import { descendantsOf, type Widget } from '../screen/screen.js';
import { squash } from '../support/text.js';
import type { Assertion } from '../testcase/test-case.js';
import { isOn, isSteady, shown } from './changes.js';

/**
 * That a search has found an item with the query in its name. Where it only narrowed a list that had the item, also that
 * another row has gone.
 */
export function resultsOf(query: string, before: ScreenContext, after: ScreenContext): Assertion[] {
  const title = titleOf(after.layout)?.widget;
  const isResult = (widget: Widget): boolean =>
    widget !== title &&
    // A table's cell may hold the search box itself.
    !descendantsOf(after.screen, widget).some(({ role }) => role === 'text-field') &&
    holdsWords(widget.text, query) &&
    !taskWords.emptiness.occursIn(widget.text) &&
    !/["“„«‘]/.test(widget.text) &&
    (rowOf(widget) !== undefined || squash(widget.text).toLowerCase() === query.toLowerCase());
  const [hit] = writtenOn(after)
    .filter(isResult)
    .sort((a, b) => a.text.length - b.text.length);
  if (!hit) return [];
  const target = isSteady(hit.text, [query]) ? { text: squash(hit.text), role: hit.role } : { containing: query };
  if (!isOn(target, before)) return [{ type: 'present', target }];
  // A page has lists of messages and of links too.
  const listOf = (widget: Widget | undefined): Widget | undefined => widget && rowOf(widget)?.parent;
  const list = listOf(writtenOn(before).findLast(({ text }) => squash(text) === squash(hit.text)));
  const gone = writtenOn(before).find(
    widget =>
      rowOf(widget) &&
      (!isInPage(widget) || listOf(widget) === list) &&
      /\p{L}{3}/u.test(widget.text) &&
      isSteady(widget.text, []) &&
      !isOn({ text: squash(widget.text) }, after),
  );
  return gone ? [{ type: 'present', target }, shown(gone, 'absent')] : [];
}
