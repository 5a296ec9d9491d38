// Remembers since when each screen has had its texts. What a screen said before the act is no evidence on coming back.
import { scrollerOf } from '../../context/flow/scrolling.js';
import { digest, textKeyOf } from '../../support/hash.js';
import { listOf } from './item.js';
import type { Look } from './look.js';
import type { GoalState, Sighting } from './state.js';

const [mostScreens, mostOfScreen, mostInAll] = [30, 400, 1500];

export function withSightings(look: Look): GoalState {
  const { sightings = [], actions } = look.state;
  const screen = digest(listOf(look)).slice(0, 10);
  const known = sightings.find(one => one.screen === screen);
  const keys = look.texts.slice(0, mostOfScreen).map(({ text }) => textKeyOf(text));
  const isWhole = !look.isPage() && !scrollerOf(undefined, look.context.layout)?.scrollable;
  const own: Sighting = {
    screen,
    since: Object.fromEntries(keys.map(key => [key, known?.since[key] ?? actions])),
    wholeSince: isWhole ? (known ? known.wholeSince : actions) : undefined,
  };
  let count = 0;
  const kept = [own, ...sightings.filter(one => one.screen !== screen)]
    .slice(0, mostScreens)
    .filter(({ since }) => (count += Object.keys(since).length) <= mostInAll);
  return { ...look.state, sightings: kept };
}
