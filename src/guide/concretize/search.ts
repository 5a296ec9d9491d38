import { findDialog } from '../../context/flow/dialogs.js';
import { scrollerOf, swipeTowards, viewportOf } from '../../context/flow/scrolling.js';
import type { Widget } from '../../screen/screen.js';
import type { Way } from '../logic.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { bestDoor } from './doors.js';
import type { Grounding } from './ground.js';
import { itemBeyond } from './items.js';
import { leadOf } from './leads.js';
import { confirmerIn, mentionIn, spend } from './mentions.js';
import { windowOf, type Pursuit } from './pursuit.js';
import { keyOf, type Sight } from './sight.js';

/** A move in search of a widget that is not on the screen. */
export type Probe =
  /** The finger goes up unless it says otherwise, and sideways along `row`. */
  | { type: 'scroll'; scroller: Widget; direction?: Way['direction']; row?: Widget }
  | { type: 'open'; target: DescribedWidget }
  | { type: 'back' };

const deepest = 3;
const mostScrolls = 6;

/** Scrolls, then opens the most promising door, and backs out of a screen that has none left. Undefined once all is tried. */
export function nextProbe(sight: Sight, pursuit: Pursuit): Probe | undefined {
  const { tried, descent } = pursuit;
  const { layout } = sight.context;
  if (descent.includes(sight.place)) descent.length = descent.indexOf(sight.place);

  const item = itemBeyond(sight, pursuit);
  const towardsItem = item && approach(item, sight, pursuit);
  if (towardsItem) return towardsItem;

  const door = descent.length < deepest ? bestDoor(sight, pursuit) : undefined;
  const scroller = scrollerOf(undefined, layout);
  const [viewport, scrolled] = [`scroll ${viewportOf(layout)}`, `scrolled ${sight.place}`];
  const mayScroll = !tried.includes(viewport) && tried.filter(key => key === scrolled).length < mostScrolls;
  if (scroller && mayScroll && !knowsRest(sight, pursuit) && (door?.promise ?? 0) < 0.5) {
    tried.push(viewport, scrolled);
    return { type: 'scroll', scroller };
  }
  if (door && sight.beyond.includes(door.target))
    return approach(door.target, sight, pursuit) ?? nextProbe(sight, pursuit);
  if (door) return openDoor(door.target, sight, pursuit);
  const confirmer = noticeOn(sight);
  if (confirmer && !tried.includes(`open ${keyOf(confirmer, sight)}`)) return openDoor(confirmer, sight, pursuit);
  // Above where the search began, too: the last step may have left the screen on which this one is.
  const back = `back ${sight.place}`;
  if (tried.filter(key => key === back).length >= 2) return undefined;
  tried.push(back);
  return { type: 'back' };
}

/** What a page has out of sight has been weighed already, unless a step is about a plain text or a place in a list. */
function knowsRest({ beyond }: Sight, pursuit: Pursuit): boolean {
  const ways = windowOf(pursuit).flatMap(step => pursuit.logic.steps[step]?.ways ?? []);
  const isUnlisted = ({ action, shows, nth }: Way): boolean =>
    nth !== undefined || (action === 'present' && shows === undefined);
  return beyond.length > 0 && !ways.some(isUnlisted);
}

export function openDoor(target: DescribedWidget, sight: Sight, pursuit: Pursuit): Probe {
  pursuit.tried.push(`open ${keyOf(target, sight)}`);
  pursuit.descent.push(sight.place);
  spend(target, pursuit);
  return { type: 'open', target };
}

/** The swipe towards a widget of `beyond`. Undefined, and the widget given up, once swipes bring it no nearer. */
export function approach(target: DescribedWidget, sight: Sight, { tried }: Pursuit): Probe | undefined {
  const { layout } = sight.context;
  const [direction, scroller] = [swipeTowards(target.widget, layout), scrollerOf(target.widget, layout)];
  const key = keyOf(target, sight);
  const [swipes, here] = [`near ${key}`, `near ${key} ${viewportOf(layout)}`];
  if (
    direction &&
    scroller &&
    !tried.includes(here) &&
    tried.filter(one => one.startsWith(swipes)).length < mostScrolls * 2
  ) {
    tried.push(here);
    return { type: 'scroll', scroller, direction, row: target.widget };
  }
  tried.push(`far ${key}`);
  return undefined;
}

/** A door to what the goal itself names goes before a step that is doubtful, or that only some apps have. */
export function surestDoor(
  { target, score }: Grounding,
  isOptional: boolean,
  sight: Sight,
  pursuit: Pursuit,
): DescribedWidget | undefined {
  if (
    (score >= thresholds.sure && !isOptional) ||
    !target ||
    target.description.kind === 'field' ||
    pursuit.descent.length >= deepest
  )
    return undefined;
  const door = bestDoor(sight, pursuit);
  const own = Math.max(Math.min(score, 0.65), mentionIn(pursuit)(nameOf(target)), leadOf(sight, pursuit)(target));
  return door && !sight.beyond.includes(door.target) && door.named > Math.max(own, 0.5) ? door.target : undefined;
}

/** The one button of a dialog that only tells something. */
function noticeOn(sight: Sight): DescribedWidget | undefined {
  const confirmer = findDialog(sight.context)?.buttons.length === 1 ? confirmerIn(sight) : undefined;
  const isHarmless = confirmer && !sight.forbiddenBy(confirmer) && /^(?:ok|okay|got it)$/i.test(nameOf(confirmer));
  return isHarmless ? confirmer : undefined;
}
