import { wordsOf } from '../../context/language/words.js';
import { defined } from '../../support/json.js';
import type { LogicStep, Way, WidgetDescription } from '../logic.js';

/** While a logic is being composed, `shows` and `beside` hold this for an item that comes from an earlier clause. */
export const outside = -1;

export function isAssertion({ action }: Way): boolean {
  return action === 'present' || action === 'absent';
}

export function isCheck(step: LogicStep | undefined): boolean {
  return step?.ways.every(isAssertion) ?? false;
}

export function isEdit(step: LogicStep): boolean {
  return step.ways.some(way => way.action === 'edit');
}

export function referenceOf(way: Way): number | undefined {
  return way.shows ?? way.beside;
}

export function removesItem(steps: readonly LogicStep[]): boolean {
  return steps.some(({ ways: [way] }) => way?.action === 'absent' && way.shows !== undefined);
}

/** The kind of widget that an action is made on, unless a step says otherwise. */
export function usualKind(action: Way['action'], showsItem = false): WidgetDescription['kind'] {
  if (action === 'edit') return 'field';
  if (showsItem) return 'text';
  return action === 'click' || action === 'long-press' ? 'control' : undefined;
}

/** A way on the widget of this name, which is a field's label or any other widget's text. */
export function wayOn(action: Way['action'], name: string | undefined): Way {
  return {
    action,
    widget: defined({ kind: usualKind(action), [action === 'edit' ? 'label' : 'text']: name || undefined }),
  };
}

/** The name by which a person would call a widget. */
export function nameOf(widget: WidgetDescription | undefined): string {
  if (!widget) return '';
  const { kind, label, hint, text, description, id, icon } = widget;
  const names = kind === 'field' ? [label, hint, description, text] : [text, description, label, hint];
  return names.find(Boolean) ?? wordsOf(id ?? icon ?? '').join(' ');
}

/** Maps each way. A way that maps to an empty list is dropped, and so is a step that has no way left. */
export function mapWays(steps: readonly LogicStep[], change: (way: Way, at: number) => Way | Way[]): LogicStep[] {
  const changed = steps.map((step, at) => ({ ...step, ways: distinct(step.ways.flatMap(way => change(way, at))) }));
  return keepSteps(changed, step => step.ways.length > 0);
}

/** Filters the steps. A reference to a dropped step becomes `outside`. */
export function keepSteps(steps: readonly LogicStep[], test: (step: LogicStep, at: number) => boolean): LogicStep[] {
  const kept = steps.flatMap((step, at) => (test(step, at) ? [{ step, at }] : []));
  const places = new Map(kept.map(({ at }, place) => [at, place]));
  return renumber(
    kept.map(({ step }) => step),
    at => places.get(at) ?? outside,
  );
}

export function insertSteps(steps: readonly LogicStep[], place: number, added: readonly LogicStep[]): LogicStep[] {
  return renumber(steps, at => (at >= place ? at + added.length : at)).toSpliced(place, 0, ...added);
}

/** Rewrites the references between steps. */
export function renumber(steps: readonly LogicStep[], placeOf: (at: number) => number): LogicStep[] {
  const moved = (way: Way): Way => ({
    ...way,
    ...(way.shows !== undefined && { shows: placeOf(way.shows) }),
    ...(way.beside !== undefined && { beside: placeOf(way.beside) }),
  });
  return steps.map(step => ({ ...step, ways: step.ways.map(moved) }));
}

/** The `edit` that a function is about: the one whose text is shown later, or else the first required one. */
export function mainEditOf(steps: readonly LogicStep[]): number | undefined {
  const shown = steps.flatMap(step => step.ways.map(referenceOf)).find(at => at !== undefined && at !== outside);
  const firsts = [steps.findIndex(step => isEdit(step) && !step.isOptional), steps.findIndex(isEdit)];
  return shown ?? firsts.find(at => at >= 0);
}

export function distinct(ways: readonly Way[]): Way[] {
  const keyOf = (way: Way): string => JSON.stringify(way, (_, value: unknown) => sortedKeys(value)).toLowerCase();
  const keys = ways.map(keyOf);
  return ways.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

function sortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
