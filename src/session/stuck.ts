import type { Action } from '../policy/action.js';
import { pushBounded } from '../support/bounded.js';
import type { SessionState } from './state.js';

const [stuckTurns, watchedTurns] = [5, 8];

/** Most of the caller's latest turns were on this screen. */
export function isStuck({ recent }: SessionState, place: string): boolean {
  return [...recent, place].filter(earlier => earlier === place).length >= stuckTurns;
}

export function noteTurn(state: SessionState, place: string, { type }: Action): void {
  state.isActing = type !== 'none';
  if (!state.isActing) pushBounded(state.recent, watchedTurns - 1, place);
}
