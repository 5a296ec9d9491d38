// A site may show its front page to anyone, so that its title does not tell whether a sign-in has worked.
import { isInPage } from '../context/layout.js';
import type { ScreenContext } from '../context/screen-context.js';
import { holdsReference } from '../support/references.js';
import { squash } from '../support/text.js';
import type { Assertion, Selector } from '../testcase/test-case.js';
import { isOn } from './changes.js';
import { isTelling } from './echoes.js';
import { screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';

const [mostStops, mostControls, longestCaption] = [60, 60, 30];
/** Of the places after the sign-in. */
const leastShare = 0.6;

/** That the page after a sign-in has a link to log out, or else one which no page had before and most have since. */
export function signOfAccount({ from, to }: Leg, history: History): Assertion[] {
  const { stops, screens } = history;
  const landing = screenAt(to, history);
  if (!landing || !isPage(landing)) return [];
  const before = stops.slice(Math.max(0, from - mostStops), from + 1).map(({ screen }) => screens(screen));
  const later = [...new Map(stops.slice(to, to + mostStops).map(({ place, screen }) => [place, screens(screen)]))]
    .map(([, context]) => context)
    .filter(isPage);
  const news = linksOn(landing).filter(({ target }) => !before.some(context => isOn(target, context)));
  const isEverywhere = (target: Selector): boolean =>
    later.length > 2 && later.filter(context => isOn(target, context)).length >= later.length * leastShare;
  const sign =
    news.find(({ caption }) => landing.reader.read(caption).has('functions', 'log-out')) ??
    news.find(({ target }) => isEverywhere(target));
  return sign ? [{ type: 'present', target: sign.target }] : [];
}

/** Without those that show a count or the user's name, which another test may change. */
function linksOn({ screen }: ScreenContext): { caption: string; target: Selector }[] {
  return screen.widgets
    .filter(widget => widget.clickable && widget.role !== 'text-field' && isInPage(widget))
    .slice(0, mostControls)
    .flatMap(({ text, description }) => {
      const caption = squash(description || text);
      const isSteady = isTelling(caption) && !holdsReference(caption) && !/\d|\p{Co}/u.test(caption);
      const target = description ? { description: caption } : { text: caption };
      return isSteady && caption.length <= longestCaption ? { caption, target } : [];
    });
}
