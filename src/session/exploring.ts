// Puts a session's screens to the explore policy, and carries its best choice out.
import { findDialog, pressables } from '../context/flow/dialogs.js';
import { isBusy } from '../context/flow/loading.js';
import type { Form } from '../context/forms/form.js';
import { stableIdOf } from '../context/forms/identity.js';
import { isInPage } from '../context/layout.js';
import { isPopupList, placeOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { earlierSessions } from '../journal/journal.js';
import { controlsOf, mayBeSplash } from '../policy/explore/controls.js';
import { explorePolicy, waitMs } from '../policy/explore/explore.js';
import { carriedOver, mapKeyOf, restartKey } from '../policy/explore/map.js';
import { optionsOn } from '../policy/explore/options.js';
import { chose, startExploring, type ExploreChoice, type ExploreScreen } from '../policy/explore/state.js';
import { isSameForm } from '../policy/form/due.js';
import { sameBounds } from '../screen/bounds.js';
import type { SessionRow, Store } from '../store/store.js';
import type { RankedAction } from './candidates.js';
import { awaitsItem, maySwitch, noteRestart, withEffects } from './exploring-effects.js';
import { editsItem, orderFor } from './exploring-orders.js';
import { beginForm, isFormDue, isHeldBack } from './forms.js';
import { best } from './ranking.js';
import type { Exploring, SessionState } from './state.js';
import { emptyReport, isHeld, plain, type Manner, type Move, type Turn } from './turn.js';

const mostForms = 10;
const splashWaits = 5;
/** A steered caller is led after so many turns that show no new screen, and gets a turn again after so many leads. */
const [patience, mostLeads] = [2, 20];

/** From the map of the app's last exploration, if there was one. */
function resume(store: Store, { app, id: session }: SessionRow): Exploring {
  for (const id of earlierSessions(store, app, session)) {
    const { exploring } = JSON.parse(store.session(id)?.state ?? '{}') as Partial<SessionState>;
    if (exploring) return { state: startExploring(carriedOver(exploring.state.map)) };
  }
  return { state: startExploring() };
}

/** Puts the screen on the map and, unless it is only to watch, chooses a move. */
export async function explore(
  manner: Manner,
  turn: Turn,
  { store, row, functions }: { store: Store; row: SessionRow; functions: readonly RankedAction[] },
): Promise<Move | undefined> {
  const exploring = (turn.state.exploring ??= resume(store, row));
  if (manner === 'explore') exploring.isDisposable ??= (await turn.mayClearData?.()) ?? false;
  // A steered caller has not asked for what the guard keeps off the map, so the answer does not list it.
  const leads = manner === 'explore';
  const seen = screenOf(manner === 'steer' ? { ...turn, report: emptyReport() } : turn, exploring, functions, leads);
  const screen = leads ? withEffects(seen, exploring, turn) : seen;
  // A dialog that a lead has opened is seen through, since the caller would pick from it at random.
  if (screen.is === 'ready' && !(screen.place in exploring.state.map.places) && !(screen.isDialog && exploring.leads))
    exploring.idleTurns = 0;
  exploring.state = explorePolicy.observe(exploring.state, screen);
  return manner === 'watch' ? undefined : (manner === 'steer' ? steerOn : exploreOn)(screen, exploring, turn);
}

async function exploreOn(screen: ExploreScreen, exploring: Exploring, turn: Turn): Promise<Move> {
  const { state } = exploring;
  const choice = best('explore', explorePolicy.propose(state, screen), turn);
  const isReached = state.phase.name !== 'away';
  const reason = isReached ? 'all that can be reached has been tried' : 'the app does not stay in front';
  if (!choice) return { action: { type: 'done' }, reason, isReached };
  return (await take(choice, exploring, turn)) ?? plain('none', 'the form has nothing to fill in');
}

/** Leads a caller that is getting nowhere. Starting the app and coming back to it are left to the caller. */
async function steerOn(screen: ExploreScreen, exploring: Exploring, turn: Turn): Promise<Move | undefined> {
  const due = screen.is === 'ready' ? screen.options.find(({ form }) => form && isFormDue(form, turn)) : undefined;
  if (due) return take({ ...due, did: chose(due.key, due.key), reason: '', features: {} }, exploring, turn);
  const { state, idleTurns = 0, leads = 0 } = exploring;
  const mayLead = idleTurns >= patience && leads < mostLeads && state.phase.name !== 'away' && !turn.guard.stay();
  const choices = mayLead ? explorePolicy.propose(state, screen).filter(({ action }) => action.type !== 'launch') : [];
  const choice = best('explore', choices, turn);
  Object.assign(exploring, choice ? { leads: leads + 1 } : { leads: 0, idleTurns: idleTurns + 1 });
  return (
    choice && take({ ...choice, reason: `the explorer is getting nowhere, and ${choice.reason}` }, exploring, turn)
  );
}

async function take(choice: ExploreChoice, exploring: Exploring, turn: Turn): Promise<Move | undefined> {
  const { did, action, reason, form } = choice;
  exploring.state = did.reduce(explorePolicy.note, exploring.state);
  if (form) exploring.isRepeat = exploring.state.map.controls[exploring.state.last?.key ?? '']?.tried === 'now';
  if (action.type === 'launch') noteRestart(exploring);
  if (action.type === 'wait') await turn.clock.pause(waitMs, turn.signal);
  return form ? beginForm(form, turn, orderFor(form, exploring, turn)) : { action, reason };
}

function screenOf(turn: Turn, exploring: Exploring, functions: readonly RankedAction[], leads: boolean): ExploreScreen {
  const { guard, setting, state } = turn;
  const { context } = setting;
  if (guard.isAtHome()) return { is: 'home' };
  // A picker of files or photos is in bounds, but it is not what is being tested.
  if (context.screen.packageName !== context.app.packageName) return { is: 'outside' };
  // A progress bar beside something to press may be there for good.
  const { phase, map, stack, last } = exploring.state;
  const { waits, after } = phase.name === 'waiting' ? phase : { waits: 0, after: last };
  if (isBusy(context) && !(waits >= 3 && pressables(context).length)) return { is: 'loading' };
  const hasRestarted = leads && after?.key === restartKey;
  if (hasRestarted && ((waits < splashWaits && mayBeSplash(context)) || awaitsItem(exploring, context)))
    return { is: 'loading' };

  const pressed = map.controls[last?.key ?? ''];
  const above = map.views[stack.at(-1) ?? ''];
  const wasChoosing = above?.controls.some(key => map.controls[key]?.list?.isChoice);
  const isDialog = isPopupList(context) || findDialog(context) !== undefined;
  // A web page's drop-down opens as a dialog, and a long one may have been scrolled.
  const isChoosing =
    Boolean(pressed?.traits.includes('dropdown') || (wasChoosing && pressed?.traits.includes('scroll'))) && isDialog;
  const beneath = isChoosing || isPopupList(context) ? above?.place : undefined;
  const place = beneath ?? pageOf(context);
  const hasAccount = Boolean(state.form.isSignedIn || state.history?.hasMadeAccount);
  const starts = functions.flatMap(({ action }) => (action.type === 'tap' ? [action.target.bounds] : []));
  const options = optionsOn(context, {
    place,
    isChoosing,
    controls: controlsOf(context).filter(({ widget }) => !isHeld(guard.press(widget), turn)),
    forms: context.forms.slice(0, mostForms).filter(form => mayFill(form, hasAccount, turn)),
    maySwitch: leads && maySwitch(exploring, turn),
    ownsAccount: Boolean(state.history?.hasMadeAccount),
    mayScroll: !guard.judge({ type: 'swipe' }),
    startsFunction: widget => starts.some(bounds => sameBounds(bounds, widget.bounds)),
    riskOf: widget => (leads ? guard.riskOf(widget) : undefined),
    editsItem: form => editsItem(form, exploring),
  });
  return { is: 'ready', place, isDialog, options, hasAccount };
}

/** Many sites give all their pages one title. A page lists its fields even when they are scrolled away. */
function pageOf(context: ScreenContext): string {
  const inputs = context.fields.filter(({ widget, type }) => isInPage(widget) && !type.startsWith('search'));
  const { id } = placeOf(context);
  return inputs.length
    ? mapKeyOf(
        id,
        inputs.map(({ widget }) => [stableIdOf(widget), widget.password]),
      )
    : id;
}

function mayFill(form: Form, hasAccount: boolean, turn: Turn): boolean {
  const makesAnother = hasAccount && form.purpose === 'sign-up' && form.fields.some(({ widget }) => widget.password);
  // More tries at a sign-in that was refused could lock the account.
  const isRefused =
    form.purpose === 'sign-in' && turn.state.form.finished.some(past => past.isGivenUp && isSameForm(past, form));
  return !makesAnother && !isRefused && !isHeldBack(form, turn);
}
