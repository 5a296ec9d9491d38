// The map is stored after each step and read by the next run, so it holds digests and no text of the app's.
import { digest } from '../../support/hash.js';

export type Trait =
  | 'form'
  | 'signsIn'
  | 'signsUp'
  | 'search'
  | 'noButton'
  | 'nextStep'
  | 'accountLink'
  | 'function'
  | 'opensForm'
  | 'collects'
  | 'acts'
  | 'collection'
  | 'removes'
  | 'pays'
  | 'switch'
  | 'choice'
  | 'opensMenu'
  | 'menuEntry'
  | 'skips'
  | 'wayOut'
  | 'unnamed'
  | 'wordy'
  | 'current'
  | 'inBar'
  | 'inList'
  | 'inFooter'
  | 'noLink'
  | 'aside'
  | 'dropdown'
  | 'longTap'
  | 'scroll'
  // These three are only ever on the way to something else.
  | 'scrollBack'
  | 'back'
  | 'restart';

/** A control, a form or a swipe at one place. */
export interface Known {
  traits: Trait[];
  /** The same wherever it stands, as a menu's entry does on many screens. */
  name: string;
  /** It shares this with the controls beside it, on whatever screen. */
  group?: string | undefined;
  /** It is one of several rows. Items all lead to one kind of screen; a menu's entries do not. A drop-down may be either. */
  list?: { id: string; place: string; holdsItems: boolean; isChoice?: true | undefined } | undefined;
  tried?: 'now' | 'earlier' | undefined;
  /** The view that it last led to. Absent also where it left the app or crashed it. */
  to?: string | undefined;
  /** Its first try showed nothing new. */
  wasInVain?: boolean | undefined;
  /** Why a form is to be tried again. `unseen` is `unanswered` once its values are no longer looked for. */
  doubt?: 'refused' | 'mayPassNow' | 'unanswered' | 'unseen' | undefined;
  retries?: number | undefined;
  /** How often it has led to another place than the time before. */
  surprises?: number | undefined;
}

/** What was in sight at once. A place has several views: scrolled, or with a drawer or a pop-up open. */
export interface View {
  place: string;
  controls: string[];
  /** The view over which it was opened, as a menu is. Back from another place leads there, and not here. */
  over?: string | undefined;
  /** It has a list, or says that its list is empty. */
  hasList?: true | undefined;
}

export interface AppMap {
  controls: Readonly<Record<string, Known>>;
  views: Readonly<Record<string, View>>;
  /** Each place, with the number of first tries there since one last led to a new place. */
  places: Readonly<Record<string, number>>;
}

export const emptyMap: AppMap = { controls: {}, views: {}, places: {} };

export const restartKey = 'restart';
const [mostControls, mostPlaces] = [1500, 500];

export function mapKeyOf(...parts: unknown[]): string {
  return digest(...parts).slice(0, 8);
}

export function backKeyOf(view: string): string {
  return `back ${view}`;
}

export function withControl(map: AppMap, key: string, change: Partial<Known>): AppMap {
  const known = map.controls[key] ?? { name: key, traits: [key === restartKey ? 'restart' : 'back'] };
  return { ...map, controls: { ...map.controls, [key]: { ...known, ...change } } };
}

/** `isNews` says that it has a place, or a control of a name, that the map lacked. */
export function withView(
  map: AppMap,
  { place, over, hasList }: Omit<View, 'controls'>,
  options: readonly (Known & { key: string })[],
): { map: AppMap; view: string; isNews: boolean; isNewPlace: boolean } {
  const controls = { ...map.controls };
  const names = new Set(Object.values(controls).map(({ name }) => name));
  const room = mostControls - Object.keys(controls).length;
  const met = options.filter(({ key }) => !controls[key]).slice(0, Math.max(0, room));
  for (const { key, traits, name, group, list } of met) controls[key] = { traits, name, group, list };
  const keys = options.map(({ key }) => key).filter(key => controls[key]);
  const view = mapKeyOf(place, keys);
  const isNewPlace = !(place in map.places);
  const isSwipe = ({ traits }: Known): boolean => traits.includes('scroll') || traits.includes('scrollBack');
  return {
    map: {
      controls,
      views: { ...map.views, [view]: map.views[view] ?? { place, controls: keys, over, hasList } },
      places: isNewPlace
        ? Object.fromEntries([...Object.entries(map.places), [place, 0] as const].slice(-mostPlaces))
        : map.places,
    },
    view,
    isNewPlace,
    isNews: isNewPlace || met.some(option => !names.has(option.name) && !isSwipe(option)),
  };
}

/** Without the views that nothing leads to any more, and the untried controls that only they had. A sign-in is not forgotten. */
export function pruned(map: AppMap, kept: readonly string[]): AppMap {
  const leads = Object.entries(map.controls).filter(([key]) => !key.startsWith(backKeyOf('')));
  const wanted = new Set([...kept, ...leads.flatMap(([, { to }]) => to ?? [])]);
  const views = Object.entries(map.views).filter(([id]) => wanted.has(id));
  const shown = new Set(views.flatMap(([id, { controls }]) => [backKeyOf(id), ...controls]));
  const isKept = ([key, { tried, traits }]: [string, Known]): boolean =>
    shown.has(key) || traits.includes('signsIn') || (tried !== undefined && !traits.includes('back'));
  return {
    ...map,
    views: Object.fromEntries(views),
    controls: Object.fromEntries(Object.entries(map.controls).filter(isKept)),
  };
}

/** For a new run. It keeps the ways, and tries everything again once nothing is untried, as the app may be a new build. */
export function carriedOver(map: AppMap): AppMap {
  const aged = Object.entries(map.controls).map(([key, known]): [string, Known] => {
    // The new run may have to sign in again before it can go anywhere.
    const tried = known.traits.includes('signsIn') ? undefined : known.tried && 'earlier';
    return [key, { ...known, tried, surprises: undefined, doubt: undefined, retries: undefined }];
  });
  const places = Object.keys(map.places).map(place => [place, 0] as const);
  return { ...map, controls: Object.fromEntries(aged), places: Object.fromEntries(places) };
}
