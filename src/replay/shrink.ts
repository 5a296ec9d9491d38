import { placeOf } from '../context/place.js';
import type { TestStep } from '../testcase/test-case.js';
import type { Replayed } from './replay.js';

/** Replays steps, and gives what happened if that is still what is wanted: the crash, or a pass. */
export type Trial = (steps: TestStep[]) => Promise<Replayed | undefined>;

interface Candidate {
  steps: TestStep[];
  /** The place at which each step was made. */
  places: (string | undefined)[];
}

/**
 * The fewest steps that still do it, by delta debugging. The first step and the last `kept` stay. Undefined if not even
 * all of them do.
 */
export async function shrink(steps: TestStep[], kept: number, trial: Trial): Promise<TestStep[] | undefined> {
  const failed = new Set<string>();
  const attempt = async (candidate: TestStep[]): Promise<Candidate | undefined> => {
    const key = JSON.stringify(candidate);
    const run = failed.has(key) ? undefined : await trial(candidate);
    if (!run) failed.add(key);
    return run && asPlayed(candidate, run);
  };
  let best = await attempt(steps);
  if (!best) return undefined;

  /** Tries each cut in turn, from the latest on, and takes the first that works. */
  const cutAny = async (cuts: [from: number, to: number][]): Promise<boolean> => {
    const { steps } = best as Candidate;
    for (const [from, to] of cuts) {
      const shorter = from >= 1 && to <= steps.length - kept && (await attempt(steps.toSpliced(from, to - from)));
      if (shorter) best = shorter;
      if (shorter) return true;
    }
    return false;
  };
  for (let length = Infinity; best.steps.length < length;) {
    length = best.steps.length;
    while (await cutAny(loopsIn(best.places)));
    for (let size = Math.max(1, best.steps.length >> 1); size >= 1; size = size > 3 ? Math.ceil(size / 2) : size - 1)
      for (let to = best.steps.length - kept; to > 1; to -= size > 3 ? size : 1)
        await cutAny([[Math.max(1, to - size), Math.min(to, best.steps.length - kept)]].filter(isCut));
  }
  return best.steps;
}

function isCut(cut: number[]): cut is [number, number] {
  return (cut[0] ?? 0) < (cut[1] ?? 0);
}

/** What was really done: without the steps that found or hit nothing, nor those after a crash, and with names for points. */
function asPlayed(steps: readonly TestStep[], { played }: Replayed): Candidate {
  const done = played.flatMap(({ wasSkipped, hit, screen }, at) => {
    const step = steps[at];
    const isOptional = step && 'optional' in step && step.optional;
    if (!step || (wasSkipped && !isOptional)) return [];
    const named = hit && 'target' in step ? { ...step, target: hit } : step;
    return { step: named, place: screen && placeOf(screen).id };
  });
  return { steps: done.map(({ step }) => step), places: done.map(({ place }) => place) };
}

/** Each stretch that leaves a place and comes back to it, the longest first. A single cut would only strand the rest. */
function loopsIn(places: readonly (string | undefined)[]): [number, number][] {
  const arrivals = places.flatMap((place, at) => (place !== undefined && place !== places[at - 1] ? [at] : []));
  return arrivals
    .flatMap((from): [number, number][] => {
      const to = arrivals.findLast(at => places[at] === places[from]) ?? from;
      const left = places.findIndex((place, at) => at > from && place !== places[from]) - 1;
      return to > from
        ? [
            [from, to],
            [left, to],
          ]
        : [];
    })
    .sort((a, b) => b[1] - b[0] - (a[1] - a[0]))
    .slice(0, 12);
}
