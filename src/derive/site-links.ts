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
import type { Terrain } from './route.js';
import type { StepMaker } from './steps.js';

export function siteLinks(history: History, start: number, maker: StepMaker): Pick<Terrain, 'leadsFrom' | 'opensMenu'> {
  const { stops, screens } = history;
  const isOn = (leg: Leg, screen: string): boolean =>
    isPage(screens(screen)) && leg.gestures.every(gesture => maker.fits(gesture, screen));
  const departures = once(() => new Set(history.legs.flatMap(leg => departureFor(leg, history))));
  const legFrom = once(() => new Map(history.legs.map(leg => [leg.from, leg])));
  // What the front page has too is about no item.
  const isOnFront = (leg: Leg): boolean => {
    const fronts = [start, ...entrancesOf(history).map(({ steps }) => steps.at(-1)?.to ?? start)].map(
      at => stops[at]?.place,
    );
    return stops.some(({ place, screen }) => fronts.includes(place) && isOn(leg, screen));
  };
  const onlyLooks = (leg: Leg): boolean => {
    const [from, to, act] = [screenAt(leg.from, history), screenAt(leg.to, history), actOf(leg, history)];
    if (!from || !to || !act || !isPage(from) || !isPage(to) || endsInDialog(leg, history)) return false;
    return (!act.isCommit || act.purpose === 'search') && !departures().has(leg);
  };
  const leadsAway = (leg: Leg): boolean => {
    // "Edit" is on every page of a wiki, and is about that page.
    const own = titleAt(leg.from, history);
    return stops[leg.from]?.place !== stops[leg.to]?.place && !(own && holdsWords(stops[leg.to]?.title ?? '', own));
  };
  const opensMenu = memoize((leg: Leg): boolean => {
    const [from, next] = [stops[leg.from], legFrom().get(leg.to)];
    if (!from || from.place !== stops[leg.to]?.place || !onlyLooks(leg) || !next || !onlyLooks(next)) return false;
    const isLink = next.gestures.length === 1 && next.gestures[0]?.action.type === 'tap';
    return isLink && !isOn(next, from.screen) && (leadsAway(next) || opensMenu(next));
  });
  const isSiteWide = memoize(
    (leg: Leg): boolean => onlyLooks(leg) && isOnFront(leg) && (opensMenu(leg) || leadsAway(leg)),
  );
  const placeOf = once(() => new Map(stops.map(({ screen, place }) => [screen, place])));
  // One button may open another menu in each part of a site.
  const placesWithEntry = memoize((leg: Leg): Set<string> => {
    const entry = legFrom().get(leg.to);
    return new Set(stops.filter(({ screen }) => entry && isOn(entry, screen)).map(({ place }) => place));
  });
  const leadsFrom = (leg: Leg, screen: string): boolean =>
    isSiteWide(leg) && isOn(leg, screen) && (!opensMenu(leg) || placesWithEntry(leg).has(placeOf().get(screen) ?? ''));
  return { opensMenu, leadsFrom };
}
