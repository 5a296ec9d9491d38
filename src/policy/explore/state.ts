import type { Form } from '../../context/forms/form.js';
import type { Candidate } from '../policy.js';
import { emptyMap, type AppMap } from './map.js';
import type { Option } from './options.js';

export type ExploreScreen = { hasCrashed: boolean } & (
  | { is: 'home' | 'outside' | 'loading' }
  | { is: 'ready'; place: string; isDialog: boolean; options: readonly Option[]; hasAccount: boolean }
);

/** What a choice is to the map. */
export interface Leg {
  /** The control that it presses. */
  key?: string | undefined;
  /** The untried control that it is on the way to. */
  towards?: string | undefined;
}

export interface ExploreChoice extends Candidate, Leg {
  form?: Form | undefined;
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
}

export function startExploring(map = emptyMap): ExploreState {
  return { map, phase: { name: 'trying' }, stack: [], hasAccount: false };
}
