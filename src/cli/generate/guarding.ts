import type { Guarding } from '../summary.js';

/** What several runs add up to. */
export function totalOf(runs: readonly Guarding[]): Guarding {
  const holds = new Map(runs.flatMap(run => run.heldBack).map(hold => [`${hold.screen} ${hold.why}`, hold]));
  const effects = new Map<string, Guarding['effects'][number]>();
  for (const effect of runs.flatMap(run => run.effects)) {
    const key = `${effect.kind} ${effect.what}`;
    effects.set(key, { ...effect, count: effect.count + (effects.get(key)?.count ?? 0) });
  }
  return { heldBack: [...holds.values()], effects: [...effects.values()] };
}
