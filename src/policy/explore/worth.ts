import { memoize } from '../../support/once.js';
import type { Candidate } from '../policy.js';
import type { AppMap, Known } from './map.js';

/** A list is given up after so many rows, and a page after so many swipes, that showed nothing new. */
const mostInVain = 4;

/** The tenth of a count says less than the first. */
export function damped(count: number): number {
  return Math.round(Math.log2(1 + count) * 100) / 100;
}

/** What the tries so far say of the controls that are still untried. */
export class Worth {
  private readonly tried: Known[];

  constructor(private readonly map: AppMap) {
    this.tried = Object.values(map.controls).filter(({ tried }) => tried);
  }

  /** Undefined for a control that needs no try. */
  featuresOf(known: Known): Candidate['features'] | undefined {
    const { traits, list, tried } = known;
    if (tried === 'now' || traits.some(trait => ['scrollBack', 'back', 'restart'].includes(trait))) return undefined;
    // A way into the app is worth what lies behind it, whatever else is true of it.
    const entrance = traits.find(trait => ['signsIn', 'signsUp', 'nextStep', 'skips'].includes(trait));
    const own = Object.fromEntries((entrance ? [entrance] : traits).map(trait => [trait, 1]));
    if (known.doubt === 'mayPassNow') return { ...own, mayPassNow: 1 };
    if (tried === 'earlier') return { ...own, triedInEarlierRun: 1 };
    const namesakes = this.named(known.name);
    if (this.isSpent(list) || this.sharedPlaceOf(namesakes)) return undefined;
    const neighbours = known.group ? this.grouped(known.group) : [];
    const inVain = neighbours.filter(({ wasInVain }) => wasInVain).length;
    const learnt = {
      triedElsewhere: Math.sign(namesakes.length),
      neighboursLedOn: damped(neighbours.length - inVain),
      neighboursInVain: damped(inVain),
      rowsInVain: list && !known.group ? this.rowsOf(list.id).filter(({ wasInVain }) => wasInVain).length : 0,
    };
    return { ...own, ...Object.fromEntries(Object.entries(learnt).filter(([, value]) => value)) };
  }

  /** Where it led, or else where its namesake on another screen or another row of its items did. */
  destinationOf(known: Known): string | undefined {
    if (known.tried ?? known.to) return known.to;
    const namesakes = known.traits.includes('unnamed') ? [] : this.named(known.name);
    const rows = known.list && !known.traits.includes('scroll') && this.isSpent(known.list);
    return [...(rows && known.list ? this.rowsOf(known.list.id) : []), ...namesakes].findLast(({ to }) => to)?.to;
  }

  /** No other row of it is worth a try. */
  isSpent(list: Known['list']): boolean {
    const rows = list ? this.rowsOf(list.id) : [];
    if (!list || !rows.length) return false;
    const inVain = rows.filter(({ wasInVain }) => wasInVain).length;
    const place = this.sharedPlaceOf(rows);
    // Rows that stay at the list's own place are switches or folders, and each may show something else.
    const leadsToOneScreen = place !== undefined && place !== list.place;
    // A choice that has not led away only sorts or filters what is there.
    const onlyFilters = list.isChoice && rows.every(({ to }) => this.map.views[to ?? '']?.place === list.place);
    return list.holdsItems || onlyFilters || leadsToOneScreen || (inVain >= mostInVain && inVain * 2 > rows.length);
  }

  private readonly named = memoize((name: string) => this.tried.filter(known => known.name === name));
  private readonly grouped = memoize((group: string) => this.tried.filter(known => known.group === group));
  private readonly rowsOf = memoize((id: string) => this.tried.filter(({ list }) => list?.id === id));

  /** The place to which two or more have led, and none to another. */
  private sharedPlaceOf(controls: readonly Known[]): string | undefined {
    const places = controls.map(({ to }) => (to === undefined ? undefined : this.map.views[to]?.place));
    return places.length > 1 && new Set(places).size === 1 ? places[0] : undefined;
  }
}
