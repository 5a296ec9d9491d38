import type { Form } from '../../context/forms/form.js';
import { typableIn } from '../../fill/form-rules.js';
import { redactor } from '../../fill/model-prompt.js';
import { describeLogicStep } from '../../guide/abstraction/logic-file.js';
import { planFor } from '../../guide/plan/plan.js';
import { stop, type Advice } from '../../guide/concretize/advise.js';
import type { AppMap } from '../../guide/concretize/app-map.js';
import { isSetting } from '../../guide/concretize/mismatch.js';
import type { Grounding } from '../../guide/concretize/ground.js';
import { startPursuit } from '../../guide/concretize/pursuit.js';
import type { Probe } from '../../guide/concretize/search.js';
import { reachable, snapshotOf } from '../../guide/concretize/snapshot.js';
import type { Guide } from '../../guide/guide.js';
import type { Logic, LogicStep } from '../../guide/logic.js';
import { nameOf } from '../../guide/matching/describe.js';
import { textsOf } from '../../guide/matching/match.js';
import { shareable } from '../../guide/similarity.js';
import { usageCalled, usageNamedBy } from '../../guide/walk/known-usages.js';
import { isLauncherPackage } from '../../screen/packages.js';
import { targetOf, type Action } from '../../policy/action.js';
import { swipeTarget } from '../forms/reaching.js';
import { stepRun } from '../forms/run.js';
import { startRun } from '../forms/tracking.js';
import type { GoalState } from '../state.js';
import { isHeld, plain, type Move, type Turn } from '../turn.js';
import { nextAdvice } from './next-advice.js';
import { settleForm } from './settle-form.js';

export interface Goal {
  text: string;
  /** The user's own, in place of one that is planned from the text. */
  logic: Logic | undefined;
  guide: Guide;
  /** What earlier sessions saw of the app. */
  map?: AppMap | undefined;
}

/** The next move towards the session's goal. `mayFill` says whether a form is due. */
export async function pursue(turn: Turn, goal: Goal, mayFill: (form: Form) => boolean): Promise<Move> {
  const { state, setting, guard, signal } = turn;
  const { context } = setting;
  const { similarity } = goal.guide;
  state.goal ??= await begin(turn, goal);
  const { pursuit } = state.goal;
  settleForm(turn);
  const isGone = isLauncherPackage(context.screen.packageName);
  if (isGone && pursuit.last && !pursuit.last.key.startsWith('back'))
    state.goal.end ??= stop(pursuit, 'the app closed', pursuit.last.step);
  if (isGone && !state.goal.end)
    return pursuit.actions++ < 150
      ? plain('none', 'the app is not in front; start it')
      : finish(stop(pursuit, 'the app is not in front'), turn);
  if (state.goal.end) return finish({ kind: 'end', ...state.goal.end }, turn);

  const snapshot = snapshotOf(context, similarity, widget => guard.press(widget), goal.map);
  const sought = pursuit.logic.steps.flatMap(({ ways }) => ways.flatMap(({ widget }) => widget ?? []));
  const texts = textsOf([...sought, ...reachable(snapshot, pursuit).map(({ description }) => description)]);
  await similarity.prepare(shareable(texts, redactor(setting)), signal);
  const advice = await nextAdvice(turn, state.goal, snapshot, goal.guide, mayFill);
  const { steps } = pursuit.logic;
  const nameOf = (at: number, way = steps[at]?.ways[0]): string =>
    `step ${at + 1} of the goal${way ? `, ${describeLogicStep({ ways: [way] })}` : ''}`;
  switch (advice.kind) {
    case 'act':
      return {
        action: actionFor(advice.grounding),
        reason: `makes ${nameOf(advice.step, advice.grounding.way)}`,
        part: { of: 'goal' },
      };
    case 'probe':
      return { action: actionOf(advice.probe), reason: `looks for ${nameOf(advice.step)}` };
    case 'form':
      return (await fillForm(advice, turn, state.goal)) ?? plain('wait', 'the form is over');
    case 'wait':
      return plain('wait', 'the app has not answered yet');
    case 'end':
      return finish(advice, turn);
  }
}

async function begin(turn: Turn, goal: Goal): Promise<GoalState> {
  const { library } = goal.guide;
  const usage = goal.logic ? undefined : usageNamedBy(goal.text, library);
  const summary = usage && usageCalled(usage, library)?.model.summary;
  return usage && summary
    ? { pursuit: startPursuit({ summary, steps: [] }), walk: { usage, edges: [] } }
    : { pursuit: startPursuit(goal.logic ?? (await plan(turn, goal))) };
}

async function plan({ setting: { context, values }, signal, report }: Turn, { text, guide }: Goal): Promise<Logic> {
  const { packageName: app, storeCategory } = context.app;
  const category = storeCategory || undefined;
  const redact = (shown: string): string => values.redact(shown);
  const { logic, calls, tokens, prompts = [] } = await planFor(text, { ...guide, app, category, redact, signal });
  report.prompts.push(...prompts);
  report.calls += calls;
  report.tokens += tokens;
  return logic;
}

function finish({ isReached, why, held }: Advice & { kind: 'end' }, turn: Turn): Move {
  const { state, guard } = turn;
  isHeld(held && guard.press(held), turn);
  if (state.goal) state.goal.end = { isReached, why };
  return { action: { type: 'done' }, reason: why, isReached };
}

function fillForm(
  { form, edits, through }: Advice & { kind: 'form' },
  turn: Turn,
  goal: GoalState,
): Promise<Move | undefined> {
  const run = (turn.state.run = startRun(turn, form));
  turn.state.locale ??= turn.setting.persona.locale.tag;
  const fields = edits.flatMap(({ step, grounding: { way, target } }) => {
    const field = form.fields.find(({ widget }) => widget === target?.widget);
    const tracked = run.fields.find(({ facts }) => facts.id === field?.id);
    if (!field || !tracked) return [];
    // A field that a step names is typed into, even if the app has filled it in.
    tracked.tries = 1;
    run.isSparing ||= isSetting(goal.pursuit.logic.steps[step] as LogicStep);
    if (way.value !== undefined && way.value !== typableIn(turn.setting).for(field)?.value)
      tracked.entry = { value: way.value, source: 'user', reason: 'the goal asks for it', constraints: {} };
    return { step, field: field.id, value: way.value };
  });
  goal.form = { id: run.id, fields, through };
  run.isForGoal = through !== undefined;
  return stepRun(turn, run);
}

function actionFor({ way: { action, direction }, target }: Grounding): Action {
  const aim = target && targetOf(target.widget, nameOf(target));
  if (action === 'swipe' || action === 'scroll')
    return { type: 'swipe', direction: direction ?? 'up', ...(aim && { target: aim }) };
  if (!aim) return { type: action === 'back' ? 'back' : 'enter' };
  return { type: action === 'long-press' ? 'long-tap' : 'tap', target: aim };
}

function actionOf(probe: Probe): Action {
  if (probe.type === 'back') return probe;
  if (probe.type === 'open') return { type: 'tap', target: targetOf(probe.target.widget, nameOf(probe.target)) };
  const { scroller, direction = 'up', row } = probe;
  return { type: 'swipe', direction, target: swipeTarget(scroller, direction, row) };
}
