import { digest } from '../support/hash.js';
import { pushBounded, type Menu, type SessionState } from './state.js';

// Whatever a press brings into view is its menu: a drawer, a pop-up list, the links of a page. Menus are known by
// labels, since a drawer is the same on many screens and a screen is the same with its drawer open.

const [mostMenus, mostEntries, mostShown] = [30, 16, 80];
/** A list whose rows all lead to one kind of screen is not worth opening for each. */
const mostOpeningsInVain = 3;

export interface Glance {
  /** The label whose press led here, or empty. */
  pressed: string;
  isNewPlace: boolean;
  /** A form is being filled here, and what came up with it is most likely its parts. */
  isForm: boolean;
  /** The labels of the controls that may lead on, and that nobody has pressed. */
  fresh: readonly string[];
}

export function noteMenus(state: SessionState, { pressed, isNewPlace, isForm, fresh }: Glance): void {
  const { shown, known } = state.menus ?? { shown: [], known: [] };
  const marks = fresh.slice(0, mostShown).map(markOf);
  state.menus = { shown: marks, known };
  if (!pressed) return;

  const opener = markOf(pressed);
  const entries = isForm ? [] : marks.filter(mark => !shown.includes(mark)).slice(0, mostEntries);
  const isNews = isNewPlace || isForm || entries.some(mark => !known.some(menu => menu.entries.includes(mark)));
  if (isNews) for (const menu of known) if (menu.entries.includes(opener)) menu.openings = 0;
  const earlier = known.find(menu => menu.opener === opener);
  if (earlier) Object.assign(earlier, { entries, openings: earlier.openings + 1 });
  else if (entries.length) pushBounded(known, mostMenus, { opener, entries, openings: 1 });
}

export function menuOf({ menus }: SessionState, opener: string): Menu | undefined {
  const mark = markOf(opener);
  return opener ? menus?.known.find(menu => menu.opener === mark) : undefined;
}

export function isEntryOf(menu: Menu | undefined, label: string): boolean {
  return menu?.entries.includes(markOf(label)) ?? false;
}

export function isWorthOpening({ entries, openings }: Menu, pressed: ReadonlySet<string>): boolean {
  const spent = new Set([...pressed].map(markOf));
  return openings < mostOpeningsInVain && entries.some(mark => !spent.has(mark));
}

/** Short, as all of them are stored after each step. */
function markOf(label: string): string {
  return digest(label).slice(0, 6);
}
