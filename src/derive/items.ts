// What more is asserted of an item than that its list has it.
import { findAll } from '../context/selectors/match.js';
import { widgetAt } from '../journal/screens.js';
import { isWithin } from '../screen/screen.js';
import type { Assertion } from '../testcase/test-case.js';
import { showText } from '../testcase/text.js';
import { actOf, type Act } from './acts.js';
import { isOn } from './changes.js';
import { echoesOn, isTelling } from './echoes.js';
import { lastVisitTo, screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import { contentsOn, type Listing, type Sighting } from './sightings.js';

/** In legs after the item was last seen in its list. */
const reach = 10;

/** That a renamed item's list no longer has it under its old name. `editing` is the leg that has replaced the values. */
export function formerNameOf(
  { leg, echo }: Listing,
  replaced: readonly string[],
  editing: Leg,
  history: History,
): Assertion[] {
  const list = screenAt(leg.to, history);
  const earlier = lastVisitTo(history.stops[leg.to], editing.from, history).map(({ screen }) =>
    history.screens(screen),
  );
  const target = replaced
    .filter(isTelling)
    .map(text => ({ text, role: echo.widget.role }))
    .find(one => list && !isOn(one, list) && earlier.some(screen => isOn(one, screen)));
  return target ? [{ type: 'absent', target }] : [];
}

/** That the item's own screen has a value which its list does not show, if it was opened soon after the `last` sighting. */
export function detailsOf(
  act: Act,
  { echo }: Listing,
  last: Sighting,
  values: readonly string[],
  history: History,
): Sighting[] {
  for (const leg of history.legs.filter(({ from }) => from >= last.leg.to).slice(0, reach)) {
    const [list, own] = [screenAt(leg.from, history), screenAt(leg.to, history)];
    const [gesture] = leg.gestures;
    if (!list || !own || leg.crash !== undefined || actOf(leg, history)?.isCommit) break;
    const pressed = gesture?.action.type === 'tap' && widgetAt(gesture.action, list);
    if (!pressed || !findAll(echo.target, list).some(name => isWithin(name, pressed))) continue;
    const isUnlisted = (value: string): boolean => !isOn({ containing: value }, list);
    const shown = echoesOn(own, values.filter(isTelling).filter(isUnlisted), [list], values);
    const assertions = shown.length
      ? shown.map(({ target }): Assertion => ({ type: 'present', target }))
      : contentsOn(own, act, history).filter(one => 'text' in one && isUnlisted(showText(one.text)));
    return assertions.length ? [{ leg, assertions }] : [];
  }
  return [];
}
