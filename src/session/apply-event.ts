import { merge } from '../fill/constraints/constraints.js';
import type { SessionEvent } from '../journal/events.js';
import { legOf } from '../policy/explore/reported.js';
import { dropRun, setAside } from './forms/finish.js';
import { reopen } from './forms/mend.js';
import { noteTextRefused } from './forms/read-only.js';
import { asciiOnly } from './forms/tracking.js';
import { pushBounded, type FormRun, type SessionState } from './state.js';

/** Takes in what the caller has told us, for the next step to act on. */
export function applyEvent(event: SessionEvent, state: SessionState): void {
  const { run, goal, exploring } = state;
  if (['action', 'failed', 'crash'].includes(event.type)) state.press = undefined;
  switch (event.type) {
    case 'toast':
      pushBounded(state.toasts, 10, event.text);
      break;
    case 'crash':
      if (exploring) exploring.hasCrashed = true;
      // Filling the form again would crash the app again.
      if (run) setAside(state, run, true);
      if (goal?.pursuit.last)
        goal.end ??= {
          isReached: false,
          why: `the goal is given up at step ${goal.pursuit.last.step + 1}: the app crashed`,
        };
      break;
    case 'action': {
      if (exploring) {
        const { spots, last } = exploring;
        const isOnlyAction = spots && (!last || event.instead);
        exploring.last = isOnlyAction ? legOf(event.action, spots, exploring.state.stack.at(-1) ?? '') : undefined;
        exploring.spots = undefined;
      }
      const { label, resourceId } = event.action.target ?? {};
      state.hasGoneBack = event.action.type === 'back' || undefined;
      const pressed = label || resourceId?.replace(/.*\//, '');
      if (pressed && event.action.type === 'tap') state.latest = [pressed, ...state.latest.slice(0, 7)];
      if (run && event.instead) applyFailure({ type: 'failed', text: '' }, run);
      // What follows is then the app's answer to the caller's action, and no verdict on our submit.
      if (!event.instead && run?.phase === 'submitted' && run.last === 'wait') dropRun(state, run);
      break;
    }
    case 'failed':
      if (run) applyFailure(event, run);
      if (event.cause === 'cannot-type') keepToAscii(state);
      break;
    default:
  }
}

/** What the device cannot type into one field, it cannot type into any. */
function keepToAscii(state: SessionState): void {
  state.typesOnlyAscii = true;
  const { run } = state;
  for (const tracked of run?.fields.filter(({ control, status }) => control === 'text' && status === 'pending') ?? []) {
    tracked.history.constraints = merge(tracked.history.constraints, asciiOnly);
    if (run && /\P{ASCII}/u.test(tracked.entry?.value ?? '')) reopen(tracked, run);
  }
}

function applyFailure({ cause, maxLength }: SessionEvent & { type: 'failed' }, run: FormRun): void {
  if (run.last === 'submit') Object.assign(run, { phase: 'filling', last: 'wait' });
  const tracked = run.last === 'type' ? run.fields.find(({ facts }) => facts.id === run.field) : undefined;
  if (!tracked) return;
  const isOurs = tracked.entry?.source !== 'user';
  if (cause === 'truncated' && !isOurs) return;
  tracked.status = 'pending';
  if (cause === 'typing-failed') noteTextRefused(tracked, run);
  if (!cause || cause === 'typing-failed' || !isOurs) return;
  const learnt = cause === 'truncated' && maxLength ? { maxLength } : {};
  tracked.history.constraints = merge(tracked.history.constraints, learnt);
  reopen(tracked, run);
}
