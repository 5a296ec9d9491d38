import { scrollerOf, swipeTowards, viewportOf } from '../../context/flow/scrolling.js';
import { isInPage } from '../../context/layout.js';
import { isWithin, type Widget } from '../../screen/screen.js';
import { targetOf, type Direction, type Target } from '../../policy/action.js';
import type { FormRun, TrackedField } from '../state.js';
import type { Move, Turn } from '../turn.js';
import type { FormView } from './view.js';

const opposites = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

/** Scrolls towards a widget that is in the dump but out of reach. Undefined if it is in reach, or cannot be brought nearer. */
export function bringIntoReach(turn: Turn, run: FormRun, widget: Widget, label: string): Move | undefined {
  const direction = swipeTowards(widget, turn.setting.context.layout);
  // Having gone past it without its coming into sight, it has no size.
  if (!direction || (run.last === 'scroll' && run.sought === widget.index && run.direction === opposites[direction]))
    return undefined;
  run.sought = widget.index;
  return scroll(turn, run, widget, direction, `scrolls to "${label}"`);
}

/** Scrolls towards a field that has left the dump. One that cannot be found again has gone from the form. */
export function seek(
  turn: Turn,
  run: FormRun,
  { sightings: [first] }: FormView,
  tracked: TrackedField,
): Move | undefined {
  const isAbove = first
    ? run.fields.indexOf(tracked) < run.fields.indexOf(first.tracked)
    : !run.reached.includes('down');
  const move = scroll(turn, run, first?.field.widget, isAbove ? 'down' : 'up', `scrolls to "${tracked.facts.label}"`);
  if (!move) Object.assign(tracked, { isSeen: true, status: tracked.status === 'pending' ? 'kept' : tracked.status });
  return move;
}

/** A submit control that stays put, as in a toolbar, does not show that we have seen all the fields. */
export function scrollToEnd(turn: Turn, run: FormRun, { submit, sightings }: FormView): Move | undefined {
  const anchor = sightings[0]?.field.widget;
  const scroller = scrollerOf(anchor, turn.setting.context.layout);
  if (!scroller || (run.purpose === 'search' && !run.submitText && (submit || run.fields.length === 1)))
    return undefined;
  if (submit && (isWithin(submit.widget, scroller) || run.submits > 0 || !scroller.scrollable)) return undefined;
  // A page that lists what is scrolled away has no button to find down there.
  const listsAll =
    anchor &&
    isInPage(anchor) &&
    turn.setting.context.screen.widgets.some(({ bounds, text }) => text && bounds[3] <= bounds[1]);
  return listsAll
    ? undefined
    : scroll(turn, run, anchor, 'up', submit ? 'there may be more of the form below' : 'the rest of the form is below');
}

function scroll(
  turn: Turn,
  run: FormRun,
  anchor: Widget | undefined,
  direction: Direction,
  reason: string,
): Move | undefined {
  const { layout } = turn.setting.context;
  const scroller = scrollerOf(anchor, layout);
  if (!scroller || run.reached.includes(direction)) return undefined;
  Object.assign(run, { last: 'scroll', direction, viewport: viewportOf(layout), reached: [] });
  return { action: { type: 'swipe', direction, target: swipeTarget(scroller, direction, anchor) }, reason };
}

/** A wide table scrolls by itself, so a sideways swipe goes along the widget's own row. */
export function swipeTarget(scroller: Widget, direction: Direction, anchor: Widget | undefined): Target {
  const target = targetOf(scroller, '');
  if (!anchor || direction === 'up' || direction === 'down') return target;
  return { ...target, bounds: [target.bounds[0], anchor.bounds[1], target.bounds[2], anchor.bounds[3]] };
}

/** A swipe that moved nothing has reached that end. */
export function noteScroll({ setting: { context } }: Turn, run: FormRun): void {
  const hasMoved = viewportOf(context.layout) !== run.viewport;
  run.hasScrolled ||= hasMoved;
  if (!hasMoved && run.direction) run.reached.push(run.direction);
}
