// The sign-ups and sign-ins by which a test gets into the app.
import { isAccountDetail } from '../fill/history.js';
import { formPartOf } from './condense.js';
import { isLaunch, isPassed, isSameList, type History } from './history.js';
import type { Leg } from './legs.js';
import { usesOf, type Use } from './uses.js';

export function entrancesOf(history: History): Use[] {
  return usesOf(history).filter(({ effect }) => effect === 'entered');
}

/**
 * What was done with an account is not tested without it, although its screen may be open to anyone. A sign-up or a
 * sign-in is taken whole, so that it is the same in every test.
 */
export function entranceLegsFor(leg: Leg, history: History): Leg[] {
  const earlier = history.legs.filter(({ to }) => to <= leg.from);
  const cleared = earlier.findLast(({ gestures }) => gestures[0]?.action.type === 'clear-data')?.to ?? 0;
  const entrances = entrancesOf(history).filter(
    ({ act }) => act.leg === leg || (act.leg.from >= cleared && act.leg.to <= leg.from),
  );
  const [first, second] = entrances;
  const isInside = (one: Leg): boolean => logsOut(one, history) || (isPassed(one) && !first?.steps.includes(one));
  // Many a sign-up does not sign in.
  const completesFirst =
    first?.act.purpose === 'sign-up' &&
    second?.act.purpose === 'sign-in' &&
    !earlier.some(one => one.from >= first.act.leg.to && one.to <= second.act.leg.from && isInside(one));
  return entrances
    .filter(use => use === first || (use === second && completesFirst) || use.steps.includes(leg))
    .flatMap(({ steps }) => steps);
}

/** A restart leads to a screen that was known by then, unless what came since has changed who is signed in. */
export function isRestartFrom(leg: Leg, stop: number, history: History): boolean {
  const { stops, legs } = history;
  if (!isLaunch(leg) || !stops.slice(0, stop + 1).some(seen => isSameList(seen, stops[leg.to], history))) return false;
  const entering = entrancesOf(history).flatMap(({ steps }) => steps);
  return !legs.some(
    one =>
      one.from >= stop &&
      one.to <= leg.from &&
      (entering.includes(one) || logsOut(one, history) || one.gestures[0]?.action.type === 'clear-data'),
  );
}

/** The restart that has brought a sign-in back. */
export function restartBeforeSignIn(leg: Leg, history: History): Leg[] {
  const [first, ...later] = entrancesOf(history);
  const before = history.legs.find(({ to }) => to === leg.from);
  return first && before && isLaunch(before) && later.some(({ act }) => act.leg === leg) ? [before] : [];
}

function logsOut({ gestures }: Leg, { screens }: History): boolean {
  return gestures.some(({ action, screen }) => {
    const { reader } = screens(screen);
    return reader.read(action.target?.label ?? '').has('functions', 'log-out');
  });
}

/** What tests can share of a route: its first sign-up or sign-in, and a sign-in straight after that, unless it is `tested`. */
export function sharedEntrancesOn(route: readonly Leg[], tested: Leg | undefined, history: History): Use[] {
  const [first, second] = entrancesOf(history).filter(({ act }) => route.includes(act.leg));
  if (!first || !second || second.act.leg.from >= (tested?.from ?? Infinity)) return first ? [first] : [];
  const between = route.filter(leg => leg.from < second.act.leg.from && !first.steps.includes(leg));
  return between.some(isPassed) ? [first] : [first, second];
}

/** The form that made the account which a leg signs in with. */
export function accountMakers({ legs }: History): (leg: Leg) => Leg[] {
  const passed = legs.filter(isPassed);
  const detailsOf = ({ gestures }: Leg): string[] =>
    gestures.flatMap(gesture => {
      const part = formPartOf(gesture);
      return part?.type && isAccountDetail(part.type) && gesture.variable === undefined
        ? gesture.action.text || []
        : [];
    });

  const verifies = (leg: Leg): boolean =>
    leg.gestures.some(
      gesture => gesture.action.type === 'open' || (isPassed(leg) && formPartOf(gesture)?.type === 'otp'),
    );

  return leg => {
    const earlier = passed.filter(({ to }) => to <= leg.from);
    const needsAccount = leg.gestures.some(gesture => {
      const { purpose, type } = formPartOf(gesture) ?? {};
      return purpose === 'sign-in' || purpose === 'recover' || type === 'password' || type === 'pin';
    });
    const signUps = (needsAccount ? detailsOf(leg) : []).flatMap(
      value => earlier.find(form => detailsOf(form).includes(value)) ?? [],
    );
    // An account may be of no use until its address has been verified.
    return signUps.flatMap(made => [
      made,
      ...legs
        .filter(one => one.from >= made.to && one.to <= leg.from)
        .filter(verifies)
        .slice(0, 1),
    ]);
  };
}
