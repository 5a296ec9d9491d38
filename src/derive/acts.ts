import { findChoosers } from '../context/flow/choosers.js';
import { dialogFrameOf } from '../context/flow/dialogs.js';
import { isBusy } from '../context/flow/loading.js';
import { meaningOf } from '../context/forms/controls.js';
import type { Purpose } from '../context/forms/form.js';
import { isInPage } from '../context/layout.js';
import { titleOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { rowOf } from '../context/selectors/generate.js';
import { hasIntent, leadingVerb, verbWords } from '../guide/goal/verbs.js';
import { widgetAt } from '../journal/screens.js';
import { acts, commits, isRemover, saves } from '../policy/explore/acts.js';
import type { Widget } from '../screen/screen.js';
import { squash } from '../support/text.js';
import { isOn } from './changes.js';
import { formPartOf } from './condense.js';
import { isSameList, openerOf, screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import type { Gesture } from './trail.js';

/** A leg that may have done something: a form that was not refused, or a single press. */
export interface Act {
  kind: 'form' | 'switch' | 'press';
  leg: Leg;
  /** The submit, or the press. */
  gesture: Gesture;
  caption: string;
  purpose: Purpose;
  pressed: Widget | undefined;
  /** Of a setting that is no switch: the option that was taken, and the drop-down that it is in, if any. */
  choice?: { text: string; label?: string | undefined } | undefined;
  /** Its button has given way on a screen that stayed, as "Approve" does. */
  isUsedUp?: boolean | undefined;
  /** It does something to the item whose row has opened its screen, as "Borrow" does. */
  isOnItem?: boolean | undefined;
  /** It is a form or a switch, or its caption, its toast or the guard says that it does more than lead on. */
  isCommit: boolean;
}

export function actOf(leg: Leg, history: History): Act | undefined {
  const { gestures, outcome } = leg;
  const last = gestures.at(-1);
  if (!last || leg.crash !== undefined || !screenAt(leg.to, history)) return undefined;
  const gesture = gestures.findLast(one => formPartOf(one)?.role === 'submit') ?? last;
  const { action, part } = gesture;
  const context = history.screens(gesture.screen);
  const pressed = action.type === 'tap' || action.type === 'long-tap' ? widgetAt(action, context) : undefined;
  const caption = action.type === 'tap' ? action.target?.label || pressed?.text || pressed?.description || '' : '';
  const act = { leg, gesture, caption, pressed };
  if (part?.of === 'form') {
    const wasSent =
      outcome?.result === 'accepted' ||
      outcome?.result === 'unknown' ||
      (part.purpose === 'other' && part.role === 'submit' && wasUnanswered(leg, history));
    // A filter beside a form may have been sent by that form's button.
    const isMistaken = part.purpose === 'search' && verbWords.save.has(caption);
    return wasSent && !isMistaken ? { ...act, kind: 'form', purpose: part.purpose, isCommit: true } : undefined;
  }
  // A goal's presses are in the goal's own test.
  if (!pressed || (part && part.of !== 'agent') || leg.doubt || gestures.some(({ isBlind }) => isBlind))
    return undefined;
  const choice = choiceOf(act, history);
  if (choice) return { ...act, kind: 'switch', purpose: 'other', isCommit: true, choice };
  if (action.type === 'tap' && pressed.checkable && pressed.role !== 'radio')
    return { ...act, kind: 'switch', purpose: 'other', isCommit: true };
  // A long tap on an icon shows its name as a toast.
  const isAnswered = action.type === 'tap' && Boolean(gesture.toasts?.length) && !isWayOut(act, history);
  const isUsedUp = wasUsedUp(act, history);
  const opensForm =
    screenAt(leg.to, history)?.forms.some(({ purpose }) => purpose !== 'search') &&
    !isSameList(history.stops[leg.from], history.stops[leg.to], history);
  const isOnItem =
    (isAnswered || (acts(caption) && !isWayOut(act, history))) && !opensForm && isOnItemPage(act, history);
  // "Set a goal" only leads to the form that does.
  const isNamed =
    commits(caption) && !(opensForm && caption.includes(' ') && hasIntent(leadingVerb(caption), 'change'));
  const isCommit = isNamed || Boolean(gesture.risks?.length) || isAnswered || isUsedUp || isOnItem;
  return { ...act, kind: 'press', purpose: 'other', isCommit, isUsedUp, isOnItem };
}

type Press = Pick<Act, 'leg' | 'pressed' | 'caption' | 'gesture'>;

/** A radio button or a drop-down's row is a setting where the next press saves it. */
function choiceOf({ leg, pressed, caption }: Press, { legs, screens }: History): Act['choice'] {
  const at = legs.indexOf(leg);
  const [before, next] = [legs[at - 1]?.gestures[0], legs[at + 1]?.gestures[0]];
  if (!caption || !next || next.part || !saves(next.action.target?.label ?? '')) return undefined;
  if (before && opensChoices(before, screens(before.screen)))
    return { text: caption, label: before.action.target?.label };
  return pressed?.role === 'radio' ? { text: caption } : undefined;
}

function opensChoices({ action }: Gesture, context: ScreenContext): boolean {
  const pressed = widgetAt(action, context);
  if (!pressed || !isInPage(pressed)) return pressed?.role === 'dropdown';
  return findChoosers(context).some(({ widget }) => widget === pressed);
}

function isOnItemPage({ leg, pressed }: Press, history: History): boolean {
  const [opening] = openerOf(leg, history)?.gestures ?? [];
  const row = opening && widgetAt(opening.action, history.screens(opening.screen));
  return pressed?.role === 'button' && !isInPage(pressed) && row !== undefined && rowOf(row) !== undefined;
}

function wasUsedUp(press: Press, history: History): boolean {
  const { leg, pressed, caption } = press;
  if (
    !(commits(caption) || acts(caption)) ||
    pressed?.role !== 'button' ||
    isInPage(pressed) ||
    isWayOut(press, history)
  )
    return false;
  const after = screenAt(leg.to, history);
  if (!after || !pressed.text || endsInDialog(leg, history) || isBusy(after)) return false;
  const title = titleOf(history.screens(press.gesture.screen).layout);
  const stays = title !== undefined && title.widget !== pressed && title.text === titleOf(after.layout)?.text;
  return (
    stays &&
    isSameList(history.stops[leg.from], history.stops[leg.to], history) &&
    !isOn({ text: squash(pressed.text) }, after)
  );
}

export function isWayOut({ pressed, caption, gesture }: Press, { screens }: History): boolean {
  return (
    pressed !== undefined &&
    meaningOf({ widget: pressed, text: caption }, screens(gesture.screen).reader)?.action === 'dismiss'
  );
}

export function pays({ gesture }: Act): boolean {
  return Boolean(gesture.risks?.includes('pay'));
}

/** Its caption, its id or the guard says so. */
export function isRemoving({ kind, pressed, caption, gesture }: Act): boolean {
  return (
    (pressed !== undefined && isRemover(pressed, caption)) ||
    (kind === 'press' && Boolean(gesture.risks?.includes('delete')))
  );
}

/** Many an editor saves without a word, and is given up as refused. Only a later screen can tell. */
function wasUnanswered({ from, to, outcome, gestures }: Leg, { stops }: History): boolean {
  const refusals = stops
    .slice(from + 1, to + 1)
    .flatMap(stop => (stop.outcome?.result === 'rejected' ? stop.outcome : []));
  const isSilent = refusals.length
    ? refusals.every(({ message }) => !message)
    : !gestures.at(-1)?.toasts && !outcome?.message;
  return outcome?.result === 'given-up' && !outcome.isHeld && isSilent;
}

export function endsInDialog({ to }: Leg, history: History): boolean {
  const after = screenAt(to, history);
  return after !== undefined && dialogFrameOf(after) !== undefined;
}
