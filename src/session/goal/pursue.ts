// Puts a session's screens to the goal policy, and carries its best choice out.
import type { Form } from '../../context/forms/form.js';
import { redactor } from '../../fill/model-prompt.js';
import { doubtfulOf, hiderOf } from '../../guide/abstraction/secrets.js';
import type { AppMap } from '../../guide/concretize/app-map.js';
import { snapshotOf } from '../../guide/concretize/snapshot.js';
import type { Guide } from '../../guide/guide.js';
import type { Logic } from '../../guide/logic.js';
import { planFor } from '../../guide/plan/plan.js';
import { shareable } from '../../guide/similarity.js';
import { labellerOf, usageCalled, usageNamedBy } from '../../guide/usages/known-usages.js';
import { startGoal } from '../../policy/goal/events.js';
import type { GoalState } from '../../policy/goal/state.js';
import { FillipError } from '../../support/errors.js';
import { beginForm, isFormDue } from '../forms.js';
import { record } from '../ranking.js';
import { showsSecret } from '../storable.js';
import { isHeld, plain, type Move, type Turn } from '../turn.js';
import { afterChoice, stepGoal, type Advisers } from './step.js';

export interface Goal {
  text: string;
  /** The user's own, in place of one that is planned from the text. */
  logic: Logic | undefined;
  guide: Guide;
  /** What earlier sessions saw of the app. */
  map?: AppMap | undefined;
}

export async function pursue(turn: Turn, goal: Goal): Promise<Move> {
  const { state, setting, guard, report, signal } = turn;
  const { library, similarity } = goal.guide;
  const before = (state.goal ??= await begin(turn, goal));
  const model = before.walk && usageCalled(before.walk.usage, library)?.model;
  const screen = {
    snapshot: snapshotOf(setting.context, similarity, widget => guard.press(widget), goal.map),
    toasts: state.toasts,
    mayFill: (form: Form) => isFormDue(form, turn) && !guard.submit(form),
    usage: model && { model, labeller: labellerOf(library) },
  };
  const { seen, ranked } = await stepGoal(before, screen, advisersOf(turn, goal.guide, before.logic), signal);
  const [choice] = ranked;
  if (!choice) throw new Error(`The goal has nothing to do in the phase ${seen.phase.name}.`);
  report.checks = seen.checks ?? [];
  state.goal = afterChoice(seen, choice);
  const { action, reason, form, order, way, held, isReached } = choice;
  record(ranked, turn);
  isHeld(held && guard.press(held), turn);
  if (form) return (await beginForm(form, turn, order)) ?? plain('wait', 'the form is over');
  return { action, reason, isReached, part: way && { of: 'goal' } };
}

async function begin({ setting: { context, values }, signal, report }: Turn, goal: Goal): Promise<GoalState> {
  const { text, guide } = goal;
  if (goal.logic) return startGoal(goal.logic);
  const usage = usageNamedBy(text, guide.library);
  const summary = usage && usageCalled(usage, guide.library)?.model.summary;
  if (summary) return startGoal({ summary, steps: [] }, usage);
  const { packageName: app, storeCategory } = context.app;
  const category = storeCategory || undefined;
  const redact = (shown: string): string => values.redact(shown);
  const { logic, calls, tokens, prompts = [] } = await planFor(text, { ...guide, app, category, redact, signal });
  report.prompts.push(...prompts);
  report.calls += calls;
  report.tokens += tokens;
  return startGoal(logic);
}

function advisersOf(turn: Turn, { model }: Guide, logic: Logic): Advisers {
  const { state, setting, report, choose } = turn;
  const screenshot = async (): Promise<Buffer | undefined> => {
    try {
      return showsSecret(setting) ? undefined : await turn.screenshot?.();
    } catch (error) {
      if (error instanceof FillipError) return undefined;
      throw error;
    }
  };
  const [redact, withhold] = [redactor(setting), hiderOf(doubtfulOf(logic.steps))];
  const hide = (text: string): string => withhold(redact(text));
  return {
    model: model && {
      model,
      hide,
      screenshot,
      cost: report,
      history: (state.modelHistory ??= { asked: [], pressed: [] }),
    },
    person: choose,
    shareable: texts => shareable(texts, redact),
  };
}
