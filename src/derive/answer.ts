// What the screen straight after an act shows of it. Nothing that held before the act is asserted.
import { findNotices } from '../context/flow/notices.js';
import { writtenOn } from '../context/written.js';
import { effectWords } from '../context/language/effect-words.js';
import type { ScreenContext } from '../context/screen-context.js';
import { isFirstRun } from '../journal/part.js';
import { failureMessage } from '../policy/failure-message.js';
import { isRow } from '../policy/form/answers.js';
import { toneIn } from '../policy/tone.js';
import type { Widget } from '../screen/screen.js';
import { squash } from '../support/text.js';
import type { Assertion } from '../testcase/test-case.js';
import { arrival, isOn, shown, steadyPartOf, steadyTargetOf } from './changes.js';
import { formPartOf } from './condense.js';
import { echoesOn, type Echo } from './echoes.js';
import { enteredIn, lastVisitTo, screenAt, type History } from './history.js';
import type { Leg } from './legs.js';

export interface Answer {
  /** The next screen, if the act has led to one. */
  arrival: Assertion[];
  /** The app's word of success, on the screen and in a toast. */
  message: Assertion[];
  toast: Assertion[];
  echoes: Echo[];
  /** Its word of failure, in a toast or on the screen. */
  failure: string | undefined;
}

const mostEchoes = 3;
const longestMessage = 120;

/** `earlier` are the values of the steps before it, in a function of several screens. */
export function answerTo(leg: Leg, history: History, earlier: readonly string[] = []): Answer {
  const { stops, screens } = history;
  const [first, last] = [stops[leg.from], stops[leg.to]];
  const submit = leg.gestures.findLast(one => formPartOf(one)?.role === 'submit') ?? leg.gestures.at(-1);
  if (!first || !last || !submit || last.isOutside)
    return { arrival: [], message: [], toast: [], echoes: [], failure: undefined };
  const [before, after] = [screens(submit.screen), screens(last.screen)];
  const values = [...enteredIn(leg, history), ...earlier];
  const toasts = leg.gestures.at(-1)?.toasts ?? [];
  // A tour or a prompt may come only the first time that an account is used.
  const isOneOff = isFirstRun(last.part) && formPartOf(submit)?.purpose === 'sign-in';
  // Its query is no item, and its results are asserted apart.
  const isSearch = formPartOf(submit)?.purpose === 'search' && values.length === 1;
  // The screen that it returns to may have had the user's name all along.
  const seen = [first, ...lastVisitTo(last, leg.from, history)].map(({ screen }) => screens(screen));
  const echoes = isSearch || isOneOff ? [] : echoesOn(after, values, [...seen, before]);
  return {
    arrival: first.place !== last.place && !isOneOff ? arrival(before, after, values) : [],
    message: isSearch ? [] : messageOn(leg, before, after, values, first.place === last.place),
    toast: toasts.slice(-1).flatMap((text): Assertion[] => {
      const part = steadyPartOf(text, values);
      return part ? [{ type: 'toast', text: part, ...(part !== squash(text) && { isPart: true }) }] : [];
    }),
    echoes: echoes.slice(0, mostEchoes),
    failure: failureMessage(screens(leg.gestures.at(-1)?.screen ?? first.screen), after, toasts),
  };
}

/** What an answer shows on the screen, with `more`, and then that the app has not complained. */
export function assertionsOf(answer: Answer, more: readonly Assertion[] = []): Assertion[] {
  const echoes = answer.echoes.map(({ target }): Assertion => ({ type: 'present', target }));
  const all = [...answer.arrival, ...echoes, ...more].filter(({ type }) => type !== 'no-failure');
  // A title may be the message too.
  const keys = all.map(one =>
    JSON.stringify('target' in one ? { ...one, target: { ...one.target, role: undefined } } : one),
  );
  const distinct = all.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
  return answer.failure === undefined ? [...distinct, { type: 'no-failure' }] : distinct;
}

/** The assertions that show that the app accepted a form. None if nothing on the screen does. */
export function proofOf(leg: Leg, history: History): Assertion[] {
  const answer = answerTo(leg, history);
  const hasShown = answer.arrival.length + answer.echoes.length > 0;
  return hasShown || answer.message.length ? assertionsOf(answer, hasShown ? [] : answer.message) : [];
}

/** A new page has words of success in its content too, so there only the one that the session took for the answer counts. */
function messageOn(
  leg: Leg,
  before: ScreenContext,
  after: ScreenContext,
  values: readonly string[],
  isInPlace: boolean,
): Assertion[] {
  const old = new Set(findNotices(before.layout).map(({ text }) => text));
  const notice = findNotices(after.layout).find(one => {
    if (old.has(one.text) || !one.widget || one.widget.role === 'toast' || one.isError) return false;
    if (one.text === leg.outcome?.message) return true;
    return isInPlace && !isRow(one) && one.text.length <= longestMessage && toneIn(one, after, values) === 'success';
  });
  if (!notice?.widget) return [];
  // A page breaks a sentence at each link, and a step finds one piece of it.
  const pieces = writtenOn(after).filter(
    widget =>
      widget === notice.widget ||
      (widget.parent === notice.widget?.parent && notice.text.includes(squash(widget.text))),
  );
  const targets = pieces
    .toSorted((a, b) => b.text.length - a.text.length)
    .flatMap(piece => steadyTargetOf(piece, values) ?? []);
  const target = targets.find(one => !isOn(one, before));
  return target ? [{ type: 'present', target }] : [];
}

/** The total of a cart or an order, if the screen after a leg has a new one. */
export function totalAfter({ from, to }: Leg, history: History): Assertion[] {
  const [before, after] = [screenAt(from, history), screenAt(to, history)];
  const isTotal = ({ text }: Widget): boolean =>
    text.length <= 40 && effectWords.totals.occursIn(text) && /\p{Sc}/u.test(text);
  const total =
    before && after && writtenOn(after).find(widget => isTotal(widget) && !isOn({ text: widget.text }, before));
  return total ? [shown(total)] : [];
}
