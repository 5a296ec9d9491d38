import { pattern } from '../../context/language/word-lists.js';
import { goalWords } from '../goal/goal-words.js';
import { hasIntent } from '../goal/verbs.js';
import { stepsOf, withoutCleanUp, worksOnItem } from '../library/entry-steps.js';
import { isPlaceholder, phrasingsOf, sameNoun, type Hit } from '../library/retrieve.js';
import type { LogicStep } from '../logic.js';
import type { Similarity } from '../similarity.js';
import { picks, resolve, withPick, withValues, type Item } from './adapt.js';
import type { Clause } from '../goal/clauses.js';
import { directSteps } from './direct.js';
import { fuse } from '../abstraction/fuse.js';
import { isEdit, mainEditOf, mapWays, outside, renumber } from '../abstraction/steps.js';

/** A clause, and the entries that know its function, the nearest first. */
export interface ClauseHits {
  clause: Clause;
  hits: readonly Hit[];
}

/** A noun that is this near to what was just added means that item. */
const sameItem = 0.5;

/** Joins the logics of a goal's clauses, and keeps track of what "it" is. */
export class Composer {
  steps: LogicStep[] = [];
  readonly used: Hit[] = [];
  /** The clauses whose steps come from their own words. */
  readonly unaided: Clause[] = [];
  #item: Item | undefined;
  /** The noun of the last thing that was added, whether or not a text of it is known. */
  #added: string | undefined;
  /** The last clause has opened the item. */
  #isItemOpen = false;
  /** The last clause has led to the screen that the next one is about. */
  #isThere = false;

  constructor(
    clauseHits: readonly ClauseHits[],
    private readonly similarity: Similarity,
  ) {
    for (const part of clauseHits) this.#add(part);
  }

  #add({ clause, hits: all }: ClauseHits): void {
    const hits = all
      .map(hit => (clause.intent === 'add' ? { ...hit, entry: withoutCleanUp(hit.entry) } : hit))
      .filter(hit => this.#suits(hit, clause));
    const [best] = hits;
    const name = clause.name ?? (best && ownName(clause, best, this.similarity));
    if (name !== undefined && name !== this.#textOf(this.#item) && (clause.intent !== 'tap' || best))
      this.#item = { text: name };
    else if (clause.nth !== undefined) this.#item = { nth: clause.nth };

    const steps = best ? this.#retrieved({ ...clause, name }, best, hits) : directSteps(clause, this.#isThere);
    if (!best) this.unaided.push(clause);
    const offset = this.steps.length;
    const moved = renumber(steps, at => (at === outside ? at : at + offset));
    this.steps = mapWays([...this.steps, ...moved], way => resolve(way, this.#item));

    const brought = itemIn(steps, clause);
    if (brought !== undefined) this.#item = { step: brought + offset };
    if (clause.intent === 'add') this.#added = clause.object;
    this.#isItemOpen =
      hasIntent(clause, 'open', 'tap', 'choose') &&
      (clause.refersBack || clause.nth !== undefined || name !== undefined);
    this.#isThere = hasIntent(clause, 'open', 'tap', 'choose', 'change', 'turn-on', 'turn-off', 'toggle', 'type');
  }

  #retrieved(clause: Clause, best: Hit, hits: readonly Hit[]): LogicStep[] {
    const { name, nth, values, refersBack } = clause;
    const hasItem = this.#hasItem(clause);
    const noun = isPlaceholder(clause.object) || clause.object === name ? '' : clause.object;
    const fused = fuse(
      hits.map(({ entry }) => stepsOf(entry, noun, hasItem)),
      this.similarity,
    );
    this.used.push(...hits.filter((_, at) => fused.used.includes(at)));

    let { steps } = fused;
    const isChosen = name !== undefined || nth !== undefined || refersBack;
    const isPicked = picks(steps) && (refersBack || nth !== undefined || !steps.some(isEdit));
    if (isPicked && this.#isItemOpen && name === undefined && nth === undefined)
      steps = mapWays(steps, way => (way.nth === undefined ? way : []));
    else if (isPicked && isChosen && this.#item) steps = withPick(steps, this.#item);
    const isTyped = name !== undefined && !isPicked && !(hasItem && worksOnItem(best.entry));
    return withValues(steps, isTyped ? [...values, { text: name }] : values, this.similarity);
  }

  /** "Remove a task" needs one made first. "Remove it" and "remove the task 'Pay rent'" do not. */
  #hasItem({ refersBack, name, nth, rest, object }: Clause): boolean {
    if (refersBack || nth !== undefined || (name !== undefined && !isIndefinite(rest))) return true;
    if (this.#added === undefined) return false;
    return (
      !object || [object, this.#added].some(isPlaceholder) || this.similarity.between(object, this.#added) >= sameItem
    );
  }

  #suits({ entry, isGeneric }: Hit, clause: Clause): boolean {
    const isOnItem = this.#hasItem(clause) || isIndefinite(clause.rest);
    // The logic of "open the profile" has no step that takes one user of many.
    if (clause.intent === 'open' && clause.name !== undefined && !picks(entry.steps) && !entry.steps.some(isEdit))
      return false;
    // "Delete the history" is not about an item of a list.
    if (isGeneric && worksOnItem(entry) && !isOnItem) return false;
    if (pattern`^${goalWords.every}`.test(clause.object) && worksOnItem(entry)) return false;
    if (!hasIntent(clause, 'change', 'sort', 'turn-on', 'turn-off')) return true;
    if (worksOnItem(entry)) return isOnItem || !clause.values.length;
    // The goal has led to the setting itself, or gives a choice for which the entry has no step.
    return (
      !(this.#isThere && (clause.values.length || clause.intent !== 'change')) &&
      (!clause.values.length || entry.steps.some(isEdit))
    );
  }

  #textOf(item: Item | undefined): string | undefined {
    return item && 'step' in item ? this.steps[item.step]?.ways[0]?.value : undefined;
  }
}

function isIndefinite(phrase: string): boolean {
  return goalWords.indefinite.openingOf(phrase) !== undefined;
}

/** The step that types what a later "it" means. */
function itemIn(steps: readonly LogicStep[], clause: Clause): number | undefined {
  const shown = steps.flatMap(({ ways }) => ways).findLast(({ shows }) => shows !== undefined && shows !== outside);
  return shown?.shows ?? (hasIntent(clause, 'add', 'search', 'type') ? mainEditOf(steps) : undefined);
}

/** In "add milk to the cart", the object is no kind of item but the item itself. */
function ownName(
  { object, place, refersBack, nth, rest }: Clause,
  { entry }: Hit,
  similarity: Similarity,
): string | undefined {
  if (!object || !place || refersBack || nth !== undefined || isPlaceholder(object) || isIndefinite(rest))
    return undefined;
  const phrasings = phrasingsOf(entry);
  const isKind = phrasings.some(phrasing => similarity.between(object, phrasing.object) >= sameNoun);
  return !isKind && phrasings.some(phrasing => phrasing.place) ? object : undefined;
}
