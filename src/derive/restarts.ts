// An app may show from memory what it has failed to store, so an effect that outlived a restart is asserted again.
import type { ScreenContext } from '../context/screen-context.js';
import { findAll } from '../context/selectors/match.js';
import { squash } from '../support/text.js';
import type { Assertion } from '../testcase/test-case.js';
import { showText } from '../testcase/text.js';
import { actOf, endsInDialog } from './acts.js';
import { isOn } from './changes.js';
import { isLaunch, isPassed, isSameList, screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import type { Sighting } from './sightings.js';

/** In legs after a sighting. */
const reach = 20;

/** Where an effect was seen, and the legs without which it did not show. */
export interface Proof {
  sightings: Sighting[];
  needs: Leg[];
  /** It was seen after a restart. */
  isKept: boolean;
}

/** With the restart that came before the sighting or, if there was none, with one after it that showed the same. */
export function proofThrough(act: Leg, seen: Sighting, history: History): Proof {
  const between = history.legs.filter(({ from, to }) => from >= act.to && to <= seen.leg.to);
  const before = between.findLast(isLaunch);
  if (before) return { sightings: [seen], needs: [...exitOf(act, between, history), before], isKept: true };

  let restart: Leg | undefined;
  for (const leg of history.legs.filter(({ from }) => from >= seen.leg.to).slice(0, reach)) {
    const { isCommit, purpose } = actOf(leg, history) ?? {};
    if ((isCommit && purpose !== 'sign-in') || leg.gestures[0]?.action.type === 'clear-data') break;
    if (isLaunch(leg)) restart = leg;
    if (restart && showsAgain(leg, seen, history))
      return {
        sightings: [seen, { leg: restart, assertions: [] }, { leg, assertions: seen.assertions }],
        needs: [],
        isKept: true,
      };
  }
  return { sightings: [seen], needs: [], isKept: false };
}

/** An editor that gave no answer may save only as it is left. */
function exitOf(act: Leg, later: readonly Leg[], { stops }: History): Leg[] {
  const { place } = stops[act.from] ?? {};
  const exit =
    isPassed(act) || stops[act.to]?.place !== place ? undefined : later.find(({ to }) => stops[to]?.place !== place);
  return exit && exit.crash === undefined && !stops[exit.to]?.isOutside ? [exit] : [];
}

function showsAgain(leg: Leg, { leg: seenBy, assertions }: Sighting, history: History): boolean {
  const context = screenAt(leg.to, history);
  if (!context || leg.crash !== undefined || endsInDialog(leg, history)) return false;
  // Any other screen lacks an item too.
  const isThere = isSameList(history.stops[leg.to], history.stops[seenBy.to], history);
  return assertions.every(one => (isThere || one.type === 'present') && holds(one, context));
}

function holds(assertion: Assertion, context: ScreenContext): boolean {
  if (assertion.type === 'absent') return !isOn(assertion.target, context);
  if (assertion.type === 'present') return findAll(assertion.target, context).length > 0;
  return (
    assertion.type === 'has-text' &&
    findAll(assertion.target, context).some(({ text }) => squash(text) === squash(showText(assertion.text)))
  );
}
