// Puts a session's screens to the goal policy, and carries its best choice out.
import type { Form } from '../../context/forms/form.js';
import type { Setting } from '../../fill/form-rules.js';
import { redactor } from '../../fill/model-prompt.js';
import type { AppMap } from '../../guide/concretize/app-map.js';
import { snapshotOf } from '../../guide/concretize/snapshot.js';
import type { Guide } from '../../guide/guide.js';
import type { LibraryEntry } from '../../guide/library/entry.js';
import type { Logic } from '../../guide/logic.js';
import { startPursuit } from '../../guide/concretize/pursuit.js';
import { taskOfSteps, tasksFor } from '../../guide/plan/routes.js';
import { shareable } from '../../guide/similarity.js';
import { labellerOf, usageCalled, usageNamedBy } from '../../guide/usages/known-usages.js';
import { allRequirementsOf } from '../../policy/goal/ending.js';
import { startGoal } from '../../policy/goal/events.js';
import type { GoalState } from '../../policy/goal/state.js';
import { isCapable } from '../../rank/model/trial.js';
import { FillipError } from '../../support/errors.js';
import { beginForm, isFormDue } from '../forms.js';
import { record } from '../ranking.js';
import { showsSecret } from '../storable.js';
import { isHeld, plain, type Move, type Turn } from '../turn.js';
import { maskOf } from './mask.js';
import { afterChoice, stepGoal, type Advisers } from './step.js';

export interface Goal {
  text: string;
  /** The user's own, in place of one that is planned from the text. */
  logic: Logic | undefined;
  /** Other apps' tests of the same function, in place of those that the library would give. */
  from: LibraryEntry[] | undefined;
  guide: Guide;
  /** What earlier sessions saw of the app. */
  map?: AppMap | undefined;
}

export async function pursue(turn: Turn, goal: Goal): Promise<Move> {
  const { state, setting, guard, report, signal } = turn;
  const { library, similarity } = goal.guide;
  const before = (state.goal ??= await begin(turn, goal));
  const model = before.work.steps?.walk && usageCalled(before.work.steps.walk.usage, library)?.model;
  const screen = {
    snapshot: snapshotOf(setting.context, similarity, widget => guard.press(widget), goal.map),
    toasts: state.toasts,
    calendar: setting.calendar,
    accountNames: accountNamesIn(setting),
    mayFill: (form: Form) => isFormDue(form, turn) && !guard.submit(form),
    usage: model && { model, labeller: labellerOf(library) },
  };
  const advisers = await advisersOf(turn, goal, before);
  const { seen, ranked } = await stepGoal(before, screen, advisers, signal);
  const [choice] = ranked;
  if (!choice) throw new Error(`The goal has nothing to do in the phase ${seen.phase.name}.`);
  report.checks = seen.checks ?? [];
  state.goal = afterChoice(seen, choice);
  const { action, reason, form, order, isOwn, held, end } = choice;
  record('goal', ranked, turn);
  isHeld(held && guard.press(held), turn);
  if (form) return (await beginForm(form, turn, order)) ?? plain('wait', 'the form is over');
  if (!end) return { action, reason, part: isOwn ? { of: 'goal' } : undefined };
  const verdict = end.isReached ? 'reached' : end.isUnconfirmed ? 'unconfirmed' : 'given-up';
  const requirements = allRequirementsOf(state.goal).map(({ text, evidence, ...rest }) => ({
    ...rest,
    text: setting.values.redact(text),
    evidence: evidence && setting.values.redact(evidence),
  }));
  const isUnaided = goal.guide.model && !advisers.model && !end.isReached && before.phase.name !== 'over';
  const why = isUnaided ? `${reason} (the model was not asked, as it has not passed its trial)` : reason;
  return { action, reason: setting.values.redact(why), isReached: end.isReached, verdict, requirements };
}

function accountNamesIn({ values, memory }: Setting): string[] {
  const { username, email } = memory.account();
  return [values.get('username'), values.get('email'), username, email].flatMap(name => name ?? []);
}

async function begin({ setting: { context, values }, signal }: Turn, goal: Goal): Promise<GoalState> {
  const { text, guide, logic, from } = goal;
  if (logic) return startGoal([taskOfSteps(logic.summary)], startPursuit(logic));
  const usage = usageNamedBy(text, guide.library);
  const summary = usage && usageCalled(usage, guide.library)?.model.summary;
  if (usage && summary)
    return startGoal([taskOfSteps(summary)], { ...startPursuit({ summary, steps: [] }), walk: { usage, edges: [] } });
  const { packageName: app, storeCategory } = context.app;
  const redact = (shown: string): string => values.redact(shown);
  return startGoal(await tasksFor(text, { ...guide, app, category: storeCategory || undefined, from, redact, signal }));
}

async function advisersOf(turn: Turn, { guide: { model }, text, logic }: Goal, state: GoalState): Promise<Advisers> {
  const { setting, report, choose } = turn;
  const screenshot = async (): Promise<Buffer | undefined> => {
    try {
      return showsSecret(setting) ? undefined : await turn.screenshot?.();
    } catch (error) {
      if (error instanceof FillipError) return undefined;
      throw error;
    }
  };
  const redact = redactor(setting);
  const isTrusted = model && state.phase.name !== 'over' && (await isCapable(model, turn.signal));
  const worded = (logic ?? state.work.steps?.walk) ? '' : text;
  return {
    model: isTrusted ? { model, mask: maskOf(worded, state, redact), screenshot, cost: report } : undefined,
    person: choose,
    shareable: texts => shareable(texts, redact),
  };
}
