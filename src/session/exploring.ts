// Puts a session's screens to the explore policy, and carries its best choice out.
import { findDialog } from '../context/flow/dialogs.js';
import { isBusy } from '../context/flow/loading.js';
import type { Form } from '../context/forms/form.js';
import { isPopupList, placeOf } from '../context/place.js';
import { explorePolicy, waitMs } from '../policy/explore/explore.js';
import { carriedOver } from '../policy/explore/map.js';
import { optionsOn } from '../policy/explore/options.js';
import { startExploring, type ExploreScreen, type ExploreState } from '../policy/explore/state.js';
import { sameBounds } from '../screen/bounds.js';
import type { Store } from '../store/store.js';
import { cardsOf, controlsOf, type Candidate } from './candidates.js';
import { isSameForm } from './forms/due.js';
import { beginForm, isHeldBack } from './forms/begin.js';
import { best } from './ranking.js';
import type { Exploring, SessionState } from './state.js';
import { isHeld, plain, type Move, type Turn } from './turn.js';

const [mostForms, searchedSessions] = [10, 200];

/** From the map of the app's last exploration, if there was one. A guest learns from nobody. */
export function resumeExploring(store: Store, app: string, session: string): Exploring {
  const earlier = store.isGuest(session) ? [] : store.ownersSessions(searchedSessions);
  for (const { id } of earlier.filter(other => other.app === app && other.id !== session)) {
    const { exploring } = JSON.parse(store.session(id)?.state ?? '{}') as Partial<SessionState>;
    if (exploring) return { state: startExploring(carriedOver(exploring.state.map)) };
  }
  return { state: startExploring() };
}

export async function exploreOn(turn: Turn, before: Exploring, functions: readonly Candidate[]): Promise<Move> {
  const screen = screenOf(turn, before, functions);
  const state = explorePolicy.observe(before.state, screen, before.last);
  const choice = best('explore', explorePolicy.propose(state, screen), turn);
  turn.state.exploring = { state, last: choice && { key: choice.key, towards: choice.towards } };
  if (!choice) return { action: { type: 'done' }, reason: whyDone(state), isReached: state.phase.name !== 'away' };
  if (choice.action.type === 'wait') await turn.clock?.pause(waitMs, turn.signal);
  if (!choice.form) return { action: choice.action, reason: choice.reason };
  return (await beginForm(choice.form, turn)) ?? plain('none', 'the form has nothing to fill in');
}

function whyDone({ phase }: ExploreState): string {
  return phase.name === 'away' ? 'the app does not stay in front' : 'all that can be reached has been tried';
}

function screenOf(turn: Turn, exploring: Exploring, functions: readonly Candidate[]): ExploreScreen {
  const { guard, setting, state } = turn;
  const { context } = setting;
  const { hasCrashed = false, last } = exploring;
  if (guard.isAtHome()) return { is: 'home', hasCrashed };
  // A picker of files or photos is in bounds, but it is not what is being tested.
  if (context.screen.packageName !== context.app.packageName) return { is: 'outside', hasCrashed };
  // A progress bar beside something to press may be there for good.
  const { phase } = exploring.state;
  const mayBeReady = phase.name === 'waiting' && phase.waits >= 3 && controlsOf(context).length > 0;
  if (isBusy(context) && !mayBeReady) return { is: 'loading', hasCrashed };

  const { map, stack } = exploring.state;
  const pressed = map.controls[last?.key ?? ''];
  const above = map.views[stack.at(-1) ?? ''];
  const wasChoosing = above?.controls.some(key => map.controls[key]?.list?.isChoice);
  // A web page's drop-down opens as a dialog, and a long one may have been scrolled.
  const isChoosing =
    Boolean(pressed?.traits.includes('dropdown') || (wasChoosing && pressed?.traits.includes('scroll'))) &&
    (isPopupList(context) || findDialog(context) !== undefined);
  const beneath = isChoosing || isPopupList(context) ? above?.place : undefined;
  const place = beneath ?? placeOf(context).id;
  const hasAccount = state.isSignedIn || Boolean(state.history?.hasMadeAccount);
  const starts = functions.flatMap(({ action }) => (action.type === 'tap' ? [action.target.bounds] : []));
  const options = optionsOn(context, {
    place,
    isChoosing,
    controls: [...controlsOf(context), ...cardsOf(context)].filter(({ widget }) => !isHeld(guard.press(widget), turn)),
    forms: context.forms.slice(0, mostForms).filter(form => mayFill(form, hasAccount, turn)),
    mayScroll: !guard.judge({ type: 'swipe' }),
    startsFunction: widget => starts.some(bounds => sameBounds(bounds, widget.bounds)),
  });
  return { is: 'ready', place, options, hasAccount, hasCrashed };
}

function mayFill(form: Form, hasAccount: boolean, turn: Turn): boolean {
  const makesAnother = hasAccount && form.purpose === 'sign-up' && form.fields.some(({ widget }) => widget.password);
  // More tries at a sign-in that was refused could lock the account.
  const isRefused =
    form.purpose === 'sign-in' && turn.state.finished.some(past => past.isGivenUp && isSameForm(past, form));
  return !makesAnother && !isRefused && !isHeldBack(form, turn);
}
