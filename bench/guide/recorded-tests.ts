import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContext, type ScreenContext } from '../../src/context/screen-context.js';
import type { Interaction } from './others.js';
import type { LogicAction, Way } from '../../src/guide/logic.js';
import { describeWidget } from '../../src/guide/matching/describe.js';
import { withActivity } from '../../src/screen/build-screen.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { memoize } from '../../src/support/once.js';
import { readJsonLines } from '../support/suite.js';

interface Row {
  id: string;
  app: string;
  package: string;
  steps: { action: [string, ...string[]]; state?: string; activity?: string; node?: number }[];
}

export interface RecordedStep extends Interaction {
  /** Absent for a key. */
  context: ScreenContext | undefined;
  /** The typing ends with Enter. */
  enters: boolean;
  direction: Way['direction'];
}

export interface RecordedTest {
  app: string;
  packageName: string;
  steps: RecordedStep[];
}

const actions: [RegExp, LogicAction][] = [
  [/send_keys/, 'edit'],
  [/^wait_until.*invisible/, 'absent'],
  [/^wait_until/, 'present'],
  [/^KEY_BACK/, 'back'],
  [/^swipe/, 'swipe'],
  [/^long_press/, 'long-press'],
];

export function readRecordedTests(folder: string): Map<string, RecordedTest> {
  const screenOf = memoize(state => readScreen(readFileSync(join(folder, state))));
  const stepOf = ({ action: [name, text], state, activity, node = -1 }: Row['steps'][number]): RecordedStep => {
    const action = actions.find(([pattern]) => pattern.test(name))?.[1] ?? 'click';
    const context = state ? readContext(withActivity(screenOf(state), activity ?? '')) : undefined;
    return {
      action,
      context,
      widget: context?.screen.widgets[node],
      text: action === 'edit' ? text : undefined,
      enters: name.endsWith('_enter'),
      direction: (['left', 'right', 'up', 'down'] as const).find(direction => name === `swipe_${direction}`),
    };
  };
  return new Map(
    readJsonLines<Row>(join(folder, 'tests.jsonl')).map(row => [
      row.id,
      { app: row.app, packageName: row.package, steps: row.steps.map(stepOf) },
    ]),
  );
}

/** The step as a reader of tests would give it to the library. */
export function waysOf({ action, context, widget, text, enters, direction }: RecordedStep): Way[] {
  const way: Way = {
    action,
    ...(context && widget && { widget: describeWidget(widget, context) }),
    ...(text !== undefined && { value: text }),
    ...(direction && { direction }),
  };
  return enters ? [way, { action: 'enter' }] : [way];
}
