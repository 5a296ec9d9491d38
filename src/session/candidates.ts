import { pressables } from '../context/flow/dialogs.js';
import { isBusy } from '../context/flow/loading.js';
import { scrollerOf } from '../context/flow/scrolling.js';
import { meaningOf } from '../context/forms/controls.js';
import type { Control } from '../context/forms/form.js';
import { isOnScreen } from '../context/layout.js';
import type { ScreenContext } from '../context/screen-context.js';
import type { Widget } from '../screen/screen.js';
import { targetOf, type Action } from '../policy/action.js';
import type { Move, Turn } from './turn.js';

export interface Candidate {
  action: Action;
  /** From 0 to 1. Only Fillip's own answer has 1. */
  score: number;
  reason: string;
}

/** What else could be done here, the untried first. Nothing risky is offered unless the user allows it. */
export function rankCandidates(move: Move, turn: Turn, timesTried: (action: Action) => number): Candidate[] {
  const { context } = turn.setting;
  const scroller = turn.guard.judge({ type: 'swipe' }) ? undefined : scrollerOf(undefined, context.layout);
  const options: [Action, promise: number][] = [
    ...controlsOf(context)
      .filter(({ widget }) => !turn.guard.press(widget))
      .flatMap((control): [Action, number][] => {
        const target = targetOf(control.widget, control.text);
        const longTap: [Action, number][] = control.widget.longClickable ? [[{ type: 'long-tap', target }, 0.3]] : [];
        return [[{ type: 'tap', target }, promiseOf(control, context)], ...longTap];
      }),
    ...(scroller ? (['up', 'down'] as const) : []).map((direction): [Action, number] => [
      { type: 'swipe', direction, ...(scroller && { target: targetOf(scroller, '') }) },
      direction === 'up' ? 0.5 : 0.15,
    ]),
    [{ type: 'back' }, 0.25],
  ];
  // Else the only choice on a screen that is loading would be to leave it.
  if (isBusy(context)) options.push([{ type: 'wait' }, 0.9]);
  const others = options
    .filter(([action]) => JSON.stringify(action) !== JSON.stringify(move.action))
    .map(([action, promise]) => {
      const times = timesTried(action);
      const reason = times ? `tried ${times === 1 ? 'once' : `${times} times`} here` : 'not yet tried here';
      return { action, score: Math.round((promise / (1 + times * 2)) * 1000) / 1000, reason };
    })
    .sort((a, b) => b.score - a.score);
  return move.action.type === 'none' ? others : [{ action: move.action, score: 1, reason: move.reason }, ...others];
}

export function controlsOf(context: ScreenContext): Control[] {
  const { layout } = context;
  const controls = pressables(context);
  const others = layout.shown
    .filter(widget => (widget.checkable || widget.role === 'dropdown') && isOnScreen(widget))
    .filter(widget => !controls.some(control => control.widget === widget))
    .map(widget => ({ widget, text: layout.captionsWithin(widget)[0]?.text ?? '' }));
  return [...controls, ...others].filter(({ widget }) => widget.enabled).slice(0, 300);
}

/** What takes a touch and is too tall to count as a control. One that holds other controls is only their background. */
export function cardsOf(context: ScreenContext): Control[] {
  const { layout } = context;
  const controls = new Set(controlsOf(context).map(({ widget }) => widget));
  return layout.shown
    .filter(widget => (widget.clickable || widget.longClickable) && widget.enabled && isOnScreen(widget))
    .filter(widget => widget.role !== 'text-field' && !widget.scrollable && widget.role !== 'web-view')
    .filter(widget => !controls.has(widget) && !hasControls(widget))
    .slice(0, 300)
    .map(widget => ({ widget, text: layout.captionsWithin(widget)[0]?.text ?? '' }));
}

function hasControls({ children }: Widget): boolean {
  return children.some(child => child.clickable || child.role === 'text-field' || hasControls(child));
}

function promiseOf(control: Control, context: ScreenContext): number {
  if (isWayOut(control, context)) return 0.3;
  if (control.widget.checkable) return 0.45;
  // The rows of a list mostly lead to the same screen.
  return control.widget.parent?.role === 'list' && control.widget.parent.children[0] !== control.widget ? 0.55 : 0.8;
}

function isWayOut(control: Control, { reader }: ScreenContext): boolean {
  return meaningOf(control, reader)?.action === 'dismiss';
}
