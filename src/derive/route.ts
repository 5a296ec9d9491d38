import type { Leg } from './legs.js';
import type { Stop } from './trail.js';

export interface Terrain {
  stops: readonly Stop[];
  legs: readonly Leg[];
  /** The stop to which launching the app leads. */
  start: number;
  /** Whether a leg could also be taken from another screen of its place, and would end as it did. */
  follows: (leg: Leg, screen: string) => boolean;
  /** Whether it could also be taken from this screen of another place. */
  leadsFrom: (leg: Leg, screen: string) => boolean;
  /** Whether it only brings the link into sight that the next leg follows. */
  opensMenu: (leg: Leg) => boolean;
  /** Whether it is a restart that would end as it did if it were made at an earlier stop. */
  restartsFrom: (leg: Leg, stop: number) => boolean;
  /** Why it would do something else on a second run, where a server keeps the first one's items. */
  onceOnly: (leg: Leg) => string | undefined;
  /** The earlier legs whose effects it depends on. */
  needs: (leg: Leg) => readonly Leg[];
}

interface Arrival {
  screen: string;
  cost: number;
  leg?: Leg;
  before?: Arrival;
}

/** For each place, this many of the cheapest arrivals are kept. */
const mostArrivals = 12;
/** In gestures. Any leg costs a little, so that those with no gestures drop out. A form changes the app's data. */
const costs = { avoided: 500, any: 0.01, form: 10 };

/**
 * The shortest way from the first screen through the last of `through`, by way of the others and of whatever they need.
 * It keeps the order in which things happened, since a shortcut that was found later may exist only by then.
 */
export function routeThrough(through: readonly Leg[], terrain: Terrain, avoided: ReadonlySet<Leg> = new Set()): Leg[] {
  const waypoints = [...new Set(through)].sort((a, b) => a.from - b.from);
  const route = waypoints.flatMap((waypoint, at) =>
    shortest(waypoints[at - 1]?.to ?? Math.min(terrain.start, waypoint.from), waypoint, terrain, avoided),
  );
  const unmet = route.flatMap((leg, at) =>
    terrain.needs(leg).filter(need => !waypoints.includes(need) && !hasCome(need, leg, route.slice(0, at), terrain)),
  );
  return unmet.length ? routeThrough([...waypoints, ...unmet], terrain, avoided) : route;
}

/** Back needs the press that led to its screen, and an earlier press on the same control does as well. */
function hasCome(need: Leg, { gestures }: Leg, before: readonly Leg[], { stops }: Terrain): boolean {
  const pressOf = (leg: Leg | undefined): string | undefined =>
    leg?.gestures.length === 1 ? leg.gestures[0]?.action.target?.label : undefined;
  const departure = before.findLast(({ from }) => stops[from]?.place === stops[need.from]?.place);
  // A form that was saved since may have put one more screen under this one.
  const staysOnTop = ({ from, to, outcome }: Leg): boolean =>
    from >= need.from || (!outcome && stops[from]?.place === stops[to]?.place);
  const isSame = departure !== undefined && Boolean(pressOf(need)) && pressOf(need) === pressOf(departure);
  return gestures[0]?.action.type === 'back' && isSame && before.slice(before.indexOf(departure) + 1).every(staysOnTop);
}

function shortest(start: number, last: Leg, terrain: Terrain, avoided: ReadonlySet<Leg>): Leg[] {
  const { stops, legs, follows, leadsFrom, opensMenu, restartsFrom } = terrain;
  if (restartsFrom(last, start)) return [last];
  const arrivals = new Map<string, Arrival[]>();
  const arrive = (at: number, arrival: Omit<Arrival, 'screen'>): Arrival => {
    const { place = '', screen = '' } = stops[at] ?? {};
    const known = [...(arrivals.get(place) ?? []), { ...arrival, screen }].sort((a, b) => a.cost - b.cost);
    const distinct = known.filter((one, rank) => known.findIndex(other => other.screen === one.screen) === rank);
    arrivals.set(place, distinct.slice(0, mostArrivals));
    return { ...arrival, screen };
  };

  const origin = arrive(start, { cost: 0 });
  let here = origin;
  let cheapest = [here];
  let isInMenu = false;
  for (const leg of [...legs.filter(({ from, to }) => from >= start && to <= last.from), last]) {
    const others = leg.isBound ? [] : (arrivals.get(stops[leg.from]?.place ?? '') ?? []);
    const { cost } = here;
    const nearest = restartsFrom(leg, start)
      ? origin
      : (others.find(other => other.cost <= cost && follows(leg, other.screen)) ?? here);
    const mayBorrow = leg !== last || !opensMenu(leg);
    const before =
      cheapest.find(other => other.cost + 1 <= nearest.cost && mayBorrow && leadsFrom(leg, other.screen)) ?? nearest;
    const surcharge =
      (avoided.has(leg) || terrain.onceOnly(leg) ? costs.avoided : 0) +
      (leg.outcome?.result === 'accepted' ? costs.form : 0);
    const length = leg.gestures.length + leg.doubt + surcharge + costs.any;
    const arrival = { cost: before.cost + length, leg, before };
    // A menu that was opened over another page leads on only by the entry that the session took.
    const isBorrowed: boolean = before !== nearest || (before === here && isInMenu);
    isInMenu = isBorrowed && opensMenu(leg);
    here = isInMenu ? { ...arrival, screen: stops[leg.to]?.screen ?? '' } : arrive(leg.to, arrival);
    if (!isInMenu) cheapest = [...cheapest, here].sort((a, b) => a.cost - b.cost).slice(0, mostArrivals);
  }
  const route: Leg[] = [];
  for (let at: Arrival | undefined = here; at?.leg; at = at.before) route.push(at.leg);
  // The way on from a crash is a restart, which needs no crash.
  return route.reverse().filter(leg => leg === last || leg.crash === undefined);
}
