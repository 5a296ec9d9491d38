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
  const isLeftOpen = !isPassed(act) && history.stops[act.from]?.place === history.stops[act.to]?.place;
  if (before)
    return { sightings: [seen], needs: [...(isLeftOpen ? exitOf(act, between, history) : []), before], isKept: true };

  let restart: Leg | undefined;
  const later = history.legs.filter(({ from }) => from >= seen.leg.to).slice(0, reach);
  for (const leg of later) {
    const { isCommit, purpose } = actOf(leg, history) ?? {};
    if ((isCommit && purpose !== 'sign-in') || leg.gestures[0]?.action.type === 'clear-data') break;
    if (isLaunch(leg)) restart = leg;
    if (restart && showsAgain(leg, seen, history))
      return {
        sightings: [seen, { leg: restart, assertions: [] }, { leg, assertions: seen.assertions }],
        needs: seen.leg === act ? exitOf(act, later.slice(0, later.indexOf(restart)), history) : [],
        isKept: true,
      };
  }
  return { sightings: [seen], needs: [], isKept: false };
}

/** What has led away from the screen after a leg. An app may save only as its editor, or its list, is left. */
function exitOf({ to: at }: Leg, later: readonly Leg[], { stops }: History): Leg[] {
  const exit = later.find(({ to }) => stops[to]?.place !== stops[at]?.place);
  return exit && exit.crash === undefined && !isLaunch(exit) && !stops[exit.to]?.isOutside ? [exit] : [];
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
