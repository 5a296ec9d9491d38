// A server keeps what each run adds, so one day the new item is on a later page of its list.
import { effectWords } from '../context/language/effect-words.js';
import { isInPage, isOnScreen } from '../context/layout.js';
import type { ScreenContext } from '../context/screen-context.js';
import type { Widget } from '../screen/screen.js';
import type { Selector } from '../testcase/test-case.js';
import type { Lookout, Probe } from './lookout.js';

const mostPages = 30;

/** Only what the run itself has named can have been pushed to another page. */
export function namesOwnItem({ text, containing, description, near }: Selector): boolean {
  return [text, containing, description].some(Array.isArray) || (near !== undefined && namesOwnItem(near.anchor));
}

/** Turns the pages of the list that is up, until the probe finds something. `away` is as for `Lookout.waitFor`. */
export async function onLaterPages<T>(lookout: Lookout, probe: Probe<T>, away: Probe<Widget>): Promise<T | undefined> {
  for (let page = 2; page <= mostPages; page++) {
    const link = (context: ScreenContext): Widget | undefined => linkTo(page, context);
    const inSight = (context: ScreenContext): Widget | undefined => [link(context)].find(one => one && isOnScreen(one));
    const context = await lookout.current();
    // A page lists what it has scrolled away, and a native list does not.
    if (!link(context) && context.layout.shown.some(({ role }) => role === 'web-view')) return undefined;
    const next = await lookout.waitFor(inSight, 0, 'down', link);
    if (!next || !(await lookout.turnPage(next))) return undefined;
    const found = await lookout.waitFor(probe, 0, 'down', away);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** "Load more" or, on a web page, a link that says "Next" or has the page's number and follows the number before it. */
function linkTo(page: number, { screen }: ScreenContext): Widget | undefined {
  const nameOf = ({ text, description }: Widget): string => (description || text).trim();
  const named = screen.widgets.filter(nameOf);
  const numberOf = (widget: Widget): number =>
    Number(nameOf(widget).slice(effectWords.pages.openingOf(nameOf(widget))?.length));
  // The page that is up may be marked with a word of its own.
  const isNumber = (widget: Widget, at: number): boolean =>
    numberOf(widget) === page && named.slice(Math.max(0, at - 3), at).some(other => numberOf(other) === page - 1);
  const isPageLink = (widget: Widget, at: number): boolean =>
    isInPage(widget) && widget.role !== 'button' && (effectWords.nextLinks.has(nameOf(widget)) || isNumber(widget, at));
  return named.find(
    (widget, at) =>
      widget.clickable && widget.enabled && (effectWords.paging.has(nameOf(widget)) || isPageLink(widget, at)),
  );
}
