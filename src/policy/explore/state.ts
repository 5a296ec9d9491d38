import type { Form } from '../../context/forms/form.js';
import type { Bounds } from '../../screen/bounds.js';
import type { OwnAction } from '../action.js';
import type { Choice } from '../policy.js';
import { emptyMap, type AppMap } from './map.js';
import type { Option } from './options.js';

export type ExploreScreen =
  | { is: 'home' | 'outside' | 'loading' }
  | {
      is: 'ready';
      place: string;
      isDialog: boolean;
      options: readonly Option[];
      hasAccount: boolean;
      hasList?: true | undefined;
      isPage?: boolean | undefined;
      /** Absent unless Fillip chooses every move, and so can go and look for an effect. */
      lastForm?: LastForm | undefined;
    };

/** What is known of the last form's values. */
export interface LastForm {
  /** The app took some that it may show again: any but a password. */
  hasValues: boolean;
  /** This is the first screen to have one of them, or the first since a restart: `listed` as an item, or only `shown` back. */
  echo?: 'shown' | 'listed' | undefined;
  /** It was passed before, and this time only as the way to something else. */
  isRepeat?: boolean | undefined;
  /** The app kept refusing it, or said nothing to it. */
  ending?: 'refused' | 'unanswered' | undefined;
  /** The key of the search that has just found nothing, and is worth another query. */
  missedSearch?: string | undefined;
  /** This is the list that had the last item, and now lacks it. */
  isGone?: boolean | undefined;
}

/** What a choice is to the map. */
export interface Leg {
  /** The control that it presses. */
  key?: string | undefined;
  /** The untried control that it is on the way to. */
  towards?: string | undefined;
}

/** Where an option was on the last screen. */
export interface Spot {
  key: string;
  gesture: string;
  bounds: Bounds;
}

/** A control that is to be pressed again: to see an act's effect, now or `later`, to put a switch back or save it, or to see that the effect outlives a restart. */
export interface Revisit {
  key: string;
  why: 'effect' | 'later' | 'undo' | 'save' | 'restart';
  /** A restart is not due until a form's function is over, or the app has answered a removal. */
  awaits?: 'item' | 'list' | undefined;
  /** The places that led to the form. Its function is over at any of them. */
  origins?: string[] | undefined;
  /** The controls that lead to where the effect should show after the restart. */
  looks?: string[] | undefined;
  /** How the switch stood before it was tried. */
  wasOn?: boolean | undefined;
  /** What is to save the switch once it has been put back. */
  saver?: string | undefined;
}

export type ExploreEvent =
  { type: 'chose'; leg: Leg } | { type: 'caller-acted'; action: OwnAction; isInstead: boolean } | { type: 'crashed' };

export interface ExploreChoice extends Choice<ExploreEvent> {
  form?: Form | undefined;
}

export function chose(key?: string, towards?: string): ExploreEvent[] {
  return [{ type: 'chose', leg: { key, towards } }];
}

export type Phase =
  | { name: 'trying' }
  | { name: 'travelling'; steps: number }
  /** The app was started again for want of a way on, and nothing has been tried since. */
  | { name: 'restarted'; steps: number }
  | { name: 'waiting'; waits: number; after: Leg | undefined; before: Phase }
  | { name: 'away'; turns: number; isHome: boolean; before: Phase };

export const gap = '';
/** A way that has taken so many steps goes in a circle. */
export const longestWay = 20;

export interface ExploreState {
  map: AppMap;
  phase: Phase;
  /** The views that Back should lead through. The last is the one that is up, and `gap` is an unknown way. */
  stack: readonly string[];
  hasAccount: boolean;
  revisits?: Revisit[] | undefined;
  /** What was done since the last screen, if that was one action on something that the map has. */
  last?: Leg | undefined;
  /** Those of the last screen, until the caller has acted on it. */
  spots?: Spot[] | undefined;
  hasCrashed?: boolean | undefined;
}

export function startExploring(map = emptyMap): ExploreState {
  return { map, phase: { name: 'trying' }, stack: [], hasAccount: false };
}
