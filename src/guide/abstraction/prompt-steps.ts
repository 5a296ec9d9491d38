// A logic as a model sees it, and back. A model knows a widget by its name alone, so the rest is put back afterwards.
import { promptName, promptValue, type PromptStep, type PromptWay } from '../../prompts/logic-prompt.js';
import { defined } from '../../support/json.js';
import { fingerDirections } from '../../testcase/test-case.js';
import { logicActions, type LogicStep, type Way } from '../logic.js';
import { distinct, nameOf, referenceOf, wayOn } from './steps.js';

const maxWays = 3;
const maxNames = 2;

/** `hide` takes the secrets out of a text. */
export function toPrompt(steps: readonly LogicStep[], hide: (text: string) => string): PromptStep[] {
  const shown = steps.flatMap(({ ways }) => ways.map(referenceOf));
  return steps.map(({ ways, isOptional = false }, at) => {
    const merged: PromptWay[] = [];
    for (const way of ways) {
      const { action, direction, value } = way;
      const item = way.shows !== undefined ? 'is' : way.beside !== undefined ? 'beside' : undefined;
      const name = hide(promptNameOf(way));
      const same = merged.find(
        other => other.action === action && other.item === item && other.direction === direction,
      );
      if (!same) merged.push({ action, direction, item, names: name ? [name] : [], value: value && hide(value) });
      else if (name && same.names.length < maxNames && !same.names.includes(name)) same.names.push(name);
    }
    return { ways: merged.slice(0, maxWays), isOptional, typesItem: shown.includes(at) };
  });
}

/** `valueOf` gives the value to type for the text that the model saw, if that may be typed. */
export function fromPrompt(
  written: readonly PromptStep[],
  sources: readonly (readonly LogicStep[])[],
  valueOf: (shown: string) => string | undefined,
): LogicStep[] {
  const known = sources.flat();
  const steps: LogicStep[] = [];
  let item: number | undefined;
  let lastEdit: number | undefined;
  for (const { ways, isOptional, typesItem } of written) {
    const all = distinct(ways.flatMap(way => waysOf(way, item ?? lastEdit, known, valueOf)));
    if (!all.length) continue;
    if (all.some(way => way.action === 'edit')) [item, lastEdit] = [typesItem ? steps.length : item, steps.length];
    steps.push({ ways: all, ...(isOptional && { isOptional }) });
  }
  return steps;
}

function waysOf(
  written: PromptWay,
  item: number | undefined,
  known: readonly LogicStep[],
  valueOf: (shown: string) => string | undefined,
): Way[] {
  const action = logicActions.find(one => one === written.action);
  if (!action) return [];
  if (action === 'enter' || action === 'back') return [{ action }];
  const isGesture = action === 'swipe' || action === 'scroll';
  const base: Way = defined({
    action,
    direction: isGesture ? (fingerDirections.find(one => one === written.direction) ?? 'up') : undefined,
    value: action === 'edit' && written.value !== undefined ? valueOf(written.value) : undefined,
  });
  if (written.item === 'is' && action !== 'edit' && item !== undefined)
    return [{ ...base, widget: { kind: 'text' }, shows: item }];
  if (!written.names.length) return isGesture && !written.item ? [base] : [];

  const beside = written.item === 'beside' ? item : undefined;
  const isNamed = (way: Way, name: string): boolean =>
    way.action === action && promptName(promptNameOf(way)).toLowerCase() === name.toLowerCase();
  const named = written.names.flatMap((name): Way[] => {
    const twins = known.flatMap(({ ways }) => ways.filter(way => isNamed(way, name)));
    return twins.length ? twins : [wayOn(action, name)];
  });
  // The alternatives that the prompt had no room for.
  const origin = known.find(({ ways }) => written.names.every(name => ways.some(way => isNamed(way, name))));
  const unshown = (origin?.ways ?? []).filter(way => way.action === action && way.shows === undefined).slice(maxNames);
  return [...named, ...unshown].map(({ widget, nth, checked }) => defined({ ...base, widget, nth, checked, beside }));
}

function promptNameOf({ widget, shows, nth }: Way): string {
  if (nth !== undefined) return nth < 0 ? 'last in list' : `number ${nth + 1} in list`;
  return shows === undefined ? nameOf(widget) : '';
}

/** A model may type what the goal or a source gives, and nothing that it made up. */
export function valueFinder(
  goal: string,
  sources: readonly (readonly LogicStep[])[],
  hide: (text: string) => string,
): (shown: string) => string | undefined {
  const given = sources.flat().flatMap(({ ways }) => ways.flatMap(way => way.value ?? []));
  return shown =>
    given.find(value => promptValue(hide(value)) === shown) ?? (shown && goal.includes(shown) ? shown : undefined);
}
