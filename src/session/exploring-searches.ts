// What the explorer searches for. Only a search that finds an item gives a test that can fail.
import { holdsWords } from '../context/language/words.js';
import { isInPage } from '../context/layout.js';
import type { ScreenContext } from '../context/screen-context.js';
import { rowOf } from '../context/selectors/generate.js';
import { firstItemOn, writtenOn } from '../context/written.js';
import type { Exploring } from './state.js';

/** The first is in no name, and the second in most. */
const [narrowest, widest] = ['zzz', 'a'];
const mostMisses = 4;

/** A list of one item looks the same once that has been found, so the item is filtered out first. */
export function queryFor(exploring: Exploring, context: ScreenContext): string | undefined {
  const { nextQuery, listed, misses } = exploring;
  exploring.nextQuery = undefined;
  const rows = new Set(writtenOn(context).flatMap(widget => rowOf(widget) ?? []));
  return nextQuery ?? (rows.size === 1 && firstItemOn(context) && !misses ? narrowest : listed);
}

/** Whether this is the screen after a search that has found nothing by name, and another query may. */
export function noteMiss(exploring: Exploring, context: ScreenContext): boolean {
  const { query, listed, misses = 0 } = exploring;
  exploring.query = undefined;
  if (query === undefined || misses >= mostMisses || context.layout.shown.some(isInPage)) return false;
  // An offer to make an item of that name is worth as much as a result.
  const hits = writtenOn(context).filter(
    widget => (rowOf(widget) ?? widget.clickable) && holdsWords(widget.text, query),
  );
  if (hits.length && query !== widest) return false;
  // A list that is filtered in place has shown all that it has.
  const isInPlace = context.forms.some(({ purpose }) => purpose === 'search');
  const next = query === narrowest ? listed : (firstItemOn(context) ?? (isInPlace ? undefined : widest));
  if (next === undefined || next === query) return false;
  Object.assign(exploring, { nextQuery: next, misses: misses + 1 });
  return true;
}
