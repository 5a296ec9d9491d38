import type { ScreenContext } from '../context/screen-context.js';
import { rowOf } from '../context/selectors/generate.js';
import { findAll, findAway } from '../context/selectors/match.js';
import { widgetAt } from '../journal/screens.js';
import { showText } from '../testcase/text.js';
import { capitalised, squash } from '../support/text.js';
import type { Assertion } from '../testcase/test-case.js';
import type { Aim } from './aims.js';
import { answerTo, proofOf } from './answer.js';
import { arrival, difference } from './changes.js';
import { formPartOf } from './condense.js';
import { assertionsAt } from './goal-checks.js';
import { withEntriesJoined } from './goal-entries.js';
import { enteredIn, isPassed, screenAt, type History } from './history.js';
import { intentsIn } from './intents.js';
import type { Leg } from './legs.js';
import type { Gesture } from './trail.js';

/** The steps of a goal that was reached, without the search for them. Where no text that lasts showed it, its last effect is asserted. */
export function goalAim(history: History, goal: string): Aim[] {
  const { legs, stops } = history;
  const end = stops.findIndex(({ isReached }) => isReached);
  const own = withEntriesJoined(
    legs.filter(({ to, gestures }) => to <= end && gestures.some(isOwn)),
    history,
  );
  const known = [...own.flatMap(leg => enteredIn(leg, history)), ...(goal.match(/\d+(?:[.,:/-]\d+)*/g) ?? [])];
  const last = own.at(-1);
  // A switch that was already as the goal wants it takes no step at all.
  const after = last?.to ?? 0;
  const found = stops.slice(0, end + 1).map((_, at) => assertionsAt(at, known, history));
  const shownAt = Math.max(
    after,
    found.findLastIndex(({ length }) => length),
  );
  const checks = found[shownAt] ?? [];
  if (!last && !checks.length) return [];

  // The search may have gone on after the last step, to each screen that shows something.
  const way = legs.filter(({ to }) => to > after && found[to]?.length);
  const assertions = checks.length || !last ? checks : effectOf(last, history, known);
  const steps = withoutIdleEnter([...own, ...way], assertions, history);
  const final = steps.at(-1);
  const isProof = !final || !heldBefore(final, assertions, history);
  const more = isProof || !assertions.length ? [] : changeBy(final, history, known);
  return [
    {
      key: 'goal',
      name: capitalised(goal),
      tags: ['goal'],
      legs: steps.flatMap((leg, at) => [...rowsOpenedFor(leg, steps[at - 1]?.to ?? 0, history), leg]),
      assertions: [...assertions, ...more],
      midway: new Map(found.slice(0, shownAt).entries()),
      objection: isProof || more.length ? undefined : 'its test would also pass without its last action',
    },
  ];
}

/** The screens of two items are alike, so a shorter way might lead to the other's. These presses chose between them. */
function rowsOpenedFor(leg: Leg, since: number, history: History): Leg[] {
  const { legs, stops, screens } = history;
  const { place } = stops[leg.from] ?? {};
  const opener = legs.findLast(
    ({ from, to, gestures }) =>
      from >= since &&
      to <= leg.from &&
      stops[to]?.place === place &&
      stops[from]?.place !== place &&
      gestures[0]?.action.type !== 'back',
  );
  const [press] = opener?.gestures ?? [];
  if (!opener || press?.action.type !== 'tap' || stops[since]?.place === place) return [];
  const pressed = widgetAt(press.action, screens(press.screen));
  return [...rowsOpenedFor(opener, since, history), ...(pressed && rowOf(pressed) ? [opener] : [])];
}

/** Many searches answer as one types. */
function withoutIdleEnter(legs: readonly Leg[], assertions: readonly Assertion[], history: History): Leg[] {
  const leg = legs.at(-1);
  const part = leg?.gestures.map(formPartOf).at(-1);
  const isIdle = part?.purpose === 'search' && part.role === 'submit' && leg && heldBefore(leg, assertions, history);
  return isIdle ? legs.with(-1, { ...leg, gestures: leg.gestures.slice(0, -1) }) : [...legs];
}

/** The screen on which a leg's last step began. One step opens a picker, sets it and closes it. */
function screenBeforeEnd({ gestures, from }: Leg, history: History): ScreenContext | undefined {
  const entry = intentsIn(gestures, history.screens).find(one => one.gestures.at(-1) === gestures.at(-1));
  const screen = (entry?.gestures[0] ?? gestures.at(-1))?.screen;
  return screen === undefined ? screenAt(from, history) : history.screens(screen);
}

/** Whether a test that ends on this leg would also pass without its last action. */
function heldBefore(leg: Leg, assertions: readonly Assertion[], history: History): boolean {
  const before = screenBeforeEnd(leg, history);
  return assertions.every(assertion => {
    if (!before || !('target' in assertion)) return assertion.type === 'no-failure';
    const { type, target } = assertion;
    const found = findAll(target, before)[0] ?? findAway(target, before, showText);
    if (type === 'absent' || !found) return type === 'absent' && !found;
    if (assertion.type === 'has-text') return squash(found.text) === squash(showText(assertion.text));
    return type === 'present' || found.checked === (type === 'checked');
  });
}

/** What the last action changed, for a test whose other assertions held before it. */
function changeBy(leg: Leg, history: History, typed: readonly string[]): Assertion[] {
  const [before, after] = [screenBeforeEnd(leg, history), screenAt(leg.to, history)];
  if (!before || !after) return [];
  const arrived = arrival(before, after, typed);
  return arrived.length ? arrived : difference(before, after, typed);
}

function isOwn({ part }: Gesture): boolean {
  return part?.of === 'goal' || (part?.of === 'form' && part.isForGoal === true);
}

function effectOf(leg: Leg, history: History, typed: readonly string[]): Assertion[] {
  const { message, toast } = answerTo(leg, history);
  if (isPassed(leg) && message.length) return message;
  const proof = isPassed(leg) ? proofOf(leg, history) : [];
  return [...(proof.length ? proof : changeBy(leg, history, typed)), ...toast];
}
