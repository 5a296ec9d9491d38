import { pressables } from '../../context/flow/dialogs.js';
import type { Form } from '../../context/forms/form.js';
import { isOnScreen } from '../../context/layout.js';
import { placeOf } from '../../context/place.js';
import type { FinishedForm } from '../state.js';
import { isStuck } from '../stuck.js';
import type { Turn } from '../turn.js';

/** Beside a submit button: about a way back, a way out and a link or two. */
const mostControlsInTheWay = 5;

/** Whether a form should be filled now. */
export function isDue(form: Form, turn: Turn): boolean {
  const { state, setting } = turn;
  const { context } = setting;
  // A search box or a lone field beside the main form blocks nobody.
  if (form !== context.forms[0] && (form.purpose === 'search' || !form.submit)) return false;
  if (!form.fields.some(({ widget }) => isOnScreen(widget))) return false;
  const past = state.finished.findLast(finished => isSameForm(finished, form));
  if (!past) return true;
  if (!past.wasLeft || past.isGivenUp || past.purpose === 'search') return false;
  // Passing a form twice shows nothing new, so it is worth the explorer's events only if it bars the way.
  if (!past.passedTo || turn.pursue) return true;
  // An explorer that is backing out would be sent forward again, for ever.
  return past.passedTo === 'elsewhere' && !state.hasGoneBack && barsTheWay(form, turn);
}

/** Part of a form is that form: it may have scrolled. A sign-in is not the sign-up whose ids it shares. */
export function isSameForm({ ids, purpose }: Pick<FinishedForm, 'ids' | 'purpose'>, form: Form): boolean {
  const isOtherPurpose = purpose !== form.purpose && purpose !== 'other' && form.purpose !== 'other';
  return !isOtherPurpose && form.fields.filter(({ id }) => ids.includes(id)).length * 2 > form.fields.length;
}

function barsTheWay({ purpose, submit }: Form, { state, setting: { context } }: Turn): boolean {
  if (purpose === 'change-password') return false;
  const others = pressables(context).filter(({ widget }) => widget !== submit?.widget && !widget.checkable);
  return purpose === 'sign-in' || others.length <= mostControlsInTheWay || isStuck(state, placeOf(context).id);
}
