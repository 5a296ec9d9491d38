import { findDialog } from '../../context/flow/dialogs.js';
import { scrollerOf, viewportOf } from '../../context/flow/scrolling.js';
import { meaningOf } from '../../context/forms/controls.js';
import { rowOf } from '../../context/selectors/generate.js';
import type { Widget } from '../../screen/screen.js';
import type { WidgetDescription } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { scoreWidgets } from '../matching/match.js';
import type { Pursuit } from './pursuit.js';
import { keyOf, nameOf, type Sight } from './sight.js';

/** A move in search of a widget that is not on the screen. */
export type Probe = { type: 'scroll'; scroller: Widget } | { type: 'open'; target: DescribedWidget } | { type: 'back' };

/** Where apps keep what is not on their first screen, the likeliest first. */
const doors: WidgetDescription[] = [
  { description: 'Open navigation drawer' },
  { description: 'More options' },
  { text: 'Menu' },
  { text: 'Settings' },
  { text: 'Account' },
];
/** What changes data is never pressed just to see what lies behind it. */
const deeds: WidgetDescription[] = ['Delete', 'Clear', 'Reset', 'Send', 'Sync'].map(text => ({ text }));

const deepest = 3;
const mostScrolls = 6;
const leastPromise = 0.02;

/** Scrolls, then opens the most promising door, and backs out of a screen that has none left. Undefined once all is tried. */
export function nextProbe(sight: Sight, pursuit: Pursuit): Probe | undefined {
  const { tried, descent } = pursuit;
  const { layout } = sight.context;
  if (descent.includes(sight.place)) descent.length = descent.indexOf(sight.place);

  const door = descent.length < deepest ? bestDoor(sight, pursuit) : undefined;
  const scroller = scrollerOf(undefined, layout);
  const [viewport, scrolled] = [`scroll ${viewportOf(layout)}`, `scrolled ${sight.place}`];
  const mayScroll = !tried.includes(viewport) && tried.filter(key => key === scrolled).length < mostScrolls;
  if (scroller && mayScroll && (door?.promise ?? 0) < 0.5) {
    tried.push(viewport, scrolled);
    return { type: 'scroll', scroller };
  }
  if (door) {
    tried.push(`open ${keyOf(door.target, sight)}`);
    descent.push(sight.place);
    return { type: 'open', target: door.target };
  }
  // Above where the search began, too: the last step may have left the screen on which this one is.
  const back = `back ${sight.place}`;
  if (tried.filter(key => key === back).length >= 2) return undefined;
  tried.push(back);
  return { type: 'back' };
}

function bestDoor(
  sight: Sight,
  { logic, at, tried }: Pursuit,
): { target: DescribedWidget; promise: number } | undefined {
  const { context, similarity } = sight;
  const isQuestion = findDialog(context)?.texts.some(text => /[?？؟]/.test(text));
  const isDoor = (candidate: DescribedWidget): boolean => {
    const { widget, description } = candidate;
    const action = meaningOf({ widget, text: nameOf(candidate) }, context.reader)?.action;
    return (
      description.kind === 'control' &&
      !widget.checkable &&
      action !== 'submit' &&
      action !== 'dismiss' &&
      !context.forms.some(({ submit }) => submit?.widget === widget) &&
      !tried.includes(`open ${keyOf(candidate, sight)}`) &&
      !sight.forbiddenBy(candidate)
    );
  };
  const candidates = isQuestion ? [] : sight.widgets.filter(isDoor);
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
      const plain = row && row.parent?.children[0] !== row ? 0 : 0.03;
      return {
        target,
        promise: (byDeed[index] ?? 0) > 0.5 ? 0 : Math.max(byStep[index] ?? 0, byDoor[index] ?? 0, byGoal, plain),
      };
    })
    .filter(({ promise }) => promise >= leastPromise)
    .sort((a, b) => b.promise - a.promise)[0];
}
