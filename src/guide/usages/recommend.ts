import { isInPage } from '../../context/layout.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import type { Snapshot } from '../concretize/snapshot.js';
import type { Guess, Labeller } from '../labels/labeller.js';
import type { DescribedWidget } from '../matching/describe.js';
import { scoreWidgets, thresholds } from '../matching/match.js';
import { anyScreen, isLabelled, isSameMove, type Edge, type UsageModel } from './model.js';
import { isReady, promiseOf } from './progress.js';

export interface Recommendation {
  target: DescribedWidget;
  edge: Edge;
  /** From 0 to 1. Below about 0.2 it is a long shot. */
  score: number;
  /** Taking it may end the usage. `isAtEnd` says on the next screen whether it did. */
  isLast: boolean;
}

type View = Pick<Snapshot, 'context' | 'widgets' | 'similarity'>;

/** The odds of an edge whose screen is not this one's label: it names none, the last edge led there, or neither. */
const stateOdds = { unsaid: 0.8, expected: 0.7, other: 0.4 };
const discounts = { beforeFields: 0.5, sameMove: 0.55, unmarked: 0.7, pageText: 0.1, example: 0.8, lastOnScreen: 0.1 };
const leastScore = 0.02;
const [faintFit, goodFit] = [0.1, 0.8];
/** A field that scores above this is still to be filled. */
const openField = 0.3;
// The matcher costs more than the labels do, so only the likeliest edges with a label also use their examples.
const maxMatched = 6;

/** The widgets that fit the edges of the likely current states, best first and each once. */
export function recommend(model: UsageModel, view: View, labeller: Labeller, taken: readonly Edge[]): Recommendation[] {
  const { context, widgets } = view;
  const { screen, widgets: guesses } = labeller.classify(context, widgets);
  const here = screen[0]?.label;
  const edges = model.edges
    .filter(edge => edge.widget !== undefined && (edge.action !== 'enter' || isReady(edge, taken)))
    .map(edge => ({ edge, odds: oddsOf(edge, screen, taken), promise: promiseOf(edge, taken, here) }))
    .filter(({ odds }) => odds >= leastScore)
    .sort((a, b) => b.odds * b.promise - a.odds * a.promise);
  const matched = edges.filter(({ edge }) => edge.examples?.length && isLabelled(edge)).slice(0, maxMatched);

  const options = edges.flatMap(entry => {
    const { edge, odds } = entry;
    const byExample = !isLabelled(edge) || matched.includes(entry) ? fitsByExample(edge, view) : [];
    const isLast = edge.stepsLeft === 0 && isReady(edge, taken);
    let fieldsBefore = 0;
    return widgets.flatMap((target, at): Recommendation[] => {
      const confidence = guesses[at]?.find(({ label }) => label === edge.widget)?.confidence ?? 0;
      const fit = (1 - (1 - fitOf(confidence)) * (1 - (byExample[at] ?? 0))) * kindFit(edge, target);
      if (fit * odds < leastScore) return [];
      // Several fields may have one label, as a first and a last name do. Each edit fills the next.
      const done = edge.action === 'edit' && fit > goodFit ? withoutFirst(fieldsBefore++, edge, taken) : taken;
      const inTurn = isTakenInTurn(edge)
        ? Math.min(1, fit / goodFit) * (1 - (discounts.lastOnScreen * at) / widgets.length)
        : fit;
      return [{ target, edge, score: odds * promiseOf(edge, done, here) * inTurn, isLast }];
    });
  });
  return varied(distinct(fieldsFirst(options)));
}

function oddsOf({ from, isDetour }: Edge, screen: readonly Guess[], taken: readonly Edge[]): number {
  if (from === anyScreen) return stateOdds.unsaid;
  const confidence = screen.find(({ label }) => label === from)?.confidence ?? 0;
  if (isDetour) return Math.min(1, confidence * 2);
  const prior = from === (taken.at(-1)?.to ?? 'home') ? stateOdds.expected : stateOdds.other;
  return prior + (1 - prior) * Math.sqrt(confidence / (screen[0]?.confidence ?? 1));
}

/** Of the fields or rows that fit well, the first on the screen is next, not the one that fits best. */
function isTakenInTurn({ action, widget }: Edge): boolean {
  return action === 'edit' || widget === 'item_i' || widget === 'category_i';
}

function withoutFirst(count: number, edge: Edge, taken: readonly Edge[]): Edge[] {
  let left = count;
  return taken.filter(other => !isSameMove(other, edge) || left-- <= 0);
}

/** The root lets a widget's second-best label count. The little that any widget gets from its screen is taken off. */
function fitOf(confidence: number): number {
  return Math.max(0, (Math.sqrt(confidence) - faintFit) / (1 - faintFit));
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

/** Only a field takes text. Many apps do not mark what can be pressed, but a web page does. */
function kindFit({ action }: Edge, { widget, description: { kind } }: DescribedWidget): number {
  if (action === 'edit' || action === 'enter') return Number(kind === 'field');
  if (action === 'click' && ['web-view', 'list', 'pager'].includes(widget.role)) return 0;
  if (kind !== 'text' || ownerOf(widget)) return 1;
  return isInPage(widget) ? discounts.pageText : discounts.unmarked;
}

/** Fields come before their form's button, which would otherwise win for being nearer the end. */
function fieldsFirst(options: readonly Recommendation[]): Recommendation[] {
  const open = options.filter(
    ({ edge, score }) => edge.action === 'edit' && edge.widget !== 'search_bar' && score > openField,
  );
  const waits = ({ edge }: Recommendation): boolean =>
    edge.action !== 'edit' && open.some(field => field.edge.from === edge.from);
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

/** Each further widget of one label counts less, so that the rows of a list do not take all the suggestions. */
function varied(sorted: readonly Recommendation[]): Recommendation[] {
  const counts = new Map<string | undefined, number>();
  return sorted
    .map(option => {
      if (option.edge.action === 'edit') return option;
      const before = counts.get(option.edge.widget) ?? 0;
      counts.set(option.edge.widget, before + 1);
      return { ...option, score: option.score * discounts.sameMove ** Math.min(before, 4) };
    })
    .sort((a, b) => b.score - a.score);
}
