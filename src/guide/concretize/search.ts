import { findDialog } from '../../context/flow/dialogs.js';
import { scrollerOf, swipeTowards, viewportOf } from '../../context/flow/scrolling.js';
import type { Widget } from '../../screen/screen.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { Way } from '../logic.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { bestEntryPoint } from './entry-points.js';
import type { Grounding } from './ground.js';
import { itemBeyond } from './items.js';
import { leadOf } from './leads.js';
import { confirmerIn, mentionIn, spend } from './mentions.js';
import { nextWays, type Pursuit } from './pursuit.js';
import { keyOf, type Snapshot } from './snapshot.js';
import { limits } from './weights.js';

/** A move in search of a widget that is not on the screen. */
export type Probe =
  /** The finger moves up unless `direction` says otherwise. A sideways swipe runs along `row`. */
  | { type: 'scroll'; scroller: Widget; direction?: Way['direction']; row?: Widget }
  | { type: 'open'; target: DescribedWidget }
  | { type: 'back' };

const deepest = 3;
const mostScrolls = 6;

/**
 * Scrolls, then opens the most promising entry point, and goes back from a screen that has none left. Returns undefined
 * once everything has been tried.
 */
export function nextProbe(snapshot: Snapshot, pursuit: Pursuit): Probe | undefined {
  const { tried, descent } = pursuit;
  const { layout } = snapshot.context;
  if (descent.includes(snapshot.place)) descent.length = descent.indexOf(snapshot.place);

  const item = itemBeyond(snapshot, pursuit);
  const towardsItem = item && approach(item, snapshot, pursuit);
  if (towardsItem) return towardsItem;

  const entryPoint = descent.length < deepest ? bestEntryPoint(snapshot, pursuit) : undefined;
  const scroller = scrollerOf(undefined, layout);
  const [viewport, scrolled] = [`scroll ${viewportOf(layout)}`, `scrolled ${snapshot.place}`];
  const mayScroll = !tried.includes(viewport) && tried.filter(key => key === scrolled).length < mostScrolls;
  if (scroller && mayScroll && !knowsRest(snapshot, pursuit) && (entryPoint?.promise ?? 0) < limits.beforeScrolling) {
    tried.push(viewport, scrolled);
    return { type: 'scroll', scroller };
  }
  if (entryPoint && snapshot.beyond.includes(entryPoint.target))
    return approach(entryPoint.target, snapshot, pursuit) ?? nextProbe(snapshot, pursuit);
  if (entryPoint) return openEntryPoint(entryPoint.target, snapshot, pursuit);
  const confirmer = noticeOn(snapshot);
  if (confirmer && !tried.includes(`open ${keyOf(confirmer, snapshot)}`))
    return openEntryPoint(confirmer, snapshot, pursuit);
  // This also goes back past the screen on which the search began, as the last step may have left the screen that has
  // this one.
  const back = `back ${snapshot.place}`;
  if (tried.filter(key => key === back).length >= 2) return undefined;
  tried.push(back);
  return { type: 'back' };
}

/**
 * Whether scrolling would show nothing new. The off-screen controls of a web page are scored already, but its plain
 * texts and list positions are not.
 */
function knowsRest({ beyond }: Snapshot, pursuit: Pursuit): boolean {
  const isUnlisted = ({ action, shows, nth }: Way): boolean =>
    nth !== undefined || (action === 'present' && shows === undefined);
  return beyond.length > 0 && !nextWays(pursuit).some(isUnlisted);
}

export function openEntryPoint(target: DescribedWidget, snapshot: Snapshot, pursuit: Pursuit): Probe {
  pursuit.tried.push(`open ${keyOf(target, snapshot)}`);
  pursuit.descent.push(snapshot.place);
  spend(target, pursuit);
  return { type: 'open', target };
}

/**
 * The swipe towards an off-screen widget. Once swipes bring it no nearer, the widget is given up and this returns
 * undefined.
 */
export function approach(target: DescribedWidget, snapshot: Snapshot, { tried }: Pursuit): Probe | undefined {
  const { layout } = snapshot.context;
  const [direction, scroller] = [swipeTowards(target.widget, layout), scrollerOf(target.widget, layout)];
  const key = keyOf(target, snapshot);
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

/** An entry point that the goal itself names is opened before a step that is optional or has a doubtful match. */
export function surestEntryPoint(
  { target, score }: Grounding,
  isOptional: boolean,
  snapshot: Snapshot,
  pursuit: Pursuit,
): DescribedWidget | undefined {
  if (
    (score >= thresholds.sure && !isOptional) ||
    !target ||
    target.description.kind === 'field' ||
    pursuit.descent.length >= deepest
  )
    return undefined;
  const entryPoint = bestEntryPoint(snapshot, pursuit);
  const own = Math.max(
    Math.min(score, limits.beatsStep),
    mentionIn(pursuit)(nameOf(target)),
    leadOf(snapshot, pursuit)(target),
  );
  return entryPoint &&
    !snapshot.beyond.includes(entryPoint.target) &&
    entryPoint.named > Math.max(own, limits.namedByGoal)
    ? entryPoint.target
    : undefined;
}

/** The "OK" of a dialog that has no other button. */
function noticeOn(snapshot: Snapshot): DescribedWidget | undefined {
  const confirmer = findDialog(snapshot.context)?.buttons.length === 1 ? confirmerIn(snapshot) : undefined;
  const isHarmless =
    confirmer && !snapshot.forbiddenBy(confirmer) && widgetWords.acknowledgements.has(nameOf(confirmer));
  return isHarmless ? confirmer : undefined;
}
