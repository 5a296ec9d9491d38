import { backKeyOf, restartKey, type AppMap, type Known } from './map.js';
import { gap } from './state.js';
import type { Worth } from './worth.js';

/** The shortest known way to a view. */
export interface Route {
  /** In taps. */
  distance: number;
  /** The key of the control to start with. Absent for the view that is up. */
  first?: string | undefined;
}

/** In taps. Starting again may also lose a sign-up that is half done. */
const costs = { form: 5, restart: 8 };
/** A control that keeps leading to other places is no way to any. */
const mostSurprises = 2;

/** `stack` has the views that Back should lead through, and ends with the one that is up. */
export function routesFrom(stack: readonly string[], map: AppMap, worth: Worth): Map<string, Route> {
  const settled = new Map<string, Route>();
  const open = new Map<string, Route>(stack.slice(-1).map(view => [view, { distance: 0 }]));
  while (open.size) {
    const [view, route] = [...open].reduce((best, next) => (next[1].distance < best[1].distance ? next : best));
    open.delete(view);
    settled.set(view, route);
    for (const { key, to, cost } of waysFrom(view, stack, map, worth)) {
      const distance = route.distance + cost;
      if (map.views[to] && !settled.has(to) && distance < (open.get(to)?.distance ?? Infinity))
        open.set(to, { distance, first: route.first ?? key });
    }
  }
  return settled;
}

function waysFrom(
  view: string,
  stack: readonly string[],
  { controls, views }: AppMap,
  worth: Worth,
): { key: string; to: string; cost: number }[] {
  const back = backKeyOf(view);
  return [...(views[view]?.controls ?? []), back, restartKey].flatMap(key => {
    const known = controls[key];
    // Emptying a list is no way to its empty screen, but a confirmation is reached by what asks for it.
    if (known && (!isReliable(known) || (known.traits.includes('removes') && views[known.to ?? '']?.hasList)))
      return [];
    // Where Back leads depends on how the view was reached this time.
    const beneath = key === back && stack.includes(view) ? stack[stack.indexOf(view) - 1] : undefined;
    const to = beneath !== undefined && beneath !== gap ? beneath : known && worth.destinationOf(known);
    const cost = key === restartKey ? costs.restart : known?.traits.includes('form') ? costs.form : 1;
    return to === undefined ? [] : { key, to, cost: cost + (known?.surprises ?? 0) };
  });
}

/** One account is enough, so a sign-up is never gone through again. */
function isReliable({ traits, surprises = 0 }: Known): boolean {
  return traits.includes('restart') || (surprises <= mostSurprises && !traits.includes('signsUp'));
}
