// A text that came into the app by one of the session's forms is there in a test only after that form.
import { memoize } from '../support/once.js';
import { describeSelector } from '../testcase/describe.js';
import { isOn } from './changes.js';
import { isTelling, wordPattern } from './echoes.js';
import { typedIn, type History } from './history.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import type { StepMaker } from './steps.js';
import { usesOf, type Use } from './uses.js';

/** In stops before a form. */
const reach = 200;

/** The last use before a stop that has typed something which a text has, and which the app had not shown until then. */
export function makersOf(history: History): (text: string, stop: number) => Use | undefined {
  const { stops, screens } = history;
  const wasNew = memoize((value: string): boolean => {
    const first = history.legs.find(leg => typedIn(leg).includes(value))?.from ?? 0;
    const past = stops.slice(Math.max(0, first - reach), first + 1);
    return !past.some(({ screen }) => isOn({ containing: value }, screens(screen)));
  });
  const patternOf = memoize((value: string) => new RegExp(wordPattern([value]), 'iu'));
  return (text, stop) =>
    usesOf(history).findLast(
      ({ act, steps }) =>
        act.purpose === 'other' &&
        act.leg.to <= stop &&
        steps.flatMap(typedIn).some(value => isTelling(value) && patternOf(value).test(text) && wasNew(value)),
    );
}

/** Whether a leg opens the page of an item that the session made by its number or its place, which a later run's lacks. */
export function opensByNumber(history: History, maker: StepMaker): (leg: Leg) => boolean {
  const makerOf = makersOf(history);
  return memoize(({ from, to, gestures: [gesture, other] }: Leg) => {
    const step = gesture && !other && isPage(history.screens(gesture.screen)) ? maker.stepOf(gesture) : undefined;
    if (step?.type !== 'tap') return false;
    const [own, next] = [from, to].map(at => makerOf(history.stops[at]?.title ?? '', from));
    // The description of a selector has its index too.
    const name = describeSelector(step.target);
    return next !== undefined && next !== own && /\d/.test(name) && !makerOf(name, from);
  });
}
