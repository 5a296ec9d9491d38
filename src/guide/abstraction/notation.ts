// A logic's steps as YAML, a line each. A typed text has a name, so that adding a line renumbers nothing.
import { z } from 'zod';
import { defined } from '../../support/json.js';
import type { Fault, KeyPath } from '../../support/validation.js';
import { fingerDirections } from '../../testcase/test-case.js';
import { yamlLine, type YamlMap, type YamlValue } from '../../testcase/yaml-line.js';
import type { LogicStep, Way } from '../logic.js';
import { isEdit, referenceOf, usualKind } from './steps.js';

export const maxSteps = 200;
const aimedActions = ['click', 'edit', 'long-press', 'present', 'absent'] as const;

const text = z.string().min(1, 'is empty').optional();
const flag = z.stringbool({ error: 'expected true or false' }).optional();
const direction = z.enum(fingerDirections).optional();
const oneOrMore = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

const target = z.strictObject({
  name: text,
  text,
  description: text,
  id: text,
  hint: text,
  label: text,
  class: text,
  icon: text,
  kind: z.enum(['field', 'control', 'text']).optional(),
  neighbours: z.array(z.string()).optional(),
  activity: text,
  is: text,
  position: z
    .string()
    .regex(/^[1-9]\d{0,2}$/, 'expected a number from 1')
    .transform(place => Number(place) - 1)
    .optional(),
  shows: text,
  beside: text,
  nth: z
    .string()
    // eslint-disable-next-line fillip/no-words -- This is the syntax of a logic file.
    .regex(/^(?:[1-9]\d{0,2}|last)$/, 'expected a number from 1, or last')
    .optional(),
});
const targets = z
  .preprocess(
    value => oneOrMore(value).map(one => (typeof one === 'string' ? { name: one } : one)),
    z.array(target).min(1),
  )
  .optional();
const group = z.strictObject({
  click: targets,
  edit: targets,
  'long-press': targets,
  present: targets,
  absent: targets,
  swipe: direction,
  scroll: direction,
  press: z.enum(['enter', 'back']).optional(),
  on: targets,
  value: z.string().optional(),
  checked: flag,
});
const step = group.extend({
  or: z.preprocess(oneOrMore, z.array(group)).optional(),
  as: text,
  optional: flag,
  screen: text,
});

export const stepsSchema = z.array(step).min(1, 'needs a step').max(maxSteps, `may be up to ${maxSteps} steps`);
export type WrittenStep = z.infer<typeof step>;

/** Adds to `faults` the mistakes that the schema cannot find. */
export function readSteps(
  written: readonly WrittenStep[],
  pathOf: (at: number) => KeyPath,
  faults: Fault[],
): LogicStep[] {
  const items = new Map<string, number>();
  return written.map((entry, at) => {
    const fault = (text: string): void => void faults.push({ path: pathOf(at), text });
    const itemOf = (name: string | undefined): number | undefined => {
      if (name !== undefined && !items.has(name)) fault(`no earlier edit has "as: ${name}"`);
      return name === undefined ? undefined : items.get(name);
    };
    const ways = [entry, ...(entry.or ?? [])].flatMap(one => waysOf(one, itemOf, fault));
    if (entry.as !== undefined) items.set(entry.as, at);
    if (entry.as !== undefined && !isEdit({ ways })) fault('only an edit takes "as"');
    return { ways, ...(entry.optional && { isOptional: true }), ...(entry.screen && { screen: entry.screen }) };
  });
}

function waysOf(
  entry: z.infer<typeof group>,
  itemOf: (name: string | undefined) => number | undefined,
  fault: (text: string) => void,
): Way[] {
  const [key, ...others] = ([...aimedActions, 'swipe', 'scroll', 'press'] as const).filter(key => entry[key]);
  if (!key || others.length) fault('a step has one action; put its alternatives under "or"');
  if (entry.value !== undefined && key !== 'edit') fault('only an edit takes "value"');
  if (entry.checked !== undefined && key !== 'click') fault('only a click takes "checked"');
  if (entry.on && key !== 'swipe' && key !== 'scroll') fault('only a swipe or a scroll takes "on"');
  if (!key || key === 'press') return entry.press ? [{ action: entry.press }] : [];

  const isGesture = key === 'swipe' || key === 'scroll';
  const way: Way = defined({
    action: key,
    value: entry.value,
    checked: entry.checked,
    direction: isGesture ? entry[key] : undefined,
  });
  const aimed = (isGesture ? entry.on : entry[key])?.map(given => {
    const { name, class: className, shows, beside, nth, ...rest } = given;
    if (!Object.keys(given).length) fault('names no widget');
    const kind = usualKind(key, shows !== undefined);
    const widget = defined({ kind, [key === 'edit' ? 'label' : 'text']: name, className, ...rest });
    const place = nth === undefined ? undefined : nth === 'last' ? -1 : Number(nth) - 1;
    return defined({ ...way, widget, shows: itemOf(shows), beside: itemOf(beside), nth: place });
  });
  return aimed ?? [way];
}

export function writeSteps(steps: readonly LogicStep[]): string[] {
  const shown = [...new Set(steps.flatMap(({ ways }) => ways.flatMap(way => referenceOf(way) ?? [])))];
  const itemName = (at: number | undefined): string | undefined =>
    at === undefined || !shown.includes(at) ? undefined : `item${shown.indexOf(at) ? shown.indexOf(at) + 1 : ''}`;
  return steps.map(({ ways, isOptional, screen }, at) => {
    const [first, ...others] = runsOf(ways).map(run => groupOf(run, itemName));
    const or = others.length ? others : undefined;
    return `- ${yamlLine({ ...first, or, as: itemName(at), optional: isOptional === true || undefined, screen })}`;
  });
}

/** Groups consecutive ways that differ only in their widget. */
export function runsOf(ways: readonly Way[]): [Way, ...Way[]][] {
  const keyOf = (way: Way): string => JSON.stringify([way.action, way.value, way.direction, way.checked, !way.widget]);
  const runs: [Way, ...Way[]][] = [];
  for (const way of ways) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(way)) run.push(way);
    else runs.push([way]);
  }
  return runs;
}

function groupOf(run: [Way, ...Way[]], itemName: (at: number | undefined) => string | undefined): YamlMap {
  const [{ action, value, direction, checked, widget }] = run;
  if (action === 'enter' || action === 'back') return { press: action };
  const all = run.map((way): YamlValue => {
    const { kind, className, position, ...rest } = way.widget ?? {};
    const given: YamlMap = defined({
      ...Object.fromEntries(Object.entries({ ...rest, class: className }).filter(([, value]) => value)),
      kind: kind === usualKind(action, way.shows !== undefined) ? undefined : kind,
      position: position === undefined ? undefined : position + 1,
      shows: itemName(way.shows),
      beside: itemName(way.beside),
      nth: way.nth === undefined ? undefined : way.nth < 0 ? 'last' : way.nth + 1,
    });
    if (!Object.keys(given).length) return { kind: kind ?? 'text' };
    const name = given[action === 'edit' ? 'label' : 'text'];
    return name !== undefined && Object.keys(given).length === 1 ? name : given;
  });
  const aim = all.length === 1 ? all[0] : all;
  if (action === 'swipe' || action === 'scroll') return { [action]: direction ?? 'up', on: widget && aim };
  return { [action]: aim, value, checked };
}
