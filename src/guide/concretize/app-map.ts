import type { ScreenContext } from '../../context/screen-context.js';
import { placeOf } from '../../context/place.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { describeWidgets, nameOf } from '../matching/describe.js';
import { limits } from './weights.js';

const [mostPlaces, mostLabels, longestLabel] = [300, 150, 80];
const farthest = 4;

/** A label that can be reached through a control, and the number of presses that this takes. */
export interface Lead {
  label: string;
  distance: number;
}

/** What earlier sessions saw of an app: its places, their labels, and the presses that link them. */
export class AppMap {
  readonly #labels = new Map<string, Set<string>>();
  /** By place, then by the name of what was pressed. */
  readonly #links = new Map<string, Map<string, Set<string>>>();

  /** Records a screen's labels, and returns the id of its place. */
  see(context: ScreenContext): string {
    const names = describeWidgets(context).map(nameOf);
    const place = placeOf(context).id;
    if (this.#labels.size >= mostPlaces && !this.#labels.has(place)) return place;
    const labels = this.#labels.get(place) ?? new Set();
    for (const name of names) if (name && name.length <= longestLabel && labels.size < mostLabels) labels.add(name);
    this.#labels.set(place, labels);
    return place;
  }

  /** Records that a press on a widget of one screen led to the other. */
  link(before: ScreenContext, pressed: Widget, after: ScreenContext): void {
    const [from, to] = [this.see(before), this.see(after)];
    const control = pressed.clickable ? pressed : (ancestorOf(pressed, ({ clickable }) => clickable, 4) ?? pressed);
    const described = describeWidgets(before);
    const [name] = [control, pressed].flatMap(one => described.filter(({ widget }) => widget === one).map(nameOf));
    if (!name || from === to) return;
    const links = this.#links.get(from) ?? new Map<string, Set<string>>();
    this.#links.set(from, links.set(name, (links.get(name) ?? new Set<string>()).add(to)));
  }

  /**
   * The labels that each control of a screen leads to, by the name of the control. Paths back through this screen are
   * left out.
   */
  leadsFrom(place: string, names: readonly string[]): Map<string, Lead[]> {
    const here = this.#labels.has(place) ? place : this.#placeLike(names);
    const leads = new Map<string, Lead[]>();
    for (const [name, first] of this.#links.get(here ?? '') ?? []) {
      const distances = new Map([...first].map(to => [to, 1]));
      for (const [at, distance] of distances)
        for (const next of distance < farthest ? [...(this.#links.get(at)?.values() ?? [])] : [])
          for (const to of next) if (to !== here && !distances.has(to)) distances.set(to, distance + 1);
      const labels = [...distances].flatMap(([to, distance]) =>
        [...(this.#labels.get(to) ?? [])].map(label => ({ label, distance })),
      );
      leads.set(name, labels);
    }
    return leads;
  }

  /** Another version of the app, or another explorer's dump, gives a place another id, but much the same labels. */
  #placeLike(names: readonly string[]): string | undefined {
    const own = new Set(names.filter(Boolean));
    const scored = [...this.#labels].map(([place, labels]) => {
      const shared = [...own].filter(name => labels.has(name)).length;
      return { place, score: shared / own.size + shared / labels.size / 2 };
    });
    return scored.filter(({ score }) => score >= limits.samePlace).sort((a, b) => b.score - a.score)[0]?.place;
  }
}
