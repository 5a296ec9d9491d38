// The taps on a site that work only until a test has run there, as its server keeps what each run adds.
import { widgetAt } from '../journal/screens.js';
import { memoize } from '../support/once.js';
import { describeSelector, describeStep } from '../testcase/describe.js';
import type { Selector } from '../testcase/test-case.js';
import { actOf } from './acts.js';
import { isOn } from './changes.js';
import { emptinessBeside, lastingLinkFor } from './first-offers.js';
import { isPassed, type History } from './history.js';
import type { Leg } from './legs.js';
import { makersOf } from './makers.js';
import { isPage } from './pages.js';
import type { StepMaker } from './steps.js';
import type { Gesture } from './trail.js';

/** Why a leg would do something else on a test's second run, if it would. */
export function onceOnly(history: History, maker: StepMaker): (leg: Leg) => string | undefined {
  const { stops, screens } = history;
  const makerOf = makersOf(history);
  const reasonFor = (leg: Leg): string | undefined => {
    const {
      from,
      to,
      gestures: [gesture, other],
    } = leg;
    const step = gesture && !other && isPage(screens(gesture.screen)) ? maker.stepOf(gesture) : undefined;
    if (!gesture || step?.type !== 'tap') return undefined;
    const [own, next] = [from, to].map(at => makerOf(stops[at]?.title ?? '', from));
    // The description of a selector has its index too.
    const name = describeSelector(step.target);
    if (next && next !== own && /\d/.test(name) && !makerOf(name, from))
      return 'it opens its item by a number, and the next run would get another';

    // The page of an item that the test makes is new on each run.
    if (own) return undefined;
    if (isFirstOffer(leg, gesture, history, maker)) return 'it follows a link that only an empty list has';
    return !makerOf(name, from) && hasGone(leg, step.target, history, maker)
      ? 'it follows a link that its page no longer had when the session came back'
      : undefined;
  };
  const known = memoize((leg: Leg) => ({ why: reasonFor(leg) }));
  return leg => known(leg).why;
}

function isFirstOffer({ from, to }: Leg, gesture: Gesture, { stops, screens }: History, maker: StepMaker): boolean {
  const context = screens(gesture.screen);
  const link = widgetAt(gesture.action, context);
  const text = link && !lastingLinkFor(link, context) ? emptinessBeside(link) : undefined;
  const later = stops.slice(to).filter(({ place }) => place === stops[from]?.place);
  return (
    text !== undefined && !later.some(({ screen }) => maker.fits(gesture, screen) && !isOn({ text }, screens(screen)))
  );
}

/** Whether the same press has opened its page again, after something was saved, and never with the target on it. */
function hasGone(leg: Leg, { id, text, description }: Selector, history: History, maker: StepMaker): boolean {
  const { legs, stops, screens } = history;
  const wayOf = ({ from, to, gestures }: Leg): string =>
    JSON.stringify([stops[from]?.title, maker.stepsOf(gestures, undefined).map(describeStep), stops[to]?.place]);
  const opening = legs.find(({ to }) => to === leg.from);
  const saving = legs.find(one => one.from >= leg.from && isPassed(one) && actOf(one, history)?.purpose === 'other');
  if (opening?.gestures[0]?.action.type !== 'tap' || !saving || (id ?? text ?? description) === undefined) return false;
  // A button that opens a menu also closes it.
  if (stops[opening.from]?.place === stops[opening.to]?.place) return false;
  const visits = legs.filter(one => one.from >= saving.to && wayOf(one) === wayOf(opening));
  const hasIt = ({ to }: Leg): boolean => {
    const stop = stops[to];
    return !stop || isOn({ id, text, description }, screens(stop.screen));
  };
  return visits.length > 0 && !visits.some(hasIt);
}
