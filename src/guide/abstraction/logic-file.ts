import { z } from 'zod';
import { defined } from '../../support/json.js';
import type { Fault } from '../../support/validation.js';
import { YamlFile, type YamlDocument } from '../../support/yaml-file.js';
import { yamlEntries, type YamlMap } from '../../testcase/yaml-line.js';
import type { Logic, LogicStep, Way } from '../logic.js';
import { readSteps, runsOf, stepsSchema, writeSteps } from './notation.js';
import { nameOf } from './steps.js';

const version = 1;

export const usageName = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;

export const versionSchema = z.looseObject({
  version: z.literal(String(version), { error: `expected ${version}; a higher one needs a newer Fillip` }),
});

const logicSchema = z.strictObject({
  version: z.string(),
  summary: z.string().min(1),
  category: z.string().optional(),
  app: z.string().optional(),
  usage: z.string().regex(usageName, 'expected a name such as add-cart').optional(),
  endScreen: z.string().optional(),
  steps: stepsSchema,
});

/** What the library also keeps in a logic's file. */
interface Origin {
  category?: string | undefined;
  app?: string | undefined;
  usage?: string | undefined;
}

export function writeLogic({ summary, steps, endScreen }: Logic, origin: Origin & YamlMap = {}): string {
  const lines = [
    ...yamlEntries({ version, summary, ...origin, endScreen }),
    'steps:',
    ...writeSteps(steps).map(line => `  ${line}`),
  ];
  return `${lines.join('\n')}\n`;
}

export function readLogic(path: string): Logic {
  const { summary, steps } = logicIn(new YamlFile(path));
  return { summary, steps };
}

export function logicIn(document: YamlDocument): Logic & Origin {
  // The version is checked first, since any other error in a newer file would mislead.
  document.parse(versionSchema);
  const { summary, category, app, usage, endScreen, steps: written } = document.parse(logicSchema);
  const faults: Fault[] = [];
  const steps = readSteps(written, at => ['steps', at], faults);
  if (faults.length) throw document.invalid(faults);
  return defined({ summary, category, app, usage, endScreen, steps });
}

/** For a person: `click "Add" or "New task" (optional)`. Typed values are left out, as one may be a password. */
export function describeLogicStep({ ways, isOptional }: LogicStep): string {
  const runs = runsOf(ways).map(run => {
    const [{ action, direction, checked }] = run;
    const verb = checked === undefined ? action : `turn ${checked ? 'on' : 'off'}`;
    // A setting's value is also looked for as a choice. It is not shown, as its field may turn out to be a secret one.
    const isValue = ({ widget }: Way): boolean =>
      ways.some(({ value }) => value !== undefined && value === widget?.text);
    const aims = [...new Set(run.map(way => (way.action === 'click' && isValue(way) ? 'its value' : aimOf(way))))]
      .filter(Boolean)
      .join(' or ');
    if (action === 'enter' || action === 'back') return `press ${action}`;
    return [verb, direction, direction && aims && 'on', aims].filter(Boolean).join(' ');
  });
  return runs.join(', or ') + (isOptional ? ' (optional)' : '');
}

function aimOf({ widget, shows, beside, nth }: Way): string {
  if (shows !== undefined) return `the text of step ${shows + 1}`;
  if (nth !== undefined) return nth < 0 ? 'the last item of the list' : `item ${nth + 1} of the list`;
  if (!widget) return '';
  const name = nameOf(widget) ? JSON.stringify(nameOf(widget)) : `a ${widget.kind ?? 'widget'}`;
  return beside === undefined ? name : `${name} beside the text of step ${beside + 1}`;
}
