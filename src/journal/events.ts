import type { Bounds } from '../screen/bounds.js';
import type { Screen } from '../screen/screen.js';
import type { Direction } from '../policy/action.js';
import type { Outcome } from '../policy/findings.js';

/** What a caller knows and the screen does not show. */
export type SessionEvent =
  | { type: 'toast' | 'notification' | 'crash'; text: string }
  /** Something that the caller did of its own accord; with `instead`, in place of the last answer. */
  | { type: 'action'; action: OwnAction; instead?: boolean | undefined }
  /** What came of a form that the caller submitted and judged by itself. */
  | { type: 'outcome'; outcome: Outcome }
  /** The last action did not work. */
  | {
      type: 'failed';
      text: string;
      cause?: 'cannot-type' | 'truncated' | 'typing-failed' | undefined;
      maxLength?: number | undefined;
    };

export interface OwnAction {
  type: string;
  text?: string | undefined;
  direction?: Direction | undefined;
  target?: { bounds?: Bounds | undefined; resourceId?: string | undefined; label?: string | undefined } | undefined;
}

/** A screen that the caller saw, and wants no action for. */
export interface ScreenEvent {
  type: 'screen';
  screen: Screen;
}
