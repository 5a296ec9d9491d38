// Which legs make up one function of several screens.
import { rowOf } from '../context/selectors/generate.js';
import { isAccountDetail } from '../fill/history.js';
import { isFirstRun } from '../journal/part.js';
import { collects, saves, takesChoices } from '../policy/explore/acts.js';
import { actOf, endsInDialog, isWayOut, type Act } from './acts.js';
import { answerTo } from './answer.js';
import { formPartOf } from './condense.js';
import { isPassed, isSameList, isStuck, type History } from './history.js';
import type { Leg } from './legs.js';

const longestEntrance = 30;

export function isEntrance({ purpose }: Act): boolean {
  return purpose === 'sign-up' || purpose === 'sign-in';
}

/** The legs of the function that begins with an act. `later` are all the legs after it. */
export function chainFrom(first: Act, later: readonly Leg[], history: History): Leg[] {
  if (isEntrance(first)) return entranceFrom(first, later.slice(0, longestEntrance), history);
  const next = later[0] && actOf(later[0], history);
  if (first.kind === 'switch')
    return next?.isCommit && saves(next.caption) && !isStuck(next.leg) ? [first.leg, next.leg] : [first.leg];
  const end = first.kind === 'form' ? endOfChoices(later, history) : 0;
  const chosen = end > 0 ? actOf(later[end] as Leg, history) : undefined;
  if (chosen && isOnlyStep(first, history)) return [first.leg, ...chainFrom(chosen, later.slice(end + 1), history)];
  // The button that agrees to a question may say anything.
  const agrees =
    next?.kind === 'press' &&
    next.pressed?.role === 'button' &&
    endsInDialog(first.leg, history) &&
    !endsInDialog(next.leg, history) &&
    !isWayOut(next, history) &&
    !isSameList(history.stops[first.leg.from], history.stops[next.leg.to], history);
  const goesOn =
    next !== undefined &&
    (next.isCommit || agrees) &&
    next.kind !== 'switch' &&
    !isStuck(next.leg) &&
    [first, next].every(({ purpose }) => purpose === 'other');
  return [first.leg, ...(goesOn && isOnlyStep(first, history) ? chainFrom(next, later.slice(1), history) : [])];
}

/** A step with only choices is no form. This is the index of the press that goes on from it, if the legs begin on one. */
function endOfChoices(later: readonly Leg[], history: History): number {
  const { stops } = history;
  const end = later.findIndex(({ from, to, outcome }) => outcome ?? !isSameList(stops[from], stops[to], history));
  const { kind, caption = '' } = (later[end] && actOf(later[end], history)) ?? {};
  return kind === 'press' && takesChoices(caption) ? end : 0;
}

/** A sign-up or a sign-in, with the codes, terms and further details that stand between it and the app. */
function entranceFrom(first: Act, later: readonly Leg[], history: History): Leg[] {
  const isSignUp = first.purpose === 'sign-up';
  const belongs = (leg: Leg): boolean => {
    if (leg.crash === undefined && leg.gestures.every(({ part }) => isFirstRun(part))) return true;
    const act = actOf(leg, history);
    if (!act || !isPassed(leg) || act.purpose === 'search' || (isSignUp && act.purpose === 'sign-in')) return false;
    const isAboutAccount = leg.gestures
      .map(gesture => formPartOf(gesture)?.type)
      .every(type => type === undefined || type === 'otp' || type === 'password-confirm' || isAccountDetail(type));
    return isAboutAccount || (isSignUp && isOnlyStep(act, history));
  };
  const end = later.findIndex(leg => !belongs(leg));
  const all = [first.leg, ...later.slice(0, end < 0 ? undefined : end)];
  return all.slice(0, all.findLastIndex(({ gestures }) => gestures.length) + 1);
}

/** It has done nothing that shows, but lead on to a screen that was first reached from its own. */
function isOnlyStep({ leg, caption }: Act, history: History): boolean {
  const placeAt = (at: number | undefined): string | undefined => history.stops[at ?? -1]?.place;
  const [from, to] = [placeAt(leg.from), placeAt(leg.to)];
  const firstVisit = history.legs.find(other => placeAt(other.from) === to || placeAt(other.to) === to);
  if (from === to || placeAt(firstVisit?.from) !== from || collects(caption)) return false;
  const { toast, message, echoes } = answerTo(leg, history);
  return !toast.length && !message.length && !echoes.some(({ widget }) => rowOf(widget));
}
