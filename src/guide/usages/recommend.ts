import { ancestorOf, type Widget } from '../../screen/screen.js';
import type { Sight } from '../concretize/sight.js';
import { seenOn, type Guess, type Labeller } from '../labels/labeller.js';
import type { DescribedWidget } from '../matching/describe.js';
import { scoreWidgets, thresholds } from '../matching/match.js';
import { anyScreen, isLabelled, isSameMove, type Edge, type UsageModel } from './model.js';
import { isReady, promiseOf } from './progress.js';

export interface Recommendation {
  target: DescribedWidget;
  edge: Edge;
  /** From 0 to 1. Below about 0.15 it is a long shot. */
  score: number;
  /** Taking it may end the usage. `isAtEnd` says on the next screen whether it did. */
  isLast: boolean;
}

type View = Pick<Sight, 'context' | 'widgets' | 'similarity'>;

/** How likely the usage is in a state that the classifier does not name. */
const stateOdds = { unsaid: 0.8, expected: 0.7, other: 0.4 };
const discounts = { beforeFields: 0.5, sameMove: 0.55, unpressable: 0.8, example: 0.8 };
const leastScore = 0.01;
// The matcher costs more than the labels do, so only the likeliest edges with a label also use their examples.
const maxMatched = 6;

/** The widgets that fit the edges of the likely current states, best first and each once. */
export function recommend(model: UsageModel, view: View, labeller: Labeller, taken: readonly Edge[]): Recommendation[] {
  const { context, widgets } = view;
  const screen = labeller.screen(context);
  const guesses = widgets.map(target => labeller.widget(seenOn(target, context), screen));
  const edges = model.edges
    .filter(edge => edge.widget !== undefined && (edge.action !== 'enter' || isReady(edge, taken)))
    .map(edge => ({ edge, weight: oddsOf(edge.from, screen, taken) * promiseOf(edge, taken) }))
    .sort((a, b) => b.weight - a.weight);
  const matched = edges.filter(({ edge }) => edge.examples?.length && isLabelled(edge)).slice(0, maxMatched);

  const options = edges.flatMap(entry => {
    const { edge, weight } = entry;
    const byExample = !isLabelled(edge) || matched.includes(entry) ? fitsByExample(edge, view) : [];
    return widgets.flatMap((target, at): Recommendation[] => {
      const confidence = guesses[at]?.find(({ label }) => label === edge.widget)?.confidence ?? 0;
      const fit = 1 - (1 - Math.sqrt(confidence)) * (1 - (byExample[at] ?? 0));
      const score = weight * fit * aptness(edge, target);
      return score < leastScore ? [] : [{ target, edge, score, isLast: edge.stepsLeft === 0 && isReady(edge, taken) }];
    });
  });
  return varied(distinct(fieldsFirst(options, taken)));
}

function oddsOf(state: string, screen: readonly Guess[], taken: readonly Edge[]): number {
  if (state === anyScreen) return stateOdds.unsaid;
  const confidence = screen.find(({ label }) => label === state)?.confidence ?? 0;
  const prior = state === (taken.at(-1)?.to ?? 'home') ? stateOdds.expected : stateOdds.other;
  return prior + (1 - prior) * Math.sqrt(confidence / (screen[0]?.confidence ?? 1));
}

function fitsByExample(edge: Edge, { widgets, similarity }: View): number[] {
  const candidates = widgets.map(({ description }) => description);
  const scores = (edge.examples ?? []).map(example => scoreWidgets(example, candidates, similarity));
  const { plausible, sure } = thresholds;
  const trust = isLabelled(edge) ? discounts.example : 1;
  return candidates.map((_, at) => {
    const best = Math.max(0, ...scores.map(each => each[at] ?? 0));
    return best < plausible ? 0 : trust * Math.min(1, best / sure) ** 2;
  });
}

/** Only a field takes text, and of like rows a usage takes the first. */
function aptness({ action }: Edge, { widget, description: { kind, position = 0 } }: DescribedWidget): number {
  if (action === 'edit' || action === 'enter') return Number(kind === 'field');
  const isPressable = kind !== 'text' || ownerOf(widget) !== undefined;
  return (isPressable ? 1 : discounts.unpressable) * (1 - Math.min(position, 5) * 0.02);
}

/** A form is filled before it is sent, though sending is nearer the end. */
function fieldsFirst(options: readonly Recommendation[], taken: readonly Edge[]): Recommendation[] {
  const open = options.filter(
    ({ edge, score }) => edge.action === 'edit' && score > 0.3 && !taken.some(other => isSameMove(other, edge)),
  );
  const waits = ({ edge }: Recommendation): boolean =>
    edge.action !== 'edit' && open.some(field => field.edge.from === edge.from && field.edge.widget !== 'search_bar');
  return options.map(option => (waits(option) ? { ...option, score: option.score * discounts.beforeFields } : option));
}

/** A control and the caption in it are one tap. */
function distinct(options: readonly Recommendation[]): Recommendation[] {
  const best = new Map<Widget, Recommendation>();
  for (const option of options.toSorted((a, b) => b.score - a.score)) {
    const { widget, description } = option.target;
    const tap = (description.kind === 'text' && ownerOf(widget)) || widget;
    if (!best.has(tap)) best.set(tap, option);
  }
  return [...best.values()];
}

/** The control that takes a tap on a plain text, unless that is a whole panel. */
function ownerOf(widget: Widget): Widget | undefined {
  const owner = ancestorOf(widget, at => at.clickable || (at.parent?.role === 'list' && at.parent.clickable), 6);
  return owner && owner.role !== 'list' && owner.lastIndex - owner.index < 40 ? owner : undefined;
}

/** The rows of one list must not crowd out the other ways on. */
function varied(sorted: readonly Recommendation[]): Recommendation[] {
  const counts = new Map<string | undefined, number>();
  return sorted
    .map(option => {
      const before = counts.get(option.edge.widget) ?? 0;
      counts.set(option.edge.widget, before + 1);
      return { ...option, score: option.score * discounts.sameMove ** Math.min(before, 4) };
    })
    .sort((a, b) => b.score - a.score);
}
