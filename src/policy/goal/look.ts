import { findNotices } from '../../context/flow/notices.js';
import { viewportOf } from '../../context/flow/scrolling.js';
import { describeLogicStep } from '../../guide/abstraction/logic-file.js';
import { isCheck } from '../../guide/abstraction/steps.js';
import { bestOf, matchesOf, type Match } from '../../guide/concretize/choose.js';
import { ground, type Grounding } from '../../guide/concretize/ground.js';
import { windowOf } from '../../guide/concretize/pursuit.js';
import type { Snapshot } from '../../guide/concretize/snapshot.js';
import type { Way } from '../../guide/logic.js';
import { nameOf, type DescribedWidget } from '../../guide/matching/describe.js';
import { thresholds } from '../../guide/matching/match.js';
import { isWithin } from '../../screen/screen.js';
import { textKeyOf } from '../../support/hash.js';
import { memoize, once } from '../../support/once.js';
import type { Check } from '../findings.js';
import type { End, GoalChoice, GoalScreen, GoalState, Press } from './state.js';

const mostTexts = 300;

/** A goal on one screen. Matching is costly, so each step is matched once. */
export class Look {
  readonly snapshot: Snapshot;

  constructor(
    readonly state: GoalState,
    readonly screen: GoalScreen,
  ) {
    this.snapshot = screen.snapshot;
  }

  /** Every way to make a step here, the best first. */
  readonly ground = memoize((index: number): Grounding[] => {
    const step = this.state.logic.steps[index];
    // A switch that is as wanted shows that the step is made only if it is surely the one.
    return (step ? ground(step, this.snapshot, this.state) : []).filter(
      ({ way, target, score }) =>
        score >= thresholds.sure || !checksOfSwitch(target, way.checked, this.snapshot).length,
    );
  });

  /** Those that are good enough, for the steps that could come next. */
  readonly matches = once((): Match[] => this.matchesOf(windowOf(this.state)));
  readonly best = once(() => bestOf(this.matches()));

  readonly viewport = once(() => viewportOf(this.snapshot.context.layout));

  readonly remembered = once((): Press['on'] => {
    const { place, digest, context, widgets } = this.snapshot;
    const texts = [...findNotices(context.layout).map(({ text }) => text), ...widgets.map(nameOf)];
    return {
      place,
      digest,
      texts: [...new Set(texts)].slice(0, mostTexts).map(textKeyOf),
      hasLogin: hasLogin(this.snapshot),
    };
  });

  matchesOf(steps: readonly number[]): Match[] {
    return matchesOf(steps, this.snapshot, this.state, this.ground);
  }

  isCheck(step: number): boolean {
    return isCheck(this.state.logic.steps[step]);
  }

  nameOf(step: number, way: Way | undefined = this.state.logic.steps[step]?.ways[0]): string {
    return `step ${step + 1} of the goal${way ? `, ${describeLogicStep({ ways: [way] })}` : ''}`;
  }
}

/** Empty unless the switch is in that state. */
export function checksOfSwitch(
  target: DescribedWidget | undefined,
  isOn: boolean | undefined,
  { context }: Snapshot,
): Check[] {
  if (!target || isOn === undefined) return [];
  const box = context.layout.shown.find(inner => inner.checkable && isWithin(inner, target.widget));
  return box?.checked === isOn ? [{ type: 'checked', bounds: box.bounds, isOn }] : [];
}

export function hasLogin({ context: { forms } }: Snapshot): boolean {
  return forms[0]?.purpose === 'sign-in' || forms[0]?.purpose === 'sign-up';
}

export function endChoice(end: End, { logic }: GoalState): GoalChoice {
  const at = end.isReached ? undefined : end.step;
  const step = logic.steps[at ?? -1];
  const where = step && at !== undefined ? ` at step ${at + 1}, ${describeLogicStep(step)}` : '';
  const reason = end.isReached ? end.why : `the goal is given up${where}: ${end.why}`;
  return { action: { type: 'done' }, reason, features: {}, did: [{ type: 'ended', end }], isReached: end.isReached };
}
