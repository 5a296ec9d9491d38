import type { LogicStep, Way } from '../logic.js';
import { scoreWidgets } from '../matching/match.js';
import type { Similarity } from '../similarity.js';
import { distinct, isAssertion, isCheck, referenceOf, renumber } from './steps.js';

/** As in MACdroid, a fused logic may have this many times the steps of its longest source. */
export const maxGrowth = 1.5;
/** Steps that are less alike than this are never aligned. */
const leastLikeness = 0.2;
/** The likeness of two ways before their widgets are compared, which can add the rest. */
const baseLikeness = { sameAction: 0.25, otherAction: 0.1 };

type Pair = [ours: number | undefined, theirs: number | undefined];

/**
 * Aligns logics of one function, the most trusted first. Steps that line up become one with alternatives, and a step
 * that some lack becomes optional. A source that lines up too badly is left out of `used`.
 */
export function fuse(
  sources: readonly (readonly LogicStep[])[],
  similarity: Similarity,
): { steps: LogicStep[]; used: number[] } {
  const [first = [], ...others] = sources;
  const longest = Math.max(...sources.map(source => source.length));
  const fused = { steps: [...first], used: [0] };
  for (const [at, source] of others.entries()) {
    const steps = merge(fused.steps, source, align(fused.steps, source, similarity));
    const hasCore = steps.some(step => !step.isOptional && !isCheck(step));
    if (hasCore && steps.length <= Math.ceil(longest * maxGrowth)) {
      fused.steps = steps;
      fused.used.push(at + 1);
    }
  }
  return fused;
}

/** From 0 to 1: how well a test follows a general logic, whose optional steps it may lack. */
export function resemblance(test: readonly LogicStep[], general: readonly LogicStep[], similarity: Similarity): number {
  const pairs = align(test, general, similarity).map(([i = -1, j = -1]) => [test[i], general[j]]);
  const matched = pairs.flatMap(([own, other]) => (own && other ? likeness(own, other, similarity) : []));
  const lacked = pairs.filter(([own, other]) => !own && !other?.isOptional).length;
  const gain = matched.reduce((sum, likeness) => sum + likeness, 0);
  // A real test has extra steps that only its own app needs, so those cost less than missing ones.
  const extra = pairs.filter(([own, other]) => own && !other && !isCheck(own)).length;
  return gain / (matched.length + lacked + extra / 3 || 1);
}

/** Needleman and Wunsch's alignment, with gaps for free. */
function align(ours: readonly LogicStep[], theirs: readonly LogicStep[], similarity: Similarity): Pair[] {
  const gains = ours.map(a => theirs.map(b => likeness(a, b, similarity) - leastLikeness));
  const totals = Array.from({ length: ours.length + 1 }, () => new Array<number>(theirs.length + 1).fill(0));
  const total = (i: number, j: number): number => totals[i]?.[j] ?? 0;
  const paired = (i: number, j: number): number => (gains[i]?.[j] ?? -1) + total(i + 1, j + 1);
  for (let i = ours.length - 1; i >= 0; i--)
    for (let j = theirs.length - 1; j >= 0; j--)
      (totals[i] ?? [])[j] = Math.max(paired(i, j), total(i + 1, j), total(i, j + 1));

  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < ours.length || j < theirs.length;) {
    if (total(i, j) === paired(i, j)) pairs.push([i++, j++]);
    else if (j === theirs.length || (i < ours.length && total(i, j) === total(i + 1, j))) pairs.push([i++, undefined]);
    else pairs.push([undefined, j++]);
  }
  return pairs;
}

function likeness(a: LogicStep, b: LogicStep, similarity: Similarity): number {
  return Math.max(...a.ways.flatMap(ours => b.ways.map(theirs => wayLikeness(ours, theirs, similarity))));
}

/** Steps of one sort are somewhat alike whatever their words: two apps' buttons for saving may share none. */
function wayLikeness(a: Way, b: Way, similarity: Similarity): number {
  const isExact = (way: Way): boolean => isAssertion(way) || way.action === 'edit' || way.action === 'back';
  if ((isExact(a) || isExact(b)) && a.action !== b.action) return 0;
  if ((a.shows === undefined) !== (b.shows === undefined)) return 0;
  if (a.shows !== undefined || (a.nth !== undefined && b.nth !== undefined)) return 1;
  if (!a.widget || !b.widget) return a.action === b.action ? 1 : baseLikeness.sameAction;
  const [words = 0] = scoreWidgets(a.widget, [b.widget], similarity);
  return baseLikeness[a.action === b.action ? 'sameAction' : 'otherAction'] + (1 - baseLikeness.sameAction) * words;
}

function merge(ours: readonly LogicStep[], theirs: readonly LogicStep[], pairs: readonly Pair[]): LogicStep[] {
  const [left, right] = [ours, theirs].map((steps, side) =>
    renumber(steps, at => pairs.findIndex(pair => pair[side] === at)),
  );
  const isLacked = (at = -1): boolean => pairs[at]?.includes(undefined) ?? false;
  return pairs.map(([i = -1, j = -1]) => {
    const [a, b] = [left?.[i], right?.[j]];
    const ways = distinct([...(a?.ways ?? []), ...(b?.ways ?? [])]);
    // An assertion about the typed item stays required even if one source lacks it, unless that source typed no item
    // either.
    const isProof = ways.every(
      way => isAssertion(way) && referenceOf(way) !== undefined && !isLacked(referenceOf(way)),
    );
    const isOptional = isProof
      ? [a, b].every(step => !step || step.isOptional)
      : [a, b].some(step => !step || step.isOptional);
    return { ways, ...(isOptional && { isOptional }) };
  });
}
