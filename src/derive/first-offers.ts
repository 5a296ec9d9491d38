// A page's empty list offers to make its first item. That link has gone once a test has run.
import { effectWords } from '../context/language/effect-words.js';
import { wordsOf } from '../context/language/words.js';
import { isInPage, isOnScreen } from '../context/layout.js';
import type { ScreenContext } from '../context/screen-context.js';
import { opensForm } from '../policy/explore/acts.js';
import type { Widget } from '../screen/screen.js';

/** The text beside a link which says that there is nothing yet, if the link is such an offer. */
export function emptinessBeside(link: Widget): string | undefined {
  if (!isInPage(link) || !opensForm(captionOf(link))) return undefined;
  const before = link.parent?.children.findLast(({ index }) => index < link.index);
  const texts = [captionOf(link), before && !before.clickable ? before.text : ''];
  return texts.find(text => effectWords.unfilled.occursIn(text));
}

/** The page's own link to the same form: "Add a new bill" for "Add your first bill". */
export function lastingLinkFor(offer: Widget, { screen }: ScreenContext): Widget | undefined {
  if (emptinessBeside(offer) === undefined) return undefined;
  const thingOf = (link: Widget): string | undefined => wordsOf(captionOf(link)).at(-1);
  const [link, other] = screen.widgets.filter(
    one =>
      one.clickable &&
      isOnScreen(one) &&
      opensForm(captionOf(one)) &&
      thingOf(one) === thingOf(offer) &&
      emptinessBeside(one) === undefined,
  );
  return other ? undefined : link;
}

function captionOf({ description, text }: Widget): string {
  return (description || text).replace(/^\P{L}+/u, '');
}
