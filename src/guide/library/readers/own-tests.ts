import type { Locator, TestCase, TestStep } from '../../../testcase/test-case.js';
import { resolveText, type Text } from '../../../testcase/text.js';
import { defined } from '../../abstraction/steps.js';
import type { Way, WidgetDescription } from '../../logic.js';
import { idName, named, variable, type Source } from './source.js';

const presses = { tap: 'click', 'long-tap': 'long-press' } as const;

/** `locate` says where a step stands. */
export function fromTestCase(test: TestCase, locate: (step: number) => string): Source {
  const { name, summary, category, app, variables } = test;
  const textOf = (text: Text | undefined): string | undefined =>
    text &&
    resolveText(text, key => {
      const declared = variables[key];
      return declared?.type === 'value' ? declared.value : variable(key);
    });
  const unread: string[] = [];
  const steps = test.steps.flatMap((step, at) => {
    if (step.type === 'launch') return [];
    const way = wayOf(step, textOf);
    if (!way) unread.push(`${locate(at)}: its widget is known only by its position`);
    return way ? { ways: [way], ...('optional' in step && step.optional && { isOptional: true }) } : [];
  });
  return { tests: [{ name, summary, category, app, steps }], unread };
}

type TextOf = (text: Text | undefined) => string | undefined;

function wayOf(step: Exclude<TestStep, { type: 'launch' }>, textOf: TextOf): Way | undefined {
  if (step.type === 'press') return { action: step.key };
  const widget = step.target && widgetOf(step.target, step.type === 'type', textOf);
  if (step.type === 'swipe') {
    const { direction } = step;
    return defined({ action: direction === 'up' || direction === 'down' ? 'scroll' : 'swipe', direction, widget });
  }
  if (step.type === 'type') return defined({ action: 'edit', widget: widget ?? {}, value: textOf(step.text) });
  if (!widget) return undefined;
  if (step.type === 'has-text') return { action: 'present', widget: { ...widget, text: textOf(step.text) } };
  return { action: step.type === 'tap' || step.type === 'long-tap' ? presses[step.type] : step.type, widget };
}

function widgetOf(
  { id, description, label, text, near, was }: Locator,
  isField: boolean,
  textOf: TextOf,
): WidgetDescription | undefined {
  const anchor = textOf(near?.anchor.text ?? near?.anchor.description);
  return named({
    text: textOf(text) ?? (isField ? undefined : was?.name),
    description: textOf(description) ?? was?.description,
    label: textOf(label) ?? (isField ? (was?.name ?? anchor) : undefined),
    id: idName(id ?? was?.id),
    className: was?.className,
    neighbours: anchor && !isField ? [anchor] : undefined,
  });
}
