import { isAssertion, isCheck } from '../abstraction/steps.js';
import type { Labeller } from '../labels/labeller.js';
import type { Logic, LogicStep, Way, WidgetDescription } from '../logic.js';
import { profileOf } from '../matching/profile.js';
import { anyScreen, merge, type Edge, type UsageModel } from './model.js';

/** Below this, a widget keeps its own name. */
const leastConfidence = 0.5;

/** Screens that one app puts before a function and another does not. */
const obstacleScreens = new Set(['get_started', 'popup', 'signin_or_signup', 'sign_in']);

/** The model of one test, session or recording. Assertions are left out. */
export function usageOf(name: string, logic: Logic, labeller: Labeller): UsageModel {
  const { steps, summary, endScreen } = logic;
  const moves = steps.filter(step => !isCheck(step));
  const edges: Edge[] = [];
  const changes: string[] = [];
  let field: Pick<Edge, 'widget' | 'examples'> | undefined;
  for (const [at, step] of moves.entries()) {
    const later = moves.slice(at + 1);
    const from = step.screen ?? anyScreen;
    const to = (later[0] ? later[0].screen : endScreen) ?? anyScreen;
    const stepsLeft = later.filter(({ isOptional }) => !isOptional).length;
    const isDetour = obstacleScreens.has(from) && !moves.at(-1)?.screen?.startsWith('sign') && stepsLeft > 0;
    const made = step.ways
      .filter(way => !isAssertion(way))
      .map((way): Edge => {
        const { action, value, direction, checked } = way;
        const target = action === 'enter' && field ? field : targetOf(way, step, labeller);
        return {
          from,
          ...target,
          action,
          to,
          stepsLeft,
          ...(isDetour && { isDetour }),
          ...(changes.length > 0 && { needs: [...changes] }),
          ...(value !== undefined && { value }),
          ...(direction && { direction }),
          ...(checked !== undefined && { checked }),
        };
      });
    edges.push(...made);
    const [{ widget, action, examples }] = made as [Edge];
    if (action === 'edit') field = { widget, examples };
    const isOnlyWay = !step.isOptional && made.every(edge => edge.widget === widget);
    if (isOnlyWay && widget && labeller.changesData(widget) && !changes.includes(widget)) changes.push(widget);
  }
  // Reaching the last screen ends the usage only if nothing is changed on the way, and the way does not cross it earlier.
  const onlyNavigates = edges.every(
    ({ from, action, widget = '' }) => from !== endScreen && action !== 'edit' && !labeller.changesData(widget),
  );
  const ends = endScreen !== undefined && onlyNavigates ? [endScreen] : [];
  return merge([{ name, summary, aliases: [], edges, ends }]);
}

function targetOf(way: Way, { screen }: LogicStep, labeller: Labeller): Pick<Edge, 'widget' | 'examples'> {
  if (way.widget?.is === undefined && (way.nth ?? way.shows) !== undefined) return { widget: 'item_i' };
  if (!way.widget) return { widget: undefined };
  const example: WidgetDescription = way.action === 'edit' ? { ...way.widget, kind: 'field' } : way.widget;
  const [best] = labeller.widget(example, screen === undefined ? [] : [{ label: screen, confidence: 1 }]);
  const widget = best && best.confidence >= leastConfidence ? best.label : `"${profileOf(example).caption}"`;
  return { widget, examples: [example] };
}
