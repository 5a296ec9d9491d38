import { isDatePicker } from '../context/flow/date-picker.js';
import { findDialog } from '../context/flow/dialogs.js';
import { meaningOf } from '../context/forms/controls.js';
import { isSecret } from '../context/kinds.js';
import { isLanguageName } from '../context/language/language-names.js';
import { describeHold } from '../guard/hold.js';
import { sameBounds } from '../screen/bounds.js';
import type { Widget } from '../screen/screen.js';
import { targetOf, type Action, type Target } from '../policy/action.js';
import { rankCandidates, type Candidate } from './candidates.js';
import { isEntryOf, isWorthOpening, menuOf, noteMenus } from './menus.js';
import { pushBounded, type SessionState } from './state.js';
import { isStuck } from './stuck.js';
import type { Tally } from '../journal/tally.js';
import { isHeld, plain, type Move, type Turn } from './turn.js';

/** Actions in a row that stay on one screen: the caller's before it is led, and ours before a known way out is taken. */
const patience = 2;
/** After so many leads the caller gets a turn. Known ways out may lead in a circle, so they end sooner. */
const [mostInRow, mostWithExits] = [20, 4];
/** A way out that was taken so often from one screen has not got the caller anywhere. */
const mostTries = 4;
const mostRetreats = 4;
const mostKept = 20;

/** A day, a price or a page of a list, and the sign that closes something. */
const numberOrCross = /^(?:(?=.*\d)\P{L}+|[×✕✖x])$/iu;

type Tap = Action & { type: 'tap' };

/** Leads a caller that is getting nowhere, on one screen where nothing blocks it. */
export class Steering {
  private readonly pressed: ReadonlySet<string>;
  private readonly hasDialog: boolean;
  private readonly ranked: Action[];
  /** The presses that are no part of a form, and those of them that nobody has made. */
  private readonly taps: Tap[];
  private readonly fresh: Tap[];

  constructor(
    private readonly turn: Turn,
    private readonly place: string,
    private readonly tally: Tally,
  ) {
    // A menu is on many screens, so a label that was pressed on any is known.
    this.pressed = new Set(tally.deeds().flatMap(({ label }) => label || []));
    this.hasDialog = findDialog(turn.setting.context) !== undefined;
    this.ranked = rankCandidates(plain('none', ''), turn, action => this.timesTried(action)).map(
      ({ action }) => action,
    );
    this.taps = this.ranked.filter(action => this.isPlainTap(action));
    this.fresh = this.taps.filter(tap => !this.timesTried(tap) && this.mayLeadOn(tap.target));
  }

  noteMenus(): void {
    const { turn, tally, place } = this;
    const fresh = this.fresh.flatMap(({ target }) => target.label || []);
    const isForm = turn.state.run !== undefined;
    noteMenus(turn.state, { pressed: tally.lastPressed, isNewPlace: !tally.hasSeen(place), isForm, fresh });
  }

  /** The caller is stuck or getting there, or the last lead has only opened a menu, from which it would pick at random. */
  isNeeded(): boolean {
    const { place } = this;
    const { state } = this.turn;
    if ((state.leadsInRow ?? 0) >= mostInRow) return false;
    const latest = state.recent.slice(-patience);
    const isIdle = latest.length === patience && latest.every(earlier => earlier === place);
    const isHalfway = state.lead && (state.lead.place === place || this.hasDialog);
    return isIdle || isStuck(state, place) || Boolean(isHalfway);
  }

  lead(functions: readonly Candidate[]): Move | undefined {
    const { state, setting } = this.turn;
    if (this.hasDialog && isDatePicker(setting.context) && state.lead?.place !== this.place)
      return plain('back', 'the explorer is getting nowhere in a calendar');
    const count = state.lead?.place === this.place ? state.lead.count : 0;
    const justOpened = menuOf(state, this.tally.lastPressed);
    const named = this.fresh.find(({ target }) => target.label);
    const [opener, exit] = [this.opener(), this.exit()];
    const hasJustPaid = opener && menuOf(state, opener.target.label)?.openings === 0;
    const action = [
      functions.map(({ action }) => action).find(action => this.isPlainTap(action)),
      this.fresh.find(({ target }) => isEntryOf(justOpened, target.label)),
      ...(hasJustPaid || count >= patience ? [opener] : [named, opener]),
      count === patience ? exit : undefined,
      named ?? this.fresh[0],
      count < patience ? exit : undefined,
      this.ranked.find(action => action.type === 'swipe' && action.direction === 'up' && !this.timesTried(action)),
    ].find(Boolean);
    const why =
      action === opener
        ? 'this opens controls that it has not tried'
        : action === exit
          ? 'this has led elsewhere before'
          : 'has not tried this';
    return action && { action, reason: `the explorer is getting nowhere, and ${why}` };
  }

