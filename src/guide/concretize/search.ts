import { findDialog } from '../../context/flow/dialogs.js';
import { scrollerOf, swipeTowards, viewportOf } from '../../context/flow/scrolling.js';
import { meaningOf } from '../../context/forms/controls.js';
import { splitCamelCase, wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import type { Widget } from '../../screen/screen.js';
import { conceptsOf } from '../lexical/lexical.js';
import type { Way, WidgetDescription } from '../logic.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { scoreWidgets, thresholds } from '../matching/match.js';
import { addsAnother, isCross, isLink, isOfField, purposeOf } from './aptness.js';
import type { Grounding } from './ground.js';
import { itemBeyond } from './items.js';
import { leadOf } from './leads.js';
import { confirmerIn, mentionIn, spend } from './mentions.js';
import { windowOf, type Pursuit } from './pursuit.js';
import { keyOf, reachable, type Sight } from './sight.js';

/** A move in search of a widget that is not on the screen. */
export type Probe =
  /** The finger goes up unless it says otherwise, and sideways along `row`. */
  | { type: 'scroll'; scroller: Widget; direction?: Way['direction']; row?: Widget }
  | { type: 'open'; target: DescribedWidget }
  | { type: 'back' };

/** Where apps keep what is not on their first screen, the likeliest first. */
const doors: WidgetDescription[] = [
  { description: 'Open navigation drawer' },
  { description: 'More options' },
  { text: 'Menu' },
  { text: 'Settings' },
  { text: 'Account' },
  { text: 'Toggle navigation' },
  { text: 'Explore' },
];
/** What changes data is never pressed just to see what lies behind it. */
const deeds: WidgetDescription[] = ['Delete', 'Clear', 'Reset', 'Send', 'Sync', 'Log out'].map(text => ({ text }));

const deepest = 3;
const mostScrolls = 6;
const leastPromise = 0.02;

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

export function isUsualDoor({ description }: DescribedWidget, { similarity }: Sight): boolean {
  return doors.some(door => (scoreWidgets(door, [description], similarity)[0] ?? 0) >= thresholds.sure);
}

export function isDeed({ description }: DescribedWidget, { similarity }: Sight): boolean {
  return deeds.some(deed => (scoreWidgets(deed, [description], similarity)[0] ?? 0) > 0.5);
}

/** An account's menu often bears the name of whoever has signed in. */
function namesUser(name: string, { logic, typed }: Pursuit): boolean {
  const said = name.toLowerCase();
  return logic.steps.some(
    (step, at) => said.length >= 3 && typed[at]?.toLowerCase().startsWith(said) && purposeOf(step, logic) === 'sign-in',
  );
}

/** The one button of a dialog that only tells something. */
function noticeOn(sight: Sight): DescribedWidget | undefined {
  const confirmer = findDialog(sight.context)?.buttons.length === 1 ? confirmerIn(sight) : undefined;
  const isHarmless = confirmer && !sight.forbiddenBy(confirmer) && /^(?:ok|okay|got it)$/i.test(nameOf(confirmer));
  return isHarmless ? confirmer : undefined;
}

/** `named` is the part of its promise that comes from the goal's own words, on it or behind it. */
function bestDoor(
  sight: Sight,
  pursuit: Pursuit,
): { target: DescribedWidget; promise: number; named: number } | undefined {
  const { logic, at, tried } = pursuit;
  const [mention, lead] = [mentionIn(pursuit), leadOf(sight, pursuit)];
  const seeksForm =
    windowOf(pursuit).some(step => logic.steps[step]?.ways.every(({ action }) => action === 'edit')) &&
    sight.context.forms.every(({ purpose }) => purpose === 'search');
  const opensForm = ({ description: { id = '' } }: DescribedWidget): boolean =>
    seeksForm && wordsOf(splitCamelCase(id)).some(word => /^(?:fab|floating|next)$/.test(word));
  const { context, similarity } = sight;
  const isQuestion = findDialog(context)?.texts.some(text => /[?？؟]/.test(text));
  const isDoor = (candidate: DescribedWidget): boolean => {
    const { widget, description } = candidate;
    const action = meaningOf({ widget, text: nameOf(candidate) }, context.reader)?.action;
    return (
      description.kind === 'control' &&
      !widget.checkable &&
      !isCross(candidate) &&
      // Behind it are the app's other languages, in which the goal's words would find nothing.
      (nameOf(candidate) !== 'English' || conceptsOf(logic.summary).includes('language')) &&
      !addsAnother(nameOf(candidate), logic) &&
      !isOfField(candidate, sight) &&
      (action !== 'submit' || opensForm(candidate) || isLink(widget)) &&
      action !== 'dismiss' &&
      !context.forms.some(({ submit }) => submit?.widget === widget) &&
      !tried.includes(`open ${keyOf(candidate, sight)}`) &&
      !sight.forbiddenBy(candidate)
    );
  };
  const candidates = reachable(sight, pursuit).filter(
    candidate => (!isQuestion || opensForm(candidate)) && isDoor(candidate),
  );
  const descriptions = candidates.map(({ description }) => description);
  const best = (sources: readonly WidgetDescription[], weight: (rank: number) => number): number[] => {
    const scores = sources.map((source, rank) =>
      scoreWidgets(source, descriptions, similarity).map(score => score * weight(rank)),
    );
    return descriptions.map((_, index) => Math.max(0, ...scores.map(row => row[index] ?? 0)));
  };
  const sought = logic.steps
    .slice(Math.max(0, at - 1), at + 4)
    .flatMap(({ ways }) => ways.flatMap(({ widget }) => widget ?? []));
  const [byStep, byDoor, byDeed] = [
    best(sought, () => 1),
    best(doors, rank => 0.45 - rank * 0.03),
    best(deeds, () => 1),
  ];
  return candidates
    .map((target, index) => {
      const byGoal = similarity.between(logic.summary, nameOf(target));
      // The rows of a list mostly lead to the same screen, so one is as good as all.
      const row = rowOf(target.widget);
      const isLikeOthers = row && row.parent?.children[0] !== row && !isLink(target.widget);
      // A page leads on by links. A button with words on it does something.
      const isPageButton = target.widget.role === 'button' && target.widget.text !== '' && isInPage(target.widget);
      const plain = isLikeOthers || isPageButton || sight.beyond.includes(target) ? 0 : 0.03;
      const named = Math.max(mention(nameOf(target)), lead(target));
      const usual = Math.max(
        byDoor[index] ?? 0,
        namesUser(nameOf(target), pursuit) ? 0.4 : 0,
        opensForm(target) ? 0.46 + (byStep[index] ?? 0) / 2 : plain,
      );
      const promise = Math.max(byStep[index] ?? 0, usual, byGoal, named);
      return { target, named, promise: (byDeed[index] ?? 0) > 0.5 ? 0 : promise };
    })
    .filter(({ promise }) => promise >= leastPromise)
    .sort((a, b) => b.promise - a.promise)[0];
}
