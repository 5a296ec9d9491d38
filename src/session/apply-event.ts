import type { SessionEvent } from '../journal/events.js';
import { pushBounded } from '../support/bounded.js';
import { noteForExplorer } from './exploring.js';
import { noteForForm } from './forms.js';
import { noteForGoal, type SessionState } from './state.js';

/** Passes on to the policies what the caller or the device has told us. */
export function applyEvent(event: SessionEvent, state: SessionState): void {
  if (['action', 'failed', 'crash'].includes(event.type)) state.press = undefined;
  switch (event.type) {
    case 'toast':
      pushBounded(state.toasts, 10, event.text);
      break;
    case 'crash':
      noteForExplorer({ type: 'crashed' }, state);
      noteForForm({ type: 'stopped' }, state);
      noteForGoal({ type: 'crashed' }, state);
      break;
    case 'action': {
      const { action, instead = false } = event;
      noteForExplorer({ type: 'caller-acted', action, isInstead: instead }, state);
      const pressed = action.target?.label || action.target?.resourceId?.replace(/.*\//, '');
      if (pressed && action.type === 'tap') state.latest = [pressed, ...state.latest.slice(0, 7)];
      if (instead) noteForGoal({ type: 'replaced' }, state);
      noteForForm({ type: 'caller-acted', isBack: action.type === 'back', isInstead: instead }, state);
      break;
    }
    case 'failed':
      noteForForm(event, state);
      break;
    default:
  }
}
