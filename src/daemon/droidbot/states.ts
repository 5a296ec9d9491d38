import { LRUCache } from 'lru-cache';
import { isSystemPackage } from '../../screen/packages.js';
import { digest } from '../../support/hash.js';
import { isObject, listOf, textOf, type JsonObject } from '../../support/json.js';

/** Times of day, countdowns and ages, which change while nobody touches the screen. */
const ticking =
  /\b\d{1,2}(?::\d\d){1,2}(?:\s?[ap]m)?|\b\d{1,4}\s?(?:(?:s|se[ckg]\p{L}*|mins?|minut\p{L}*|с|сек\p{L}*|мин\p{L}*)(?!\p{L})|[秒초分분])/giu;

/** What a screen shows, whatever has the focus and whatever time it is. */
export function contentOf(tree: unknown): string {
  return digestOf(tree, view => {
    const texts = [view.text, view.content_description].map(textOf);
    const flags = [view.enabled, view.checked, view.selected];
    return [view.editable ? texts : texts.map(text => text.replace(ticking, '#')), flags];
  });
}

export function structureOf(tree: unknown): string {
  return digestOf(tree, () => []);
}

/** Over the set of views, as DroidBot's own identity is, so that order and repeats do not count. */
function digestOf(tree: unknown, detailsOf: (view: JsonObject) => unknown[]): string {
  const marks = new Set<string>();
  for (const pending = [tree]; pending.length;) {
    const view = pending.pop();
    if (!isObject(view)) continue;
    if (!isSystemPackage(textOf(view.package)))
      marks.add(JSON.stringify([view.package, view.class, view.resource_id, ...detailsOf(view)]));
    for (const child of listOf(view.children)) pending.push(child);
  }
  return digest([...marks].sort());
}

export interface State {
  renamings: number;
  explored: Set<string>;
  /** Visits on which only held events were left. */
  idleVisits?: number;
}

const mostIdleVisits = 2;

/**
 * DroidBot sends an event at most once in a state, whereas Fillip may have to submit again on a screen that looks just
 * as before. So a screen's state is renamed once Fillip has acted on it. Elsewhere the name depends on the content alone.
 */
export class States {
  private readonly known = new LRUCache<string, State>({ max: 5000 });

  /** `earlier` is another one's `memory()`. */
  constructor(earlier: readonly [string, State][] = []) {
    for (const [content, state] of earlier) this.known.set(content, state);
  }

  /** The oldest first. */
  memory(): [content: string, State][] {
    return [...this.known].reverse();
  }

  nameOf(content: string): string {
    return `${content}.${this.known.get(content)?.renamings ?? 0}`;
  }

  rename(content: string): void {
    this.known.set(content, { renamings: (this.known.get(content)?.renamings ?? 0) + 1, explored: new Set() });
  }

  /**
   * DroidBot finds its way by the events that it has sent, one of which may be held by now. And it keeps coming back to
   * a state for the events that it was never given. It does neither under a name that does not come up again.
   */
  noteVeto(content: string, allowed: readonly string[], held: readonly string[]): void {
    const state = this.known.get(content);
    if (!state || !held.length) return;
    if (allowed.every(event => state.explored.has(event))) state.idleVisits = (state.idleVisits ?? 0) + 1;
    if ((state.idleVisits ?? 0) > mostIdleVisits || held.some(event => state.explored.has(event))) this.rename(content);
  }

  isExplored(content: string, event: string): boolean {
    return this.known.get(content)?.explored.has(event) ?? false;
  }

  markExplored(content: string, event: string): void {
    const state = this.known.get(content) ?? { renamings: 0, explored: new Set() };
    state.explored.add(event);
    this.known.set(content, state);
  }
}
