import type { Guess, Labeller } from '../labels/labeller.js';
import type { WidgetDescription } from '../logic.js';
import { anyScreen, isSameMove, type Edge, type UsageModel } from './model.js';

const [likelyScreen, sureScreen] = [0.3, 0.6];
const discounts = { perStepLeft: 0.85, taken: 0.25, unready: 0.35, elsewhere: 0.4 };

/** Whether the usage is done, on this screen and after these edges. */
export function isAtEnd(model: UsageModel, screen: readonly Guess[], taken: readonly Edge[]): boolean {
  const [best] = screen;
  const last = taken.at(-1);
  if (!last) return false;
  const here = best && best.confidence >= sureScreen ? best.label : undefined;
  const isDoneElsewhere = (label: string): boolean =>
    model.edges.some(edge => edge.from === label && edge.stepsLeft === 0 && edge.to !== label);
  if (here !== undefined && model.ends.includes(here) && !isDoneElsewhere(here)) return true;
  // One move may end the usage in one app and ask for a confirmation in another. The screen tells which.
  const outcomes = model.edges.filter(
    edge => isSameMove(edge, last) && [last.from, anyScreen].includes(edge.from) && isReady(edge, taken.slice(0, -1)),
  );
  const seen = outcomes.filter(({ to }) => to === best?.label && best.confidence >= likelyScreen);
  return (seen.length ? seen : outcomes).some(({ stepsLeft }) => stepsLeft === 0);
}

/** What to search for when nothing on the screen fits: one edge for each move that is still open, the likeliest first. */
export function nextEdges(model: UsageModel, taken: readonly Edge[]): Edge[] {
  const here = taken.at(-1)?.to ?? 'home';
  const weightOf = (edge: Edge): number =>
    promiseOf(edge, taken) * ([here, anyScreen].includes(edge.from) || here === anyScreen ? 1 : discounts.elsewhere);
  return model.edges
    .filter(edge => !edge.isDetour && isReady(edge, taken) && !taken.some(other => isSameMove(other, edge)))
    .sort((a, b) => weightOf(b) - weightOf(a))
    .filter((edge, at, all) => all.findIndex(other => isSameMove(other, edge)) === at);
}

/** What the matcher looks for: the widgets that the edge was learnt from, and then its label's words. */
export function descriptionsOf({ widget, examples = [] }: Edge, labeller: Labeller): WidgetDescription[] {
  return [...examples, ...(widget === undefined ? [] : labeller.describe(widget))];
}

/** From 0 to 1: how much an edge is worth taking now, on a screen that is labelled `here`. */
export function promiseOf(edge: Edge, taken: readonly Edge[], here?: string): number {
  // The same press on another screen is no repetition, as through the pages of a wizard.
  const isRepeat = (other: Edge): boolean =>
    isSameMove(other, edge) && (edge.action === 'edit' || other.from === edge.from || edge.from !== here);
  return (
    discounts.perStepLeft ** Math.min(edge.stepsLeft ?? 1, 8) *
    discounts.taken ** taken.filter(isRepeat).length *
    (isReady(edge, taken) ? 1 : discounts.unready)
  );
}

export function isReady({ action, needs = [] }: Edge, taken: readonly Edge[]): boolean {
  if (action === 'enter' && taken.at(-1)?.action !== 'edit') return false;
  return needs.every(label => taken.some(({ widget }) => widget === label));
}
