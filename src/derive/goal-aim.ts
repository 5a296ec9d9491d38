import { titleOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { findAll, findAway } from '../context/selectors/match.js';
import type { Check } from '../policy/findings.js';
import { showText } from '../testcase/text.js';
import { capitalised, squash } from '../support/text.js';
import type { Assertion } from '../testcase/test-case.js';
import type { Aim } from './aims.js';
import { answerTo, proofOf } from './answer.js';
import { arrival, contentOf, difference, isSteady, shown, stateOf } from './changes.js';
import { isPassed, typedIn, type History } from './history.js';
import type { Leg } from './legs.js';
import type { Gesture } from './trail.js';

/** The steps of a goal that was reached, without the search for them. Where only a toast showed it, its last effect is asserted. */
export function goalAim(history: History, goal: string): Aim[] {
  const { legs, stops, screens } = history;
  const end = stops.findIndex(({ isReached }) => isReached);
  const own = legs.filter(({ to, gestures }) => to <= end && gestures.some(isOwn));
  const typed = own.flatMap(typedIn);
  const assertionsAt = (at: number): Assertion[] => {
    const stop = stops[at];
    // Two requirements may have the same evidence.
    const checks = new Map(stop?.checks?.map(check => [JSON.stringify(check), check]));
    return [...checks.values()].flatMap((check): Assertion[] => {
      if (check.type === 'checked') return stop ? stateOf(check, screens(stop.screen)) : [];
      if (check.type === 'holds') return stop ? contentOf(check, screens(stop.screen)) : [];
      return stop && isSteady(check.text, typed) ? [textOf(check, screens(stop.screen))] : [];
    });
  };
  const last = own.at(-1);
  // A switch that was already as the goal wants it takes no step at all.
  const after = last?.to ?? 0;
  const checked = [...stops.keys()].slice(after, end + 1).filter(at => stops[at]?.checks);
  const shownAt = checked.at(-1) ?? after;
  // The search may have gone on after the last step, to each screen that shows something.
  const way = legs.filter(({ to }) => to > after && checked.includes(to));
  const checks = assertionsAt(shownAt);
  if (!last && !checks.length) return [];

  const final = [...own, ...way].at(-1);
  const assertions = checks.length || !last ? checks : effectOf(last, history, typed);
  return [
    {
      key: 'goal',
      name: capitalised(goal),
      tags: ['goal'],
      legs: [...own, ...way],
      assertions: [...assertions, ...(final && assertions.length ? needOf(final, assertions, history, typed) : [])],
      midway: new Map([...stops.keys()].slice(0, shownAt).map(at => [at, assertionsAt(at)])),
    },
  ];
}

/** A link has its caption as its description, and a field that holds the text must not count. */
function textOf({ type, text }: Check & { type: 'present' | 'absent' }, { screen }: ScreenContext): Assertion {
  const widget = screen.widgets.find(
    one => one.role !== 'text-field' && (one.text === text || one.description === text),
  );
  if (type === 'absent' || !widget) return { type, target: { text: squash(text) } };
  return widget.text === text ? shown(widget) : { type, target: { description: squash(text) } };
}

/** A test must fail without its last action. If its assertions held before that, it also asserts what that changed. */
function needOf(
  leg: Leg,
  assertions: readonly Assertion[],
  { stops, screens }: History,
  typed: readonly string[],
): Assertion[] {
  const [from, to] = [leg.gestures.at(-1)?.screen, stops[leg.to]?.screen];
  if (from === undefined || to === undefined) return [];
  const [before, after] = [screens(from), screens(to)];
  const held = (assertion: Assertion): boolean => {
    if (!('target' in assertion)) return false;
    const { type, target } = assertion;
    const found = findAll(target, before)[0] ?? findAway(target, before, showText);
    return type === 'absent'
      ? !found
      : found !== undefined && (type === 'present' || type === 'has-text' || found.checked === (type === 'checked'));
  };
  if (!assertions.every(held)) return [];
  const arrived = arrival(before, after, typed);
  return arrived.length ? arrived : difference(before, after, typed);
}

function isOwn({ part }: Gesture): boolean {
  return part?.of === 'goal' || (part?.of === 'form' && part.isForGoal === true);
}

function effectOf(leg: Leg, history: History, typed: readonly string[]): Assertion[] {
  const { stops, screens } = history;
  const [before, after] = [stops[leg.from], stops[leg.to]].map(stop => stop && screens(stop.screen));
  const message = isPassed(leg) ? answerTo(leg, history).message : [];
  if (message.length) return message;
  const effect = isPassed(leg) ? proofOf(leg, history) : before && after ? arrival(before, after, typed) : [];
  if (!effect.length && before && after) effect.push(...difference(before, after, typed));
  // If the last press changed nothing, the test can only assert that the screen's title is still there.
  const title = after && titleOf(after.layout)?.widget;
  return !effect.length && title && isSteady(title.text, typed) ? [shown(title)] : effect;
}