  /** The control whose menu has something left, and was least often opened in vain. */
  private opener(): Tap | undefined {
    const openers = this.taps.flatMap(tap => {
      const menu = tap.target.label === this.tally.lastPressed ? undefined : menuOf(this.turn.state, tap.target.label);
      return menu && isWorthOpening(menu, this.pressed) ? [{ tap, menu }] : [];
    });
    return openers.sort((a, b) => a.menu.openings - b.menu.openings)[0]?.tap;
  }

  /** The least worn of the known ways out. */
  private exit(): Tap | undefined {
    if ((this.turn.state.leadsInRow ?? 0) >= mostWithExits) return undefined;
    const timesLedOn = ({ target }: Tap): number => this.tally.timesLedOn(target.label);
    const exits = this.taps.filter(tap => timesLedOn(tap) && this.timesTried(tap) < mostTries);
    return exits.sort((a, b) => timesLedOn(a) - timesLedOn(b))[0];
  }

  private isPlainTap(action: Action): action is Tap {
    // In a language that has no vocabulary, Fillip could not tell which controls are risky.
    if (action.type !== 'tap' || isLanguageName(action.target.label)) return false;
    const { forms, fields } = this.turn.setting.context;
    const isOfForm = (widget: Widget): boolean =>
      ['text-field', 'dropdown'].includes(widget.role) || forms.some(({ submit }) => submit?.widget === widget);
    const isLabel = fields.some(({ label }) => label && label === action.target.label);
    return !isLabel && !this.widgetsAt(action.target).some(isOfForm);
  }

  private mayLeadOn(target: Target): boolean {
    const { context } = this.turn.setting;
    // A tick only changes a setting, but the entries of a pop-up list are checkable too.
    const isTick = ({ checkable, checked, parent }: Widget): boolean =>
      checkable && (checked || parent?.role !== 'list' || !this.hasDialog);
    const isDeadEnd = (widget: Widget): boolean =>
      isTick(widget) || meaningOf({ widget, text: target.label }, context.reader)?.action === 'dismiss';
    return (
      !this.pressed.has(target.label) && !numberOrCross.test(target.label) && !this.widgetsAt(target).some(isDeadEnd)
    );
  }

  private widgetsAt({ bounds }: Target): Widget[] {
    return this.turn.setting.context.layout.shown.filter(widget => sameBounds(widget.bounds, bounds));
  }

  private timesTried(action: Action): number {
    return this.tally.timesTried(this.place, action);
  }
}

/** What must be done before a caller that presses at random has the turn. */
export function safeguard(move: Move, turn: Turn, place: string): Move | undefined {
  const emptying = emptySecret(move, turn);
  return retreat(emptying ?? move, turn, place) ?? emptying;
}

/** A password that stays in its field would be sent again and again, which can lock the account. */
function emptySecret({ action, source }: Move, { state, guard, setting }: Turn): Move | undefined {
  const secrets = setting.context.fields.filter(({ widget, type }) => widget.password || isSecret(type));
  const left = state.secretsLeft ?? [];
  if (action.type === 'type' && source === 'user') {
    const field = secrets.find(({ widget }) => sameBounds(widget.bounds, action.target.bounds));
    if (field && !left.includes(field.id)) pushBounded((state.secretsLeft = left), mostKept, field.id);
  }
  const field = action.type === 'none' && secrets.find(other => left.includes(other.id) && !guard.type(other));
  if (!field) return undefined;
  state.secretsLeft = left.filter(id => id !== field.id);
  return {
    action: { type: 'type', target: targetOf(field.widget, field.label), text: '' },
    reason: 'leaves no secret for the explorer to send',
  };
}

/** Takes a caller off a screen where its own presses could do harm. It gives up where Back leads nowhere. */
function retreat({ action }: Move, turn: Turn, place: string): Move | undefined {
  const { state, guard } = turn;
  const last = state.retreat;
  // The app would only start on that screen again.
  if (last && guard.isAtHome()) pushBounded((state.firstPlaces ??= []), mostKept, last.place);
  const hold = action.type === 'none' ? guard.stay() : undefined;
  const count = (last?.count ?? 0) + 1;
  const isFirst = guard.isInApp() && state.firstPlaces?.includes(place);
  state.retreat = hold && !isFirst ? { place, count } : undefined;
  if (!isHeld(hold, turn) || isFirst || count > mostRetreats) return undefined;
  // Back leads to the form that has just led here, and passing that again would go round for ever.
  const form = state.isActing ? state.finished.at(-1) : undefined;
  if (form?.passedTo && !state.lead) form.passedTo = 'itself';
  return plain('back', describeHold(hold));
}

/** With no place, the answer was no lead. */
export function noteLead(state: SessionState, place: string | undefined, { type }: Action): void {
  const earlier = state.lead?.place === place ? (state.lead?.count ?? 0) : 0;
  state.lead = place === undefined ? undefined : { place, count: earlier + 1 };
  if (place !== undefined) state.leadsInRow = (state.leadsInRow ?? 0) + 1;
  else if (type === 'none') state.leadsInRow = undefined;
}
