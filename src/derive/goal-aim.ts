import { titleOf } from '../context/place.js';
import type { Check } from '../policy/findings.js';
import { capitalised } from '../support/text.js';
import type { Assertion } from '../testcase/test-case.js';
import { isPassed, successMessageOf, proofOf, typedIn, type Aim, type History } from './aims.js';
import { arrival, difference, isSteady, shown, stateOf } from './changes.js';
import type { Leg } from './legs.js';
import type { Gesture } from './trail.js';

/** The steps of a goal that was reached, without the search for them. If it has no assertion, its last effect is asserted. */
export function goalAim(history: History, goal: string): Aim[] {
  const { legs, stops, screens } = history;
  const end = stops.findIndex(({ isReached }) => isReached);
  const own = legs.filter(({ to, gestures }) => to <= end && gestures.some(isOwn));
  const typed = own.flatMap(typedIn);
  const assertionsAt = (at: number, isWanted: (check: Check) => boolean = () => true): Assertion[] => {
    const stop = stops[at];
    return (stop?.checks ?? []).filter(isWanted).flatMap((check): Assertion[] => {
      if (check.type === 'checked') return stop ? stateOf(check, screens(stop.screen)) : [];
      return isSteady(check.text, typed) ? [{ type: check.type, target: { text: check.text } }] : [];
    });
  };
  const last = own.at(-1);
  // A switch that was already as the goal wants it takes no step at all.
  const after = last?.to ?? 0;
  const checked = [...stops.keys()].slice(after, end + 1).filter(at => stops[at]?.checks);
  // The search may have gone on after the last step, to where its effect shows.
  const way = checked.some(at => at > after) ? legs.filter(({ to }) => to === end) : [];
  const checks = checked.flatMap(at => assertionsAt(at));
  if (!last && !checks.length) return [];

  const isState = ({ type }: Check): boolean => type === 'checked';
  return [
    {
      key: 'goal',
      name: capitalised(goal),
      legs: [...own, ...way],
      assertions: checks.length || !last ? checks : effectOf(last, history, typed),
      // "Save" may leave the screen that shows the switch.
      midway: new Map(own.slice(0, -1).map(({ to }) => [to, assertionsAt(to, isState)])),
    },
  ];
}

function isOwn({ part }: Gesture): boolean {
  return part?.of === 'goal' || (part?.of === 'form' && part.isForGoal === true);
}

function effectOf(leg: Leg, history: History, typed: readonly string[]): Assertion[] {
  const { stops, screens } = history;
  const [before, after] = [stops[leg.from], stops[leg.to]].map(stop => stop && screens(stop.screen));
  const [message] = after && isPassed(leg) ? successMessageOf(leg, after) : [];
  if (message) return [shown(message)];
  const effect = isPassed(leg) ? proofOf(leg, history) : before && after ? arrival(before, after, typed) : [];
  if (!effect.length && before && after) effect.push(...difference(before, after, typed));
  // If the last press changed nothing, the test can only assert that the screen's title is still there.
  const title = after && titleOf(after.layout)?.widget;
  return !effect.length && title && isSteady(title.text, typed) ? [shown(title)] : effect;
}
