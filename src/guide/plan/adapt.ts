// Fits a function of the library to what a goal says of it.
import { defined } from '../../support/json.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { LogicStep, Way } from '../logic.js';
import type { Similarity } from '../similarity.js';
import { edit } from './direct.js';
import type { GoalValue } from '../goal/goal-values.js';
import {
  insertSteps,
  isAssertion,
  isCheck,
  isEdit,
  mainEditOf,
  mapWays,
  nameOf,
  outside,
  referenceOf,
} from '../abstraction/steps.js';

/** What a clause works on: the text of an earlier step, a text of the goal's, or a place in a list. */
export type Item = { step: number } | { text: string } | { nth: number };

/** A value goes into a field whose name is at least this near to the goal's word for it. */
const sameField = 0.6;

/** Puts each value into its `edit`, or into a new one. */
export function withValues(
  given: readonly LogicStep[],
  values: readonly GoalValue[],
  similarity: Similarity,
): LogicStep[] {
  if (!values.length) return [...given];
  // The source's assertions are about its own values, and would fail with the goal's.
  const hadValues = given.some(({ ways }) => ways.some(way => way.value !== undefined));
  let steps = mapWays(given, way => (hadValues && isAssertion(way) && way.shows === undefined ? [] : way));
  const filled = new Set<number>();
  const labelled = values.filter(value => value.label);
  const unplaced: GoalValue[] = [];
  for (const value of [...values.filter(value => !value.label), ...labelled]) {
    const at = fieldFor(value, steps, filled, similarity);
    if (at === undefined) unplaced.push(value);
    else {
      filled.add(at);
      const ways = (steps[at]?.ways ?? []).flatMap(way => (way.action === 'edit' ? { ...way, value: value.text } : []));
      steps = steps.with(at, { ways });
    }
  }
  const lastEdit = steps.findLastIndex(isEdit);
  const lastEvent = steps.findLastIndex(step => !isCheck(step));
  const added = unplaced.map(({ label = widgetWords.nameField.first, text }) => ({ ways: [edit({ label, text })] }));
  return insertSteps(steps, lastEdit >= 0 ? lastEdit + 1 : Math.max(0, lastEvent), added);
}

function fieldFor(
  { label }: GoalValue,
  steps: readonly LogicStep[],
  filled: ReadonlySet<number>,
  similarity: Similarity,
): number | undefined {
  const free = steps.flatMap((step, at) => (isEdit(step) && !filled.has(at) ? [{ step, at }] : []));
  if (label === undefined) {
    // Where an item is made and then renamed, the new name is the later one.
    const shown = steps.flatMap(step => step.ways.map(referenceOf));
    const main = free.findLast(({ at }) => shown.includes(at))?.at ?? mainEditOf(steps);
    return free.find(({ at }) => at === main)?.at;
  }
  // Of two fields with the same name the later one wins, since the earlier belongs to the setup or takes the old
  // password.
  const scored = free.toReversed().map(({ step, at }) => ({
    at,
    score: Math.max(...step.ways.map(way => similarity.between(label, nameOf(way.widget)))),
  }));
  return scored.filter(({ score }) => score >= sameField).sort((a, b) => b.score - a.score)[0]?.at;
}

/** True if a step takes an item of a list, whichever it is. */
export function picks(steps: readonly LogicStep[]): boolean {
  return steps.some(({ ways }) => ways.some(way => way.nth !== undefined));
}

/** Makes the steps that take any item of a list take this one. */
export function withPick(steps: readonly LogicStep[], item: Item): LogicStep[] {
  return mapWays(steps, way => {
    if (way.nth === undefined) return way;
    return 'nth' in item ? { ...way, nth: item.nth } : { action: way.action, widget: { kind: 'text' }, shows: outside };
  });
}

/** Points a reference to `outside` at the item. If there is no item, the list's first is used. */
export function resolve(way: Way, item: Item | undefined): Way | Way[] {
  if (referenceOf(way) !== outside) return way;
  const key = way.shows === undefined ? 'beside' : 'shows';
  if (item && 'step' in item) return { ...way, [key]: item.step };
  const free = defined({ ...way, [key]: undefined });
  if (item && 'text' in item)
    return { ...free, widget: key === 'shows' ? { text: item.text } : { ...way.widget, neighbours: [item.text] } };
  if (isAssertion(way)) return [];
  return key === 'shows' ? { ...free, widget: { kind: 'control', id: 'item' }, nth: item?.nth ?? 0 } : free;
}
