// A drop-down that the session left as it was may come up otherwise once a server has kept other tests' items.
import { findChoosers } from '../context/flow/choosers.js';
import { holdsWords } from '../context/language/words.js';
import { isOnScreen } from '../context/layout.js';
import { locatorFor } from '../context/selectors/generate.js';
import { describeStep } from '../testcase/describe.js';
import type { Assertion, TestEvent } from '../testcase/test-case.js';
import { formPartOf } from './condense.js';
import { isTelling } from './echoes.js';
import { typedIn, type History } from './history.js';
import { intentsIn } from './intents.js';
import type { Leg } from './legs.js';

/** Steps that choose what a form's drop-downs showed as it came up, where the `checks` of its result have that in them. */
export function defaultsChosen(leg: Leg, checks: readonly Assertion[], { screens }: History): TestEvent[] {
  const [first] = leg.gestures;
  if (!first || formPartOf(first)?.purpose !== 'other') return [];
  const context = screens(first.screen);
  const entered = [...typedIn(leg), ...intentsIn(leg.gestures, screens).map(({ value }) => value)];
  const isAsserted = (value: string): boolean =>
    checks.some(one => 'target' in one && holdsWords(describeStep(one), value)) && !entered.includes(value);
  return findChoosers(context).flatMap(({ widget, value, type }): TestEvent | [] => {
    if (!isOnScreen(widget) || !isTelling(value) || /date|time/.test(type) || !isAsserted(value)) return [];
    const target = locatorFor(widget, context);
    // It must be found whatever it shows.
    return target.id === undefined ? [] : { type: 'choose', target, text: value, recorded: [] };
  });
}
