import type { Bounds } from '../screen/bounds.js';

/** What a caller knows and the screen does not show. */
export type SessionEvent =
  | { type: 'toast' | 'notification' | 'crash'; text: string }
  /** Something that the caller did of its own accord. */
  | {
      type: 'action';
      action: {
        type: string;
        text?: string | undefined;
        target?:
          { bounds?: Bounds | undefined; resourceId?: string | undefined; label?: string | undefined } | undefined;
      };
    }
  /** The last action did not work. */
  | { type: 'failed'; text: string; cause?: 'cannot-type' | 'truncated' | undefined; maxLength?: number | undefined };
