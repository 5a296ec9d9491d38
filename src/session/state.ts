import type { History } from '../guard/history.js';
import type { KeypadState } from '../policy/account/keypad.js';
import type { MailState } from './account/mail-watch.js';
import type { ExploreState, LastForm } from '../policy/explore/state.js';
import type { FormState } from '../policy/form/state.js';
import { afterEvent } from '../policy/goal/events.js';
import type { GoalEvent, GoalState } from '../policy/goal/state.js';
import type { ObstacleState } from '../policy/obstacle/obstacle.js';

// All of this is stored after each step, so it is plain data, and bounded however long the session runs.

export interface SessionState {
  obstacles?: ObstacleState | undefined;
  form: FormState;
  keypad?: KeypadState | undefined;
  mail?: MailState | undefined;
  goal?: GoalState | undefined;
  exploring?: Exploring | undefined;
  history?: History | undefined;
  /** Reported since the last step. */
  toasts: string[];
  /** What led to the current screen, and what the current screen says. */
  earlier: string[];
  latest: string[];
  /** The locale of the first form, kept so that the persona stays one person. */
  locale?: string | undefined;
  /** The places of the caller's latest turns. */
  recent: string[];
  /** The last answer was not `none`. */
  isActing: boolean;
  /** The crash since the app was last seen. The caller and the device's log may both tell of it. */
  crash?: string | undefined;
  /** The last answer took a steered caller back from where it must not be: from where, and how often in a row. */
  retreat?: { place: string; count: number } | undefined;
  /** The places from which that led out of the app. */
  firstPlaces?: string[] | undefined;
  /** For a steered caller: the ids of the secret fields that got one of the user's values. */
  secretsLeft?: string[] | undefined;
  /** As the device names it. Behind a splash screen, the first activity seen is another, which no test may start. */
  launcher?: string | undefined;
  /** Our last press outside a form, until the app has answered it or has had its time. */
  press?: AwaitedPress | undefined;
}

export function initialState(): SessionState {
  return { form: { finished: [] }, toasts: [], earlier: [], latest: [], recent: [], isActing: false };
}

/** With the screen as it was before. */
export interface AwaitedPress {
  at: number;
  /** It makes a step of a goal or a test. */
  isStep: boolean;
  place: string;
  appearance: string;
  wasWorking: boolean;
  looks: number;
}

export interface Exploring {
  state: ExploreState;
  /** For a steered caller: its turns since a screen was last new, and how often it has been led since the last. */
  idleTurns?: number | undefined;
  leads?: number | undefined;
  /** The values of the last form, how a screen has shown one, and whether the app has been started again since. */
  sought?: string[] | undefined;
  echo?: LastForm['echo'];
  wasRestarted?: boolean | undefined;
  /** No screen has been looked at for them since that start. */
  mayComeLate?: boolean | undefined;
  ending?: LastForm['ending'];
  /** The query of the search that has just ended, the one to try next, and how many have found nothing. */
  query?: string | undefined;
  nextQuery?: string | undefined;
  misses?: number | undefined;
  /** The last form had been tried before. */
  isRepeat?: boolean | undefined;
  /** The values of the forms whose items were listed. */
  itemValues?: string[] | undefined;
  /** The last of those items, the key of its list, and whether that lacked it when last seen. */
  lastItem?: { name: string; list: string; isMissing?: boolean } | undefined;
  /** The name of an item that the app has listed, which a search should find. */
  listed?: string | undefined;
  /** No switch can be the user's own. Absent until the device has been asked. */
  isDisposable?: boolean | undefined;
}

export function noteForGoal(event: GoalEvent, state: SessionState): void {
  state.goal &&= afterEvent(state.goal, event);
}
