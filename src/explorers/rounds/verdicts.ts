import { findNotices } from '../../context/flow/notices.js';
import { isWithin } from '../../screen/screen.js';
import { judge } from '../../session/forms/judge.js';
import { timelessKeyOf } from '../../session/forms/tracking.js';
import { viewOf } from '../../session/forms/view.js';
import { initialState, type FormRun, type TrackedField } from '../../session/state.js';
import type { Outcome } from '../../journal/findings.js';
import type { Turn } from '../../session/turn.js';
import { digest } from '../../support/hash.js';
import type { LoggedGesture } from './stock-explorer.js';

/** A step of the explorer's, read as a session would read it. */
export interface Sight {
  turn: Turn;
  action: LoggedGesture | undefined;
}

export interface Verdict {
  outcome: Outcome;
  /** A copy of the run as the verdict left it, and the screen that gave the verdict. */
  run: FormRun;
  turn: Turn;
}

/** The submit's own, and those in which a server may still answer it. */
const mostSights = 6;

/** What came of each submit that the explorer made while every field of the form held our text. */
export function verdictsIn(sights: readonly Sight[], run: FormRun, showsForm: (turn: Turn) => boolean): Verdict[] {
  const wanted = run.fields.filter(({ control, entry }) => control === 'text' && entry?.value);
  const typed = new Set<TrackedField>();
  return sights.flatMap(({ turn, action }, at) => {
    if (!showsForm(turn)) {
      typed.clear();
      return [];
    }
    const pressed = action?.widget;
    if (!pressed) return [];
    const { sightings, submit } = viewOf(turn, run);
    const tracked = sightings.find(({ field }) => field.widget === pressed)?.tracked;
    if (tracked && action.type === 'type') typed[action.text === tracked.entry?.value ? 'add' : 'delete'](tracked);
    if (!wanted.length || !wanted.every(field => typed.has(field))) return [];
    const next = sights[at + 1];
    // Ape may press Enter after a text, and a code's last box needs no button.
    const isSubmit = tracked
      ? action.type === 'type' && tracked === wanted.at(-1) && next && !showsForm(next.turn)
      : action.type === 'tap' && submit && isWithin(pressed, submit.widget);
    if (!isSubmit) return [];
    typed.clear();
    return verdictOn(sights.slice(at, at + mostSights), structuredClone(run)) ?? [];
  });
}

function verdictOn([before, ...sights]: readonly Sight[], run: FormRun): Verdict | undefined {
  const [after, later] = sights.slice(before ? staleAmong(sights, before, run) : 0);
  Object.assign(run, { phase: 'submitted', last: 'submit', submits: run.submits + 1 });
  const look = (sight: Sight | undefined): Verdict | undefined => {
    if (!sight) return undefined;
    const turn = { ...sight.turn, state: { ...initialState(), run }, report: { ...sight.turn.report, lessons: [] } };
    judge(turn, run, viewOf(turn, run));
    return turn.report.outcome && { outcome: turn.report.outcome, run, turn };
  };
  const verdict = look(after);
  if (verdict) return verdict;
  // The explorer may never close a dialog, so the form as it stood takes the place of the one behind it.
  if (run.heard.length) return look(before);
  // Either nothing has changed, which is a verdict too, or the app is still busy.
  return look(run.last === 'wait' ? after : later);
}

/**
 * An explorer does not wait for a server. The form may go while it is only tapping the form's own fields and button,
 * and then the screens before that are no verdict.
 */
function staleAmong(sights: readonly Sight[], before: Sight, run: FormRun): number {
  const textsOn = ({ turn }: Sight): string =>
    digest(findNotices(turn.setting.context.layout).map(notice => timelessKeyOf(notice, turn)));
  const staysOnForm = ({ turn, action }: Sight): boolean => {
    const { sightings, submit } = viewOf(turn, run);
    const widget = action?.widget;
    const isSubmit = widget && submit && isWithin(widget, submit.widget);
    return Boolean(isSubmit) || Boolean(widget?.checkable) || sightings.some(({ field }) => field.widget === widget);
  };
  const at = sights.findIndex(sight => textsOn(sight) !== textsOn(before) || !staysOnForm(sight));
  const last = sights[at];
  return last && !viewOf(last.turn, run).sightings.length ? at : 0;
}
