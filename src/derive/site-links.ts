// A site's menu and search box lead to the same page from any other, so a test need not wander as the session did.
import { holdsWords } from '../context/language/words.js';
import { memoize, once } from '../support/once.js';
import { actOf, endsInDialog } from './acts.js';
import { entrancesOf } from './entrances.js';
import { screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import { titleAt } from './names.js';
import { departureFor } from './needs.js';
import { isPage } from './pages.js';
import type { StepMaker } from './steps.js';

/** Whether a leg can be taken from a screen of another page. */
export function siteLinks(history: History, start: number, maker: StepMaker): (leg: Leg, screen: string) => boolean {
  const { stops, screens } = history;
  const isOn = (leg: Leg, screen: string): boolean =>
    isPage(screens(screen)) && leg.gestures.every(gesture => maker.fits(gesture, screen));
  const departures = once(() => new Set(history.legs.flatMap(leg => departureFor(leg, history))));
  const isSiteWide = memoize((leg: Leg): boolean => {
    const [from, to] = [screenAt(leg.from, history), screenAt(leg.to, history)];
    if (!from || !to || !isPage(from) || !isPage(to) || endsInDialog(leg, history)) return false;
    if (stops[leg.from]?.place === stops[leg.to]?.place || !actOf(leg, history) || changesData(leg, history))
      return false;
    if (departures().has(leg)) return false;
    // "Edit" is on every page of a wiki, and is about that page.
    const own = titleAt(leg.from, history);
    if (own && holdsWords(stops[leg.to]?.title ?? '', own)) return false;
    // What the front page has too is about no item.
    const fronts = [start, ...entrancesOf(history).map(({ steps }) => steps.at(-1)?.to ?? start)].map(
      at => stops[at]?.place,
    );
    return stops.some(({ place, screen }) => fronts.includes(place) && isOn(leg, screen));
  });
  return (leg, screen) => isSiteWide(leg) && isOn(leg, screen);
}

export function changesData(leg: Leg, history: History): boolean {
  const act = actOf(leg, history);
  return act ? act.isCommit && act.purpose !== 'search' : leg.gestures.some(({ action }) => action.type !== 'back');
}
