import { isInPage, isOnScreen } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { onSameLine } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Widget } from '../../screen/screen.js';
import type { LogicStep, Way } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { scoreWidgets } from '../matching/match.js';
import { isForeign, isWorded } from './aptness.js';
import { floorOf } from './floors.js';
import { itemsOf, showing } from './items.js';
import type { Pursuit } from './pursuit.js';
import { keyOf, reachable, type Sight } from './sight.js';

/** A way to make a step on this screen. */
export interface Grounding {
  way: Way;
  /** Absent for a key, and for a swipe across the screen. */
  target?: DescribedWidget | undefined;
  score: number;
}

/** A key can always be pressed, so it yields to any widget that is a fair match. */
const keyScore = 0.5;
/** Opening an item is a step towards its own button, which is better where it is at hand. */
const itemScore = 0.6;
/** Of two that match alike, the one in sight is meant, and a row's link and not the box that selects it. */
const secondChoice = 0.95;
/** Alternatives come in the order of how usual they are. */
const perRank = 0.01;

/** The ways to make a step here, the best first. */
export function ground(step: LogicStep, sight: Sight, pursuit: Pursuit): Grounding[] {
  const picked = sight.picked?.step === step ? sight.picked.target : undefined;
  return step.ways
    .flatMap((way, rank) => groundWay(way, sight, pursuit).map(one => ({ ...one, score: one.score - rank * perRank })))
    .filter(
      ({ target, score }) =>
        !target || target === picked || score < 0.2 || !isForeign(target, step, sight, pursuit.logic),
    )
    .map(one => (picked && one.target === picked ? { ...one, score: 1 + one.score } : one))
    .filter(({ way, target }) => !pursuit.tried.includes(triedKeyOf(way, target, sight)))
    .sort((a, b) => b.score - a.score);
}

export function triedKeyOf({ action }: Way, target: DescribedWidget | undefined, sight: Sight): string {
  return `${action} ${target ? keyOf(target, sight) : sight.place}`;
}

function groundWay(way: Way, sight: Sight, pursuit: Pursuit): Grounding[] {
  const { typed } = pursuit;
  const { action, widget, shows, beside, nth } = way;
  if (shows !== undefined)
    return (action === 'present' ? showing : itemsOf)(typed[shows], sight)
      .slice(0, 1)
      .map(target => ({ way, target, score: itemScore }));
  if (!widget) return [{ way, score: action === 'enter' || action === 'back' ? keyScore : 1 }];

  const [item] = beside === undefined ? [] : itemsOf(typed[beside], sight);
  const isFit = ({ widget: candidate, description: { kind } }: DescribedWidget): boolean =>
    (beside === undefined || (item !== undefined && isBeside(candidate, item.widget))) &&
    (action === 'present' ||
      action === 'absent' ||
      (action === 'edit') === (kind === 'field') ||
      (kind === 'field' && widget.kind !== 'control')) &&
    // A plain text may take a tap that the dump does not tell of, but never in place of a real control.
    (kind !== 'text' || action !== 'click' || !ancestorOf(candidate, ({ clickable }) => clickable, 4)) &&
    !(kind === 'text' && action === 'click' && isWorded(way) && isInPage(candidate));
  const isAnywhere = nth === undefined && (action === 'click' || action === 'edit');
  const candidates = (isAnywhere ? reachable(sight, pursuit) : sight.widgets).filter(isFit);
  const scores = scoreWidgets(
    widget,
    candidates.map(({ description }) => description),
    sight.similarity,
  );
  const all = candidates.map((target, at) => {
    const isDoubtful = action === 'click' && target.description.kind === 'text';
    const { widget: own } = target;
    const isSecond = !isOnScreen(own) || (own.checkable && way.checked === undefined && isInPage(own));
    const score = (scores[at] ?? 0) * (isDoubtful ? 0.45 : isSecond ? secondChoice : 1);
    return {
      way,
      target,
      score: Math.max(score, floorOf(way, target, sight, pursuit) + score / 10),
    };
  });
  if (nth === undefined) return all;
  const rows = all.filter(({ target }) => target.description.kind === 'control' && isRow(target));
  const row = rows.at(nth);
  return row ? [{ ...row, score: Math.max(row.score, itemScore) }] : [];
}

function isBeside(widget: Widget, item: Widget): boolean {
  const row = rowOf(item);
  return (
    widget !== item && !isWithin(item, widget) && (row ? isWithin(widget, row) : onSameLine(widget.bounds, item.bounds))
  );
}

function isRow({ widget, description }: DescribedWidget): boolean {
  const row = rowOf(widget);
  // A page's menus and trails are lists too, of rows that hold nothing but a link.
  if (row && isInPage(row) && row.lastIndex - row.index < 4) return false;
  return row ? row === widget || (!row.clickable && Boolean(widget.text || description.label)) : false;
}
