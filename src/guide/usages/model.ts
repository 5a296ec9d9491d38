import type { LogicAction, Way, WidgetDescription } from '../logic.js';

/** The state of a step whose source does not say on which screen it was made. */
export const anyScreen = '*';

/** One move between two screen labels. */
export interface Edge extends Pick<Way, 'value' | 'direction' | 'checked'> {
  from: string;
  /** A widget label, or the widget's own name in quotes if no label fits. None for Back or a swipe on the screen. */
  widget: string | undefined;
  action: LogicAction;
  to: string;
  /** The fewest moves that follow it. At 0 it ends the usage. */
  stepsLeft?: number | undefined;
  /** The widget labels that must all have been used before it. */
  needs?: readonly string[] | undefined;
  /** It only gets past a screen that stands in the way, so it is made nowhere else and never searched for. */
  isDetour?: boolean | undefined;
  /** The widgets that its sources used. */
  examples?: readonly WidgetDescription[] | undefined;
}

/** How a function is done in any app: a state machine over the canonical labels. */
export interface UsageModel {
  /** Such as `add-cart`. */
  name: string;
  summary: string;
  /** Other ways to ask for it. */
  aliases: string[];
  edges: Edge[];
  /** It ends on reaching one of these screens, or with an edge that has no steps left. */
  ends: string[];
}

const maxExamples = 4;

/** The union of the edges. The first model gives the name, the summary and what an edge types. */
export function merge(models: readonly UsageModel[]): UsageModel {
  const edges = new Map<string, Edge>();
  for (const edge of models.flatMap(model => model.edges)) {
    const key = JSON.stringify([edge.from, edge.widget, edge.action, edge.direction, edge.to]);
    const known = edges.get(key);
    edges.set(key, known ? joined(known, edge) : edge);
  }
  const { name = '', summary = '' } = models[0] ?? {};
  const aliases = new Set(models.flatMap(model => [model.summary, ...model.aliases]));
  aliases.delete(summary);
  const ends = new Set(models.flatMap(model => model.ends));
  return { name, summary, aliases: [...aliases], edges: [...edges.values()], ends: [...ends] };
}

/** Merges two versions of an edge, keeping only the conditions that both have. */
function joined(a: Edge, b: Edge): Edge {
  const examples = new Map([...(a.examples ?? []), ...(b.examples ?? [])].map(each => [JSON.stringify(each), each]));
  const counts = [a.stepsLeft, b.stepsLeft].filter(count => count !== undefined);
  return {
    ...b,
    ...a,
    ...(counts.length > 0 && { stepsLeft: Math.min(...counts) }),
    ...((a.needs ?? b.needs) && { needs: a.needs?.filter(label => b.needs?.includes(label)) ?? [] }),
    ...(a.isDetour !== b.isDetour && { isDetour: false }),
    ...(examples.size > 0 && { examples: [...examples.values()].slice(0, maxExamples) }),
  };
}

/** The same action on the same widget, wherever it is made and wherever it leads. */
export function isSameMove(a: Edge, b: Edge): boolean {
  return a.widget === b.widget && a.action === b.action && a.direction === b.direction;
}

export function isLabelled({ widget }: Edge): boolean {
  return widget !== undefined && !widget.startsWith('"');
}
