// Follows a usage model by writing a logic one step ahead. Forms, retries and the search are then those of any goal.
import { isWithin } from '../../screen/screen.js';
import { defined } from '../../support/json.js';
import { formOf } from '../concretize/choose.js';
import { looksDestructive } from '../concretize/entry-points.js';
import { triedKeyOf } from '../concretize/ground.js';
import type { Pursuit } from '../concretize/pursuit.js';
import type { Snapshot } from '../concretize/snapshot.js';
import { captionOf } from '../consult/outline.js';
import type { Guess, Labeller } from '../labels/labeller.js';
import type { LogicStep, Way } from '../logic.js';
import {
  anyScreen,
  describeEdge,
  descriptionsOf,
  isAtEnd,
  nextEdges,
  recommend,
  type Edge,
  type Recommendation,
  type UsageModel,
} from '../usages/usages.js';
import { mostSuggestions, type Suggestion } from './suggestions.js';

/** How far a usage has come. It is stored after each step. */
export interface Walk {
  usage: string;
  /** The edges that each step of the logic takes. A form takes several, and a search none. */
  edges: Edge[][];
}

const mostSteps = 25;
/** A weak match may be tried on the way, but the step that ends the usage needs a better one. */
const leastScore = { onTheWay: 0.15, last: 0.25, screen: 0.3 };
const [soughtEdges, waysPerEdge] = [3, 3];

/** One screen of a walk. */
export class Walker {
  private readonly taken: Edge[];
  /** The last press has had no effect, and the app gets a moment more. */
  readonly isWaiting: boolean;
  private readonly failed: string | undefined;

  constructor(
    private readonly walk: Walk,
    private readonly model: UsageModel,
    private readonly labeller: Labeller,
    private readonly snapshot: Snapshot,
    private readonly pursuit: Pursuit,
  ) {
    const last = pursuit.last?.sight === snapshot.digest ? pursuit.last : undefined;
    this.isWaiting = last !== undefined && !last.hasWaited;
    this.failed = last?.key;
    // A step that is not yet made is chosen anew on each screen.
    const made = this.isWaiting ? pursuit.at : (last?.step ?? pursuit.at);
    walk.edges.length = made;
    pursuit.logic = { ...pursuit.logic, steps: pursuit.logic.steps.slice(0, made) };
    this.taken = walk.edges.flat();
  }

  get isAtEnd(): boolean {
    return isAtEnd(this.model, this.labeller.screen(this.snapshot.context), this.taken);
  }

  get isLost(): boolean {
    return this.walk.edges.length >= mostSteps;
  }

  /** The widgets that fit the edges of the current state, best first. Fillip takes a `likely` one by itself. */
  suggest(): (Suggestion & { isLikely: boolean })[] {
    const { snapshot, pursuit } = this;
    const all = recommend(this.model, snapshot, this.labeller, this.taken);
    const tried = [...pursuit.tried, this.failed];
    return all
      .filter(
        ({ target, edge }) =>
          !tried.includes(triedKeyOf({ action: edge.action }, target, snapshot)) && !snapshot.forbiddenBy(target),
      )
      .filter(({ edge }) => edge.action !== 'enter')
      .slice(0, mostSuggestions)
      .map(one => ({
        name: captionOf(one.target),
        why: describeEdge(one.edge),
        score: one.score,
        isLikely: one.score >= (one.isLast ? leastScore.last : leastScore.onTheWay) && !this.isRash(one),
        take: () => {
          const step = this.add([wayOf(one.edge, one.target.description)], this.edgesOf(one, all));
          return { step, target: one.target, isEntryPoint: false };
        },
      }));
  }

  /** Has the guide look for the widgets that the usage still needs. */
  seek(): void {
    // The matcher would press a "Delete" wherever it found one.
    const isHarmless = (edge: Edge): boolean =>
      !descriptionsOf(edge, this.labeller).some(description => looksDestructive({ description }, this.snapshot));
    const open = nextEdges(this.model, this.taken).filter(isHarmless).slice(0, soughtEdges);
    const [first] = open;
    // Back and a swipe across the screen have no widget to recommend, so they are made when their turn has come.
    if (first && first.widget === undefined) return void this.add([wayOf(first, undefined)], [first]);
    const ways = open.flatMap(edge =>
      descriptionsOf(edge, this.labeller)
        .slice(0, waysPerEdge)
        .map(widget => wayOf(edge, widget)),
    );
    this.add(ways.length ? ways : [{ action: 'present', widget: { text: this.model.summary } }], []);
  }

  /** "Delete" on another screen than the usage's deletes something else. */
  private isRash({ target, edge: { from } }: Recommendation): boolean {
    const isThere = ({ label, confidence }: Guess): boolean => label === from && confidence >= leastScore.screen;
    return (
      looksDestructive(target, this.snapshot) &&
      from !== anyScreen &&
      !this.labeller.screen(this.snapshot.context).some(isThere)
    );
  }

  private add(ways: Way[], edges: Edge[]): LogicStep {
    const step = { ways };
    this.pursuit.logic.steps.push(step);
    this.walk.edges.push(edges.map(edge => defined({ ...edge, examples: undefined })));
    return step;
  }

  /** A form is filled whole and sent, which takes the edges of all its fields and that of its button. */
  private edgesOf({ edge, target }: Recommendation, all: readonly Recommendation[]): Edge[] {
    const form = formOf(target, edge.action === 'edit', this.snapshot);
    if (!form) return [edge];
    const edits = all
      .filter(other => other.edge.action === 'edit' && formOf(other.target, true, this.snapshot) === form)
      .map(other => other.edge);
    if (edge.action !== 'edit') return [...edits, edge];
    const { submit } = form;
    const sending = recommend(this.model, this.snapshot, this.labeller, [...this.taken, ...edits]).find(
      other =>
        other.edge.action === 'enter' ||
        (submit && other.edge.action === 'click' && isWithin(other.target.widget, submit.widget)),
    );
    return sending ? [...edits, sending.edge] : edits;
  }
}

function wayOf({ action, value, direction, checked }: Edge, widget: Way['widget']): Way {
  return defined({ action, widget, value, direction, checked });
}
